// Sends what is written without leaving the page, one operation after the other. See rooms/slates/writing.py.
import { showLiveParts } from "../realtime/watching.js";
import { expectAnswerTo, refused, settle, slateNow, waiting } from "./ahead.js";
import { Refusal } from "./counting.js";
import { element, parsed } from "./elements.js";
import { form, isTypingPoints as isTyping, markInvalid, numberFields, showWhatFollows } from "./fields.js";
import { slateIn } from "./kept.js";
import { Conflict, dealInPlay, dealTypedIn, withOperation } from "./operations.js";
import { CONFLICT, GONE, REFUSED, WRITTEN, add, changed, outbox, remove, sendAll, targetOf } from "./outbox.js";
import { unsentPredictions } from "./predictions.js";
import { newId, pageId } from "./stamp.js";
import "./taps.js";
import { hasOnlyPredictions } from "./typed.js";
import { operationInWords, refusalInWords } from "./wording.js";

const SECOND_TAP_MS = 700;
const PATIENCE_MS = 2000;

const word = document.getElementById("word");

// The deal being typed: which deal was in play when that began, and the mode. It is not lost to a redraw.
let draft = null, wroteAt = -Infinity;
// A mode that is picked while an answer is awaited, which would reset it.
let pickedEarly;
// The version after this page's own last operation, and the deal in play after its own last deal or Undo.
let ownVersion = 0, dealAfterOwn;
let queue = Promise.resolve();
// The commands on their way.
const underWay = [];

// Notes the deal in play. What this page itself writes or undoes meanwhile moves it on; what others write does not.
function noteDeal() {
  const noted = dealInPlay(slateNow().state), before = dealAfterOwn;
  return () => (dealAfterOwn === before ? noted : dealAfterOwn);
}

function noteDraft() {
  draft = isTyping() ? { deal: draft?.deal ?? noteDeal(), mode: form.elements.mode?.value } : null;
}

function say(text, className = "word") {
  const line = Object.assign(document.createElement("p"), { className, textContent: text });
  line.dataset.testid = "slate-word";
  word.replaceChildren(line);
  word.scrollIntoView({ block: "nearest" });
}

function sayRefused(slate, refusal) {
  markInvalid(refusal.field);
  say(refusalInWords(slate, refusal));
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
    draft = taken && { ...taken, deal: noteDeal() };
    restoreDraft();
  };
}

function clearChoices(status) {
  if (form.elements.unfinished) form.elements.unfinished.checked = false;
  // The redraw that would have reset the mode came while it was still the draft's.
  if (status !== CONFLICT || pickedEarly) return;
  for (const mode of form.querySelectorAll("[name=mode]")) mode.checked = mode.defaultChecked;
}

function restoreDraft() {
  const mode = draft?.mode ?? pickedEarly;
  if (mode) form.elements.mode.value = mode;
  showWhatFollows();
}

// Resolves with the server's answer, or with nothing where the connection is down or slow.
function answerTo(id) {
  return new Promise((done) => {
    const listening = new AbortController();
    const end = (answer) => done(answer, listening.abort());
    outbox.addEventListener("answered", ({ detail }) => detail.operation.id === id && end(detail), { signal: listening.signal });
    setTimeout(end, PATIENCE_MS);
    sendAll().then(() => end());
  });
}

// Returns the status. What the server does not answer at once stays in the outbox, and is counted here.
async function carryOut(fields, stamp) {
  for (const name of ["operation", "csrfmiddlewaretoken"]) fields.delete(name);
  const before = slateNow(), earlier = waiting();
  const own = earlier.map((one) => targetOf(one) ?? one.id).join(" ");
  const operation = { id: newId(), fields: { ...Object.fromEntries(fields), own, ...stamp, page: pageId } };
  try {
    operation.text = operationInWords(before, operation);
    withOperation(before, operation);
  } catch (error) {
    if (error instanceof Refusal) return sayRefused(before, error), REFUSED;
    if (!(error instanceof Conflict)) throw error;
  }
  markInvalid();
  add(before, operation);
  if ((fields.get("do") ?? "deal") === "deal") unsentPredictions(before).forEach(remove);
  expectAnswerTo(operation.id);
  const answer = earlier.length || !navigator.onLine ? void sendAll() : await answerTo(operation.id);
  expectAnswerTo(null);
  if (!answer || answer.status === GONE) {
    word.replaceChildren();
    changed();
    return WRITTEN;
  }
  // Whoever wrote it is looking, and still has it in mind or in the form.
  remove(operation);
  showLiveParts(answer.html);
  word.replaceChildren(...parsed(answer.html).getElementById("word").children);
  word.querySelector("form")?.before(element("p", { class: "word" }, before.words.mine, element("b", {}, operation.text)));
  const wasMerged = slateNow().state.entries.some(({ merged }) => merged?.includes(operation.id));
  if (wasMerged && !fields.has("replaces")) say(before.words.merged, "word calm");
  return answer.status;
}

