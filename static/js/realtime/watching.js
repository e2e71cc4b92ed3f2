// Keeps the elements marked `data-live` in step with the server's page. See rooms/realtime/watching.py.
import { socket } from "./socket.js";
import { noteUnsent } from "./unsent.js";

const AT_MOST_EVERY_MS = 400;
const AT_LEAST_EVERY_MS = 30_000;

const { source, rest } = document.getElementById("watching").dataset;
const offline = document.getElementById("offline");
// What the server sent for each, since the page itself changes as people type and unfold.
const sent = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, markupOf(part)]));
let asking, wanted, timer, pressed;
let timesShown = 0;

// A form's token differs each time, and is no change.
function markupOf(part) {
  return part.outerHTML.replace(/(name="csrfmiddlewaretoken" value=")\w*/g, "$1");
}

// For a page that knows more than the server, as a slate does that was written on with no line:
// `mayAsk` can put off asking for the page, and `amend` changes the server's page before it is shown.
export const ownChanges = { mayAsk: () => true, amend(page) {} };

// Takes the live parts of a page or fragment, such as the answer to a form. Fires "redrawn" on the document.
export function showLiveParts(html) {
  timesShown += 1;
  const page = new DOMParser().parseFromString(html, "text/html");
  ownChanges.amend(page);
  const changed = [...page.querySelectorAll("[data-live]")].filter(
    (part) => document.getElementById(part.id) && sent.get(part.id) !== markupOf(part),
  );
  if (!changed.length) return;
  const restore = noteUnsent(changed.map(({ id }) => document.getElementById(id)), { moved: false });
  for (const part of changed) {
    sent.set(part.id, markupOf(part));
    document.getElementById(part.id).replaceWith(part);
    htmx.process(part);
  }
  restore();
  document.dispatchEvent(new Event("redrawn"));
}

export async function catchUp() {
  wanted = true;
  if (asking) return;
  asking = true;
  clearTimeout(timer);
  while (wanted) {
    wanted = false;
    await askForThePage().catch(() => {}); // The socket notices a lost line, and comes back here.
    // A crowd rests for longer, and not in step, so that it does not ask again with every single change.
    await new Promise((done) => setTimeout(done, AT_MOST_EVERY_MS + 1000 * rest * (0.5 + Math.random())));
  }
  asking = false;
  timer = setTimeout(() => document.hidden || catchUp(), AT_LEAST_EVERY_MS);
}

async function askForThePage() {
  if (!ownChanges.mayAsk()) return;
  const shownBefore = timesShown;
  const answer = await fetch(source, { cache: "no-store", headers: { "X-Watching": "1" }, signal: AbortSignal.timeout(10_000) });
  // It is gone, or no longer this visitor's to see. The page itself says which.
  if (answer.redirected || [403, 404, 410].includes(answer.status)) return location.replace(source);
  if (!answer.ok) return;
  const html = await answer.text();
  await pressed;
  // A form's answer that has come meanwhile may be the newer.
  if (timesShown === shownBefore) showLiveParts(html);
  else wanted = true;
}

// A button that is replaced under the finger would lose the tap.
document.addEventListener("pointerdown", () => {
  pressed = new Promise((done) => {
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(done, 100), { once: true });
    setTimeout(done, 2000);
  });
});
socket.addEventListener("changed", catchUp);
socket.addEventListener("lost", () => (offline.hidden = false));
socket.addEventListener("open", () => (offline.hidden = true));
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
