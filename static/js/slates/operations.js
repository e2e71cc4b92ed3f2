// What an operation will do once the server has it. See writing.py and operations.py in rooms/slates/.
import { Refusal, SEATS, isDeal } from "./counting.js";
import { count, factsIn, gameOf } from "./games.js";
import { hasOnlyPredictions } from "./typed.js";

// Another phone's entry is in the way. Only the server can ask about that.
export class Conflict extends Error {}

export const idsOf = ({ id, merged = [] }) => [id, ...merged];
export const newest = (entries) => entries.reduce((last, entry) => (last?.written > entry.written ? last : entry), null);
// Whether the last entry is a Weis or Stöck that counts.
export const isInMidDeal = ({ entries }, standing) =>
  entries.length > 0 && standing.counted.length === entries.length && !isDeal(entries.at(-1));
export const commandIn = (fields) => (fields.do ?? "deal").split(" ");

// The fields by which an operation names the deal in play.
export function dealInPlay({ entries }) {
  const deals = entries.filter(isDeal);
  return { "in-deal": deals.length, after: deals.at(-1)?.id ?? "" };
}

const ownIn = (fields) => (fields.own ?? "").split(" ");
const wasSeen = (entry, fields) =>
  (!entry.unsent && entry.written <= Number(fields.seen)) || idsOf(entry).some((id) => ownIn(fields).includes(id));

// The number, from 0, that the operation's deal has on the slate now.
export function dealTypedIn({ entries }, fields) {
  const deals = entries.filter(isDeal);
  if (!("in-deal" in fields)) return deals.findLastIndex((deal) => wasSeen(deal, fields)) + 1;
  return deals.findIndex((deal) => idsOf(deal).includes(fields.after)) + 1 || Number(fields["in-deal"]);
}

const startOfDeal = (entries, place) => entries.slice(0, place).findLastIndex(isDeal) + 1;
const replacing = (state, old, ...others) => ({ ...state, entries: state.entries.flatMap((entry) => (entry === old ? others : entry)) });

function agree(one, other) {
  const names = Object.keys(one.facts).filter((name) => name in other.facts && (name !== "mode" || isDeal(one)));
  return names.every((name) => String(one.facts[name]) === String(other.facts[name]));
}

function insert(state, figures, place, entry) {
  const before = count(state, figures), atTheEnd = place === state.entries.length;
  if (atTheEnd && before.finished && (isDeal(entry) || !isInMidDeal(state, before))) throw new Refusal("MATCH_OVER");
  if (state.entries.length >= figures.mostEntries) throw new Refusal("FULL", { limit: figures.mostEntries });
  const after = { ...state, entries: [...state.entries.slice(0, place), entry, ...state.entries.slice(place)] };
  const isUnfinished = gameOf(state).isCutShort(entry.facts);
  if (isUnfinished && (!count(after, figures).finished || figures.deals)) throw new Refusal("NOT_PLAYED_OUT");
  return atTheEnd && isDeal(entry) ? { ...after, predictions: [] } : after;
}

function write(state, figures, { id, fields }) {
  const { entries } = state;
  const entry = { id, facts: factsIn(state, figures, fields), written: (newest(entries)?.written ?? 0) + 1, unsent: true };
  const awaitedAt = entries.findIndex(({ awaits }) => awaits?.includes(id));
  if (awaitedAt >= 0) return insert(state, figures, awaitedAt, entry);

  const deals = entries.filter(isDeal), number = dealTypedIn(state, fields);
  if (number > deals.length && !fields.anyway) throw new Conflict();
  const place = number < deals.length ? entries.indexOf(deals[number]) : entries.length;
  const rivals = isDeal(entry)
    ? entries.slice(place, place + 1)
    : entries.slice(startOfDeal(entries, place), place).filter((one) => one.facts.kind === entry.facts.kind && !wasSeen(one, fields));
  const merge = (rival, facts) => replacing(state, rival, { ...rival, facts, merged: [...(rival.merged ?? []), id] });
  const equal = rivals.find((rival) => agree(rival, entry)), wrong = rivals.find((rival) => rival.id === fields.replaces);
  if (equal) return merge(equal, { ...entry.facts, ...equal.facts });
  if (wrong) return merge(wrong, entry.facts);
  if (rivals.length && !fields.anyway) throw new Conflict();
  // The server puts a further deal in its place, by the time of typing.
  return insert(state, figures, isDeal(entry) ? entries.length : place, entry);
}

// A whole deal is removed only on its own page, which needs a connection.
function remove(state, entry, id, fields) {
  const [other, ...merged] = ownIn(fields).includes(id) ? idsOf(entry).filter((one) => one !== id) : [];
  if (other) return replacing(state, entry, { ...entry, id: other, merged });
  const place = state.entries.indexOf(entry);
  if (place === state.entries.length - 1) return { ...replacing(state, entry), predictions: gameOf(state).predictionsIn(entry.facts) };
  if (!isDeal(entry)) return replacing(state, entry);
  if (entry !== newest(state.entries)) throw new Conflict();
  return { ...state, entries: state.entries.filter((_, at) => at < startOfDeal(state.entries, place) || at > place) };
}

function predict(state, fields) {
  const { predictionFields, readPrediction } = gameOf(state);
  const predictions = predictionFields.map((name, place) => (name in fields ? readPrediction(fields, name) : (state.predictions?.[place] ?? null)));
  return dealTypedIn(state, fields) < state.entries.filter(isDeal).length ? state : { ...state, predictions };
}

function changedBy(state, figures, operation) {
  const { fields } = operation, [verb, subject, doubt, said] = commandIn(fields);
  if (verb === "predict" || (verb === "deal" && hasOnlyPredictions(fields))) return predict(state, fields);
  if (verb === "chooser") return { ...state, firstChooser: (Number(subject) + SEATS - (dealTypedIn(state, fields) % SEATS)) % SEATS };
  if (!["undo", "remove", "answer"].includes(verb)) return write(state, figures, operation);
  const entry = state.entries.find((one) => idsOf(one).includes(subject));
  if (!entry) throw new Conflict();
  if (verb !== "answer") return remove(state, entry, subject, fields);
  return replacing(state, entry, { ...entry, facts: { [doubt]: doubt === "match" ? said === "1" : Number(said), ...entry.facts } });
}

// Returns the slate after the operation, with its `standing`. Throws a Refusal or a Conflict where the server would refuse.
export function withOperation(slate, operation) {
  const state = changedBy(slate.state, slate.figures, operation);
  return { ...slate, state, standing: count(state, slate.figures) };
}

// Applies the operations that wait, up to the first that the server has refused, and without those that it will.
export function withOperations(slate, operations) {
  let result = { ...slate, standing: count(slate.state, slate.figures) };
  const arrived = new Set([...slate.state.applied, ...slate.state.entries.flatMap(idsOf)]);
  for (const operation of operations) {
    if (operation.refusal) break;
    if (operation.opens || arrived.has(operation.id)) continue;
    try {
      result = withOperation(result, operation);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Conflict)) throw error;
    }
  }
  return result;
}
