// Sends what is written without leaving the page, one operation after the other. See rooms/slates/operations.py.
import { showLiveParts } from "../realtime/watching.js";
import { form, numberFields, showWhatFollows } from "./fields.js";
import { newId } from "./stamp.js";
import "./taps.js";

const SECOND_TAP_MS = 700;
const PATIENCE_MS = 10_000;
const WRITTEN = 200, REFUSED = 400, GONE = 404, OVERTAKEN = 409, TOO_MANY = 429;

const word = document.getElementById("word");
const shown = () => document.getElementById("board").dataset;
const isTyping = () => numberFields().some((field) => field.value.trim());
// The same after a reload or a correction, or this page's next deal could be taken for another's double.
const page = (sessionStorage.slatePage ??= newId());

// The deal being typed: the version at which that began, and the mode. It is not lost to a redraw.
let draft = null, wroteAt = -Infinity;
// A mode that is picked while an answer is awaited, which would reset it.
let pickedEarly;
// The version after this page's own last operation, and after its own last deal.
let ownVersion = 0, ownDeal = 0;
// An operation without an answer may have arrived, so sending the same again uses the same id.
let unanswered = null;
let queue = Promise.resolve();
// The commands on their way.
const waiting = [];

function noteDraft() {
  draft = isTyping() ? { seen: draft?.seen ?? Number(shown().version), mode: form.elements.mode?.value } : null;
}

function say(text) {
  const line = Object.assign(document.createElement("p"), { className: "word", textContent: text });
  line.dataset.testid = "slate-word";
  word.replaceChildren(line);
  word.scrollIntoView({ block: "nearest" });
}

// Empties the fields at once, so that a second tap finds nothing to write. Returns the way back.
function takeDraft() {
  const taken = draft, values = numberFields().map((field) => field.value);
  for (const field of numberFields()) field.value = "";
  if (taken?.mode) form.querySelector("[name=mode]").checked = true;
  draft = pickedEarly = null;
  showWhatFollows();
  return () => {
    if (isTyping()) return;
    numberFields().forEach((field, place) => (field.value = values[place]));
    draft = taken;
    restoreDraft();
  };
}

function clearChoices(status) {
  if (form.elements.unfinished) form.elements.unfinished.checked = false;
  // The redraw that would have reset the mode came while it was still the draft's.
  if (status !== OVERTAKEN || pickedEarly) return;
  for (const mode of form.querySelectorAll("[name=mode]")) mode.checked = mode.defaultChecked;
}

function restoreDraft() {
  const mode = draft?.mode ?? pickedEarly;
  if (mode) form.elements.mode.value = mode;
  showWhatFollows();
}

async function send(url, fields, seen) {
  for (const name of ["operation", "seen"]) fields.delete(name);
  fields.set("page", page);
  const content = fields.toString();
  const id = unanswered?.content === content ? unanswered.id : newId();
  unanswered = { content, id };
  const answer = await fetch(url, {
    method: "POST",
    body: new URLSearchParams([...fields, ["operation", id], ["seen", seen]]),
    headers: { "X-Watching": "1" },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const html = await answer.text();
  if (answer.status === GONE) location.replace(url);
  if (![WRITTEN, REFUSED, OVERTAKEN, TOO_MANY].includes(answer.status)) throw new Error(answer.statusText);
  unanswered = null;
  return { status: answer.status, html };
}

function showAnswer({ status, html }, isDeal) {
  const answer = new DOMParser().parseFromString(html, "text/html");
  if (status === TOO_MANY) return say(answer.querySelector("main p").textContent);
  const version = Number(answer.getElementById("board").dataset.version);
  ownVersion = version;
  if (isDeal && status === WRITTEN) ownDeal = version;
  if (version >= Number(shown().version)) showLiveParts(html);
  word.replaceChildren(...answer.getElementById("word").children);
  if (status !== WRITTEN) return word.scrollIntoView({ block: "nearest" });
  document.querySelector("#question, #verdict")?.focus();
  // The button that was pressed is gone.
  if (document.activeElement === document.body) document.querySelector(".turn summary")?.focus({ preventScroll: true });
}

// Asks only once its turn has come, since what is still on its way will be the newest entry.
function confirmUndo(fields) {
  const { value, dataset } = document.getElementById("undo");
  fields.set("do", value);
  return dataset.asks && confirm(dataset.asks);
}

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (!("operation" in target.dataset)) return;
  event.preventDefault();
  window.renewToken(target);
  const fields = new URLSearchParams(new FormData(target));
  if (submitter) fields.set(submitter.name, submitter.value);
  const command = fields.get("do") ?? "deal";
  const isDeal = command === "deal", isTyped = isDeal && target === form, isUndo = submitter?.id === "undo";
  // On a slow line people tap again.
  if (waiting.includes(command) && !isUndo && !(isTyped && isTyping())) return;
  if (isTyped && !isTyping() && performance.now() - wroteAt < SECOND_TAP_MS) return;
  if (!isUndo && submitter?.dataset.asks && !confirm(submitter.dataset.asks)) return;

  if (isTyped && isTyping()) wroteAt = performance.now();
  const seen = isTyped && draft ? draft.seen : Number(shown().version);
  const putBack = isTyped ? takeDraft() : () => {};
  // A phone's keyboard covers the slate.
  if (isTyped && matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
  waiting.push(command);
  form.ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      if (isUndo && !confirmUndo(fields)) return;
      const answer = await send(target.action, fields, Math.max(seen, isTyped ? ownDeal : ownVersion));
      showAnswer(answer, isDeal);
      if ([REFUSED, TOO_MANY].includes(answer.status)) putBack();
      else if (isTyped && !isTyping()) clearChoices(answer.status);
    } catch {
      putBack();
      say(word.dataset.unsent);
    } finally {
      waiting.shift();
      form.ariaBusy = String(waiting.length > 0);
      if (!waiting.length) pickedEarly = null;
    }
  });
});

form.addEventListener("input", ({ isTrusted, target }) => {
  if (target.name === "mode" && waiting.length) pickedEarly = target.value;
  // A redraw puts the typed text back one field after the other, while the mode is still the server's.
  if (isTrusted || !draft || target.name === "mode") noteDraft();
});
document.addEventListener("redrawn", () => {
  restoreDraft();
  if (draft && !waiting.length && Number(shown().lastDeal) > Math.max(draft.seen, ownDeal)) say(word.dataset.overtaken);
});
noteDraft();