function moveFocus(status) {
  if (status !== WRITTEN) return word.scrollIntoView({ block: "nearest" });
  document.querySelector("#question, #verdict")?.focus();
  // The button that was pressed is gone.
  if (document.activeElement === document.body) document.querySelector(".turn summary")?.focus({ preventScroll: true });
}

outbox.addEventListener("answered", ({ detail: { operation, html } }) => {
  if (operation.path === slateNow().path) ownVersion = slateIn(parsed(html))?.state.version ?? ownVersion;
});

// Asks only once its turn has come, since what is still on its way will be the newest entry.
function confirmUndo(fields) {
  const { value, dataset } = document.getElementById("undo");
  fields.set("do", value);
  return dataset.asks && confirm(dataset.asks);
}

// predictions.js has stored them as they were typed, unless one is no number.
function sayPredictionsAreSaved(fields) {
  const slate = slateNow();
  try {
    withOperation(slate, { fields: Object.fromEntries(fields) });
  } catch (error) {
    if (error instanceof Refusal) return sayRefused(slate, error);
    throw error;
  }
  sendAll();
  document.activeElement.blur();
  say(slate.words.predicted, "word calm");
}

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (!("operation" in target.dataset)) return;
  event.preventDefault();
  if (refused()) return say(slateNow().words.decideFirst);
  const fields = new URLSearchParams(new FormData(target));
  if (submitter) fields.set(submitter.name, submitter.value);
  const command = fields.get("do") ?? "deal";
  const isTyped = command === "deal" && target === form, isUndo = submitter?.id === "undo";
  // On a slow line people tap again.
  if (underWay.includes(command) && !isUndo && !(isTyped && isTyping())) return;
  if (isTyped && !isTyping() && performance.now() - wroteAt < SECOND_TAP_MS) return;
  if (isTyped && hasOnlyPredictions(Object.fromEntries(fields))) return sayPredictionsAreSaved(fields);
  if (!isUndo && submitter?.dataset.asks && !confirm(submitter.dataset.asks)) return;

  if (isTyped && isTyping()) wroteAt = performance.now();
  const seen = Number(document.getElementById("board").dataset.version), deal = (isTyped && draft?.deal) || noteDeal();
  // The answer to a question sends the entry again as it was.
  const stamp = () => ("repeats" in target.dataset ? {} : { seen: Math.max(seen, ownVersion), ...deal() });
  const putBack = isTyped ? takeDraft() : () => {};
  // A phone's keyboard covers the slate.
  if (isTyped && matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
  underWay.push(command);
  form.ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      if (isUndo && !confirmUndo(fields)) return;
      const status = await carryOut(fields, stamp());
      if (status !== REFUSED && (command === "deal" || isUndo)) dealAfterOwn = dealInPlay(slateNow().state);
      moveFocus(status);
      if (status === REFUSED) putBack();
      else if (isTyped && !isTyping()) clearChoices(status);
    } catch {
      // The browser's store is full.
      putBack();
      say(word.dataset.unsent);
    } finally {
      underWay.shift();
      form.ariaBusy = String(underWay.length > 0);
      if (!underWay.length) pickedEarly = null;
      settle();
    }
  });
});

form.addEventListener("input", ({ isTrusted, target }) => {
  if (target.name === "mode" && underWay.length) pickedEarly = target.value;
  // A redraw puts the typed text back one field after the other, while the mode is still the server's.
  if (isTrusted || !draft || target.name === "mode") noteDraft();
});
document.addEventListener("redrawn", () => {
  restoreDraft();
  if (!draft || underWay.length || waiting().length) return;
  const { state } = slateNow();
  if (dealTypedIn(state, draft.deal()) < dealInPlay(state)["in-deal"]) say(word.dataset.overtaken);
});
noteDraft();
