// What an operation will do once the server has it (rooms/slates/operations.py), if nobody else has written.
import { DEAL_POINTS, Refusal, SEATS, count, sum } from "./counting.js";
import { factsIn } from "./typed.js";

export const isDeal = ({ facts }) => facts.kind === "deal";
export const newest = (entries) => entries.reduce((last, entry) => (last?.written > entry.written ? last : entry), null);
// Whether the last entry is a Weis or Stöck that counts.
export const isInMidDeal = ({ entries }, standing) =>
  entries.length > 0 && standing.counted.length === entries.length && !isDeal(entries.at(-1));

function write(state, figures, { id, fields }) {
  const entry = { id, facts: factsIn(state.game, fields), written: (newest(state.entries)?.written ?? 0) + 1, unsent: true };
  const before = count(state, figures);
  if (before.finished && (isDeal(entry) || !isInMidDeal(state, before))) throw new Refusal("MATCH_OVER");
  if (state.entries.length >= figures.mostEntries) throw new Refusal("FULL", { limit: figures.mostEntries });
  const after = { ...state, entries: [...state.entries, entry] };
  const isUnfinished = isDeal(entry) && sum(entry.facts.points) < DEAL_POINTS;
  if (isUnfinished && (!count(after, figures).finished || figures.deals)) throw new Refusal("NOT_PLAYED_OUT");
  return after;
}

function changedBy(state, figures, operation) {
  const [verb, subject, doubt, said] = (operation.fields.do ?? "deal").split(" ");
  // A whole deal is removed only on its own page, which needs a line.
  if (verb === "undo" || verb === "remove") return { ...state, entries: state.entries.filter(({ id }) => id !== subject) };
  if (verb === "chooser") return { ...state, firstChooser: (Number(subject) + SEATS - (count(state, figures).deals % SEATS)) % SEATS };
  if (verb !== "answer") return write(state, figures, operation);
  const answer = { [doubt]: doubt === "match" ? said === "1" : Number(said) };
  return { ...state, entries: state.entries.map((entry) => (entry.id === subject ? { ...entry, facts: { ...entry.facts, ...answer } } : entry)) };
}

// Returns the slate after the operation, with its `standing`. Throws a Refusal where the server would refuse.
export function withOperation(slate, operation) {
  const state = changedBy(slate.state, slate.figures, operation);
  return { ...slate, state, standing: count(state, slate.figures) };
}

// Counts those that wait, up to the first that is refused or no longer fits. The server will say why.
export function withOperations(slate, operations) {
  let result = { ...slate, standing: count(slate.state, slate.figures) };
  const arrived = new Set([...slate.state.applied, ...slate.state.entries.map(({ id }) => id)]);
  for (const operation of operations) {
    if (operation.refusal) break;
    if (operation.opens || arrived.has(operation.id)) continue;
    try {
      result = withOperation(result, operation);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      break;
    }
  }
  return result;
}
