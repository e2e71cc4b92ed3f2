// What is said before a deal, such as predictions or a bid, is stored as it is typed or tapped, and filled in on every phone.
import { slateWithAll } from "./ahead.js";
import { Refusal } from "./counting.js";
import { form, isTypingPoints } from "./fields.js";
import { gameOf } from "./games.js";
import { dealInPlay } from "./operations.js";
import { add, isPrediction, operationsFor, outbox, remove, sendAll } from "./outbox.js";
import { newId, pageId } from "./stamp.js";

const SENT_AFTER_MS = 700;
const { predictionFields, readPrediction } = gameOf(slateWithAll().state);
let timer;

const valueOf = (name) => new FormData(form).get(name) ?? "";

// Those that wait for the deal in play.
export function unsentPredictions(slate) {
  const deal = dealInPlay(slate.state)["in-deal"];
  return operationsFor(slate.path).filter((operation) => isPrediction(operation) && operation.fields["in-deal"] === deal);
}

function save({ name }) {
  const slate = slateWithAll(), earlier = unsentPredictions(slate), typed = { [name]: valueOf(name) };
  try {
    readPrediction(typed, name);
  } catch (error) {
    if (error instanceof Refusal) return; // Writing the deal will say what is wrong.
    throw error;
  }
  const merged = Object.assign({}, ...earlier.map((operation) => operation.fields), typed);
  const stamp = { ...dealInPlay(slate.state), seen: slate.state.version, page: pageId };
  add(slate, { id: newId(), fields: { ...merged, do: "predict", ...stamp } });
  earlier.forEach(remove);
  clearTimeout(timer);
  timer = setTimeout(sendAll, SENT_AFTER_MS);
  show();
}

// A text field's `defaultValue` is the stored prediction. One that differs from it is being typed, and is left alone.
function fillIn(field, stored) {
  if (field.type !== "text") return (field.checked = field.value === stored);
  const wanted = field.value === field.defaultValue ? stored : field.value;
  field.defaultValue = stored;
  if (field.value !== wanted) field.value = wanted;
}

function show() {
  const { predictions = [] } = slateWithAll().state;
  predictionFields.forEach((name, place) => {
    // Someone who is typing the points keeps the predictions that go with them.
    if (isTypingPoints() && valueOf(name)) return;
    for (const field of form.querySelectorAll(`[name=${name}]`)) fillIn(field, String(predictions[place] ?? ""));
  });
}

if (predictionFields.length) {
  form.addEventListener("input", ({ target }) => (predictionFields.includes(target.name) ? save(target) : show()));
  outbox.addEventListener("changed", show);
  document.addEventListener("redrawn", show);
  show();
}
