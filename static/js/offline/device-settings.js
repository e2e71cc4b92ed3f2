// "Play without a connection" under Me: the download, its switch, and the matches that wait on the device.
import "../common/confirm.js";
import { changes, currentOwner, listMatches, removeMatch } from "../device/store.js";
import { filled } from "../slates/elements.js";
import { isPossible, isReady, isWanted, news, playsAlways, prepare, remove, setPlaysAlways, update } from "./download.js";
import { amend, isOwn, uploadMatches } from "./uploading.js";

// A browser stops a service worker that gets no events, even in mid-download. This also resumes a broken one.
const REMIND_EVERY_MS = 10_000;
const section = document.getElementById("offline-play");
const part = (name) => section.querySelector(`[data-part=${name}]`);
const onClick = (button, work) => button?.addEventListener("click", work);
let fault;

// A guest whose cookie is gone can never come back for their matches, unlike an account.
const isOfALostGuest = (match) => !isOwn(match) && match.owner.startsWith("guest:");

async function draw() {
  const [wanted, ready, always, matches] = await Promise.all([isWanted(), isReady(), playsAlways(), listMatches()]);
  const own = matches.filter((match) => match.finished_at && isOwn(match));
  const shown = {
    offer: isPossible && !ready && (!wanted || Boolean(fault)),
    loading: wanted && !ready && !fault,
    broken: wanted && !ready && fault === "broken",
    full: fault === "full",
    refusing: fault === "refusing",
    ready,
    remove: wanted,
  };
  // Once the switch shows, a tap may be newer than what was looked up.
  if (part("ready").hidden) part("always").checked = always;
  for (const [name, isShown] of Object.entries(shown)) part(name)?.toggleAttribute("hidden", !isShown);
  drawCount("waiting", own.filter((match) => !match.refused));
  drawCount("of-accounts", matches.filter((match) => !isOwn(match) && !isOfALostGuest(match)));
  drawCount("of-guests", matches.filter(isOfALostGuest));
  part("refused").replaceChildren(...own.filter((match) => match.refused).map(refusedMatch));
  section.hidden = !(wanted || matches.length || (isPossible && part("offer")));
}

function drawCount(name, { length: count }) {
  const line = part(name).querySelector("[data-text]");
  line.textContent = filled(line.dataset.text, { count });
  part(name).hidden = !count;
}

function refusedMatch({ id, standing, refused }) {
  const item = part("refused-match").content.firstElementChild.cloneNode(true);
  item.querySelector("b").textContent = standing;
  item.querySelector("small").textContent = refused.reason;
  onClick(item.querySelector("[value=again]"), () => amend(id, { refused: undefined }).then(uploadMatches));
  onClick(item.querySelector("[value=discard]"), () => removeMatch(id).then(draw));
  return item;
}

onClick(part("prepare"), async () => {
  fault = undefined;
  try {
    const preparing = prepare();
    draw();
    // New matches need their owner before the connection goes.
    await Promise.all([preparing, uploadMatches()]);
  } catch (error) {
    fault = error.name === "QuotaExceededError" ? "full" : "refusing";
  }
  draw();
});
onClick(part("remove"), () => {
  part("progress").value = 0;
  remove();
});
onClick(part("claim"), async () => {
  for (const { id } of (await listMatches()).filter(isOfALostGuest)) await amend(id, { owner: currentOwner() });
  await uploadMatches();
});
part("always").addEventListener("change", ({ target }) => setPlaysAlways(target.checked));

news.addEventListener("message", async ({ data }) => {
  if (!data.ended) part("progress").value = data.share;
  if (!data.ended && !fault) return;
  fault = (await isWanted()) ? data.fault : undefined;
  draw();
});
setInterval(async () => fault !== "full" && (await isWanted()) && !(await isReady()) && update().catch(() => {}), REMIND_EVERY_MS);
changes.addEventListener("message", draw);
document.addEventListener("device-matches-sent", draw);

await draw();
if (location.hash === `#${section.id}`) section.scrollIntoView();
