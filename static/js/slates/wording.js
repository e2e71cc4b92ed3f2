// A slate's entries and refusals in the server's words, as rooms/slates/display.py puts them.
import { filled } from "./elements.js";
import { isDeal } from "./operations.js";

export const offerIn = ({ offers }, facts) => offers.find(({ value }) => value === String(facts.row ?? facts.mode));
export const announcement = ({ words }, { kind, points }) => (kind === "weis" ? `${words.weis} ${points}` : words.stoeck);
export const dealNumber = ({ state }, place) => state.entries.slice(0, place).filter(isDeal).length + 1;

// Such as "Deal 3: Roses, 80 : 77".
export function entryInWords(slate, id) {
  const place = slate.state.entries.findIndex((entry) => entry.id === id), entry = slate.state.entries[place];
  if (!entry) return "";
  const { facts } = entry, predicted = facts.predictions && ` (${facts.predictions.join(" : ")})`;
  const what = isDeal(entry)
    ? [offerIn(slate, facts)?.name, facts.points.join(" : ") + (predicted ?? "")]
    : [announcement(slate, facts), slate.names[facts.team]];
  return filled(slate.words.inDeal, { number: dealNumber(slate, place), what: what.filter(Boolean).join(", ") });
}

export function operationInWords(before, after, { id, fields }) {
  const [verb, subject, doubt, said] = (fields.do ?? "deal").split(" "), { words } = before;
  if (verb === "undo" || verb === "remove") return `${words.remove}: ${entryInWords(before, subject)}`;
  if (verb === "chooser") return filled(words.turn, { name: before.choosers[subject] });
  if (verb !== "answer") return entryInWords(after, id);
  return `${words.questions[doubt][0]} ${doubt === "match" ? [words.no, words.yes][said] : before.names[said]}`;
}

export function refusalInWords({ words }, { reason, values }) {
  const what = filled(words.refusals[reason], values);
  return "deal" in values ? filled(words.inDeal, { number: values.deal + 1, what }) : what;
}
