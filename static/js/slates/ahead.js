// Shows a slate together with what waits in the outbox, and asks about what the server then refuses.
import { catchUp, ownChanges, showLiveParts } from "../realtime/watching.js";
import { beginFrom } from "./beginning.js";
import { draw } from "./drawing.js";
import { element, filled, parsed } from "./elements.js";
import { keepState, slateIn, upToDate } from "./kept.js";
import { withOperations } from "./operations.js";
import { GONE, OVERTAKEN, allOperations, discard, operationsFor, outbox, sendAll, store, targetOf } from "./outbox.js";
import "./unsaved.js";

const box = document.getElementById("waiting");
// The newest page from the server, and what it says of the slate.
let served = { html: document.documentElement.outerHTML, slate: slateIn(document) };
const { path } = served.slate;
// One that was begun here has no links to share and no socket until its page comes from the server.
const wasBegunHere = !served.slate.state.id;
// The id of the operation whose answer is expected at any moment. Until then it is not shown.
let expected;

export const waiting = () => operationsFor(path).filter(({ id }) => id !== expected);
export const refused = () => waiting().find(({ refusal }) => refusal);
export const slateNow = () => withOperations(upToDate(served.slate), waiting());
export const redraw = () => showLiveParts(served.html);
export const expectAnswerTo = (id) => (expected = id);

function take(page) {
  const slate = slateIn(page);
  if (slate.state.version < served.slate.state.version) return;
  if (JSON.stringify(slate.setUp) !== JSON.stringify(served.slate.setUp)) document.dispatchEvent(new Event("copy-outdated"));
  served = { html: page.documentElement.outerHTML, slate };
  keepState(slate);
}

ownChanges.mayAsk = () => !operationsFor(path).some(({ opens }) => opens);
ownChanges.amend = (page) => {
  take(page);
  // A page that was overtaken on its way gives place to the newer one.
  if (slateIn(page).state.version < served.slate.state.version) page.body.replaceWith(parsed(served.html).body);
  const now = slateNow();
  if (now.state !== served.slate.state || !now.state.id) draw(page, now);
  showWaiting();
};

function decision(label, hook, decide) {
  const button = element("button", { class: "button", "data-testid": hook }, label);
  button.addEventListener("click", () => {
    decide();
    redraw();
    sendAll();
  });
  return button;
}

function conflict(operation, behind) {
  const { words, state } = slateNow(), { refusal, ...again } = operation;
  const insist = () => store({ ...again, fields: { ...again.fields, seen: state.version, anyway: "yes" } });
  const isDouble = refusal.status === OVERTAKEN && !targetOf(operation);
  return element(
    "div",
    { class: "asking", tabindex: -1, "data-testid": "slate-conflict" },
    element("h2", {}, words.unsaved.heading),
    element("p", { "data-testid": "slate-word" }, refusal.theirs ? [`${words.theirs} `, element("strong", {}, refusal.theirs)] : refusal.word),
    element("p", {}, `${words.mine} `, element("strong", {}, operation.text)),
    isDouble ? decision(words.writeToo, "write-anyway", insist) : decision(words.tryAgain, "try-again", insist),
    decision(words.discardMine, "discard-mine", () => discard(operation)),
    behind.length > 0 && [element("p", {}, words.behind), element("ul", {}, behind.map(({ text }) => element("li", {}, text)))],
  );
}

let shown;
function showWaiting() {
  const operations = waiting().filter(({ opens }) => !opens), [first, ...behind] = operations;
  if (JSON.stringify(operations) === shown) return;
  shown = JSON.stringify(operations);
  if (!first || first.refusal?.status === GONE) return box.replaceChildren();
  const count = filled(served.slate.words.waiting, { count: operations.length });
  box.replaceChildren(first.refusal ? conflict(first, behind) : element("p", { "data-testid": "slate-waiting" }, count));
}

// A group's slate gets a new link when someone is removed. What was written under the old one comes along.
function takeOverFromAnOldLink(operations) {
  for (const { refusal, ...operation } of operations) {
    if (operation.path !== path && operation.slate && operation.slate === served.slate.state.id) store({ ...operation, path });
  }
}

// The next match needs no line either, where the browser has a copy of this one's page.
let isLeaving;
document.getElementById("next-match").addEventListener("submit", async (event) => {
  const isOffline = !navigator.onLine || !document.getElementById("offline").hidden || waiting().length > 0;
  if (!isOffline || !window.caches) return;
  event.preventDefault();
  if (isLeaving) return;
  isLeaving = true;
  const next = await beginFrom(path, slateNow().standing.chooser);
  isLeaving = false;
  if (next) location.assign(next);
  else event.target.submit();
});

// Loads the server's own page, once nothing would be lost by that.
function settle() {
  const isTyping = [...document.querySelectorAll("#points input")].some(({ value }) => value);
  if (wasBegunHere && served.slate.state.id && navigator.onLine && !isTyping && !operationsFor(path).length) location.reload();
}

outbox.addEventListener("answered", ({ detail: { html } }) => {
  const page = parsed(html);
  if (slateIn(page)?.path === path) take(page);
});
outbox.addEventListener("changed", () => {
  redraw();
  settle();
});
document.addEventListener("redrawn", settle);
addEventListener("online", catchUp);
takeOverFromAnOldLink(allOperations());
outbox.dispatchEvent(new Event("changed"));
sendAll();
