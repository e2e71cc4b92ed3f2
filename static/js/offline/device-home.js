// What the home page shows of the device: its unfinished matches, and that Play uses it.
import { changes, listMatches } from "../device/store.js";
import { element } from "../slates/elements.js";
import { isReady, playsAlways, site } from "./download.js";
import { isOwn, ownFace } from "./uploading.js";

const OFFERED_TO_CONTINUE = 2;
const OPTIONS = "jass-device-options";
const LOOK_EVERY_MS = 3000, RELOAD_AT_MOST_EVERY_MS = 60_000;
const { releaseUrl, copy } = document.getElementById("offline-script").dataset;

async function offerToContinue() {
  const template = document.getElementById("continue-on-device");
  const unfinished = (await listMatches()).filter((match) => !match.finished_at && isOwn(match));
  const tiles = unfinished.slice(0, OFFERED_TO_CONTINUE).map((match) => {
    const tile = template.content.firstElementChild.cloneNode(true);
    tile.dataset.testid = "continue-match";
    tile.href = `${site.table}?match=${match.id}`;
    tile.querySelector("small").textContent = `${match.standing}: ${match.setting}`;
    return tile;
  });
  for (const tile of document.querySelectorAll(".continue[data-on-device]")) tile.remove();
  if (!tiles.length) return;
  document.querySelector(".home").classList.add("returning");
  // One tile stands above Play, so that Play stays on a phone's first screen.
  const form = document.getElementById("options");
  if (!form.parentElement.querySelector(".continue ~ #options")) form.before(tiles.shift());
  form.after(...tiles);
}

// The server never hears of the options that the device plays by, so they are remembered here.
function restoreOptions(form) {
  const saved = new URLSearchParams(localStorage.getItem(OPTIONS) ?? "");
  const shown = () => String(new URLSearchParams(new FormData(form))), before = shown();
  for (const field of form.querySelectorAll("input:not([type=hidden]), select")) {
    const game = field.closest("[data-game]")?.dataset.game ?? saved.get("game");
    const name = field.dataset.rule ?? field.name;
    if (!saved.has(name) || game !== saved.get("game")) continue;
    if (/radio|checkbox/.test(field.type)) field.checked = saved.getAll(name).includes(field.value);
    else field.value = saved.get(name);
  }
  if (shown() !== before) form.dispatchEvent(new Event("change", { bubbles: true }));
}

function rememberOptions(form) {
  const options = new URLSearchParams(new FormData(form));
  for (const { name } of form.querySelectorAll("[type=hidden]")) options.delete(name);
  localStorage.setItem(OPTIONS, options);
}

// The copy gives way to the real page once the site answers, unless the player is choosing options.
function leaveOnceOnline(form) {
  let isInUse = false;
  form.addEventListener("click", () => (isInUse = true));
  setInterval(async () => {
    if (isInUse || document.hidden || Date.now() - sessionStorage.homeReloadedAt < RELOAD_AT_MOST_EVERY_MS) return;
    const answer = await fetch(releaseUrl, { cache: "no-store", signal: AbortSignal.timeout(LOOK_EVERY_MS) }).catch(() => {});
    if (!answer?.ok || isInUse) return;
    sessionStorage.homeReloadedAt = Date.now();
    location.reload();
  }, LOOK_EVERY_MS);
}

export async function adaptHome() {
  const form = document.getElementById("options"), isCopy = copy !== undefined;
  if (!form) return;
  offerToContinue();
  changes.addEventListener("message", offerToContinue);
  for (const type of ["device-matches-sent", "visibilitychange"]) document.addEventListener(type, offerToContinue);
  if (isCopy) leaveOnceOnline(form);
  const onDevice = isCopy || ((await isReady()) && (await playsAlways()));
  document.getElementById("plays-on-device").hidden = !onDevice;
  if (onDevice) restoreOptions(form);
  form.append(element("input", { type: "hidden", name: "face", value: ownFace() }));
  form.addEventListener("submit", ({ submitter }) => {
    if (onDevice && !submitter?.hasAttribute("formaction")) rememberOptions(form);
    else localStorage.removeItem(OPTIONS);
  });
}
