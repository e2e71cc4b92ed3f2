// Shows a slate together with what waits in the outbox, and asks about what the server then refuses.
import { refetchPage, ownChanges, showLiveParts } from "../realtime/watching.js";
import { beginFrom } from "./beginning.js";
import { draw } from "./drawing.js";
import { element, filled, parsed } from "./elements.js";
import { forgetSlate, keepState, slateIn, upToDate } from "./kept.js";
import { withOperations } from "./operations.js";
import { GONE, allOperations, changed, discard, hasFailed, isPrediction, operationsFor, outbox, retry, sendAll } from "./outbox.js";
import { decision, failures, listOf, words as outboxWords } from "./unsaved.js";

const NEXT_MATCH_TIMEOUT_MS = 4000;

const box = document.getElementById("waiting");
// The newest page from the server, and what it says of the slate.
let served = { html: document.documentElement.outerHTML, slate: slateIn(document) };
const { path } = served.slate;
// One that was begun here has no links to share and no socket until its page comes from the server.
const wasBegunHere = !served.slate.state.id;
// The id of the operation whose answer is expected at any moment. Until then it is not shown.
let expected;

export const waiting = () => operationsFor(path).filter((operation) => operation.id !== expected && !isPrediction(operation));
export const refused = () => waiting().find(({ refusal }) => refusal);
export const slateNow = () => withOperations(upToDate(served.slate), waiting());
// With what is on its way too.
export const slateWithAll = () => withOperations(upToDate(served.slate), operationsFor(path));
export const redraw = () => showLiveParts(served.html);
export const expectAnswerTo = (id) => (expected = id);

function take(page) {
  const slate = slateIn(page);
  if (slate.state.version < served.slate.state.version) return;
  if (JSON.stringify(slate.setUp) !== JSON.stringify(served.slate.setUp)) document.dispatchEvent(new Event("copy-outdated"));
  served = { html: page.documentElement.outerHTML, slate };
  keepState(slate);
  // What was refused may fit now.
  if (refused()) sendAll();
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

function conflict(operation, behind) {
  const { words } = served.slate, { word, theirs, entry, mayInsist, mayReplace } = operation.refusal;
  return element(
    "div",
    { class: "asking", tabindex: -1, "data-testid": "slate-conflict" },
    element("h2", {}, outboxWords.unsaved),
    element("p", { "data-testid": "slate-word" }, word, theirs && element("strong", {}, theirs)),
    element("p", {}, `${words.mine} `, element("strong", {}, operation.text)),
    decision(mayReplace ? words.keepTheirs : words.discardMine, "discard-mine", () => discard(operation)),
    mayReplace === true && decision(words.replace, "write-instead", () => retry(operation, { replaces: entry })),
    mayInsist === true && decision(words.writeToo, "write-anyway", () => retry(operation, { anyway: "yes" })),
    behind.length > 0 && [element("p", {}, words.behind), listOf(behind)],
  );
}

function notSentYet(operations) {
  const count = element("b", {}, filled(outboxWords.waiting, { count: operations.length }));
  return element("p", { "data-testid": "slate-waiting" }, count, " ", outboxWords.onlyHere);
}

let shown;
function showWaiting() {
  const operations = waiting().filter(({ opens }) => !opens), first = operations.find(({ refusal }) => refusal);
  const now = JSON.stringify(operations.map((one) => [one.id, { ...one.refusal, version: 0 }, Boolean(one.refusal), hasFailed(one)]));
  if (now === shown) return;
  shown = now;
  if (!operations.length || first?.refusal.status === GONE) return box.replaceChildren();
  box.replaceChildren(...failures(operations), first ? conflict(first, operations.slice(operations.indexOf(first) + 1)) : notSentYet(operations));
}

// Takes over what was written under another link to this slate, such as one that has been renewed.
function takeOverFromOtherLinks() {
  for (const operation of allOperations()) {
    if (operation.path !== path && operation.slate && operation.slate === served.slate.state.id) retry({ ...operation, path });
  }
}

async function nextMatchOnTheServer(form) {
  const request = { method: "POST", body: new URLSearchParams(new FormData(form)), signal: AbortSignal.timeout(NEXT_MATCH_TIMEOUT_MS) };
  const answer = await fetch(form.action, request).catch(() => {});
  return { url: answer?.redirected && answer.url, isRefused: answer?.status < 500 };
}

// Offline, the next match is begun from the browser's copy of this page. The server merges it with any other phone's.
let isLeaving;
document.getElementById("next-match").addEventListener("submit", async (event) => {
  if (!window.caches) return;
  event.preventDefault();
  if (isLeaving) return;
  isLeaving = true;
  const isOffline = !navigator.onLine || !document.getElementById("offline").hidden || waiting().length > 0;
  const { url, isRefused } = isOffline ? {} : await nextMatchOnTheServer(event.target);
  const next = url || (!isRefused && (await beginFrom(path, { chooser: slateNow().standing.chooser })));
  isLeaving = false;
  if (next) location.assign(next);
  else event.target.submit();
});

// Loads the slate's own page from the server, once nothing would be lost by that.
let isMoving;
export async function settle() {
  const { state, movedTo } = served.slate;
  if (isMoving || !(movedTo || (wasBegunHere && state.id)) || !navigator.onLine || operationsFor(path).length) return;
  const isTyping = [...document.querySelectorAll("#points input")].some(({ value, defaultValue }) => value !== defaultValue);
  if (isTyping || document.querySelector("#entry[aria-busy=true], #word form")) return;
  isMoving = true;
  if (!movedTo) return location.reload();
  await forgetSlate(path);
  location.replace(movedTo);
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
addEventListener("online", refetchPage);
takeOverFromOtherLinks();
changed();
sendAll();
