// A slate's entries and refusals in the server's words, as rooms/slates/display.py puts them.
import { isDeal } from "./counting.js";
import { filled } from "./elements.js";
import { factsIn, gameOf } from "./games.js";
import { commandIn, dealTypedIn, idsOf } from "./operations.js";

export const announcement = ({ words }, { kind, points }) => (kind === "weis" ? `${words.weis} ${points}` : words.stoeck);
export const dealNumber = ({ state }, place) => state.entries.slice(0, place).filter(isDeal).length + 1;

// Such as "Deal 3: Roses, 80 : 77".
function factsInWords(slate, number, facts) {
  const game = gameOf(slate.state);
  const what = isDeal({ facts })
    ? [game.label(slate, facts), game.pointsInWords(slate, facts), facts.match && slate.words.aMatch]
    : [announcement(slate, facts), slate.names[facts.team]];
  return filled(slate.words.inDeal, { number, what: what.filter(Boolean).join(", ") });
}

export function entryInWords(slate, id) {
  const place = slate.state.entries.findIndex((entry) => idsOf(entry).includes(id));
  return place < 0 ? "" : factsInWords(slate, dealNumber(slate, place), slate.state.entries[place].facts);
}

export function operationInWords(slate, { fields }) {
  const [verb, subject, doubt, said] = commandIn(fields), { words, state } = slate;
  if (verb === "undo" || verb === "remove") return `${words.remove}: ${entryInWords(slate, subject)}`;
  if (verb === "chooser") return filled(words.turn, { name: slate.choosers[subject] });
  if (verb !== "answer") return factsInWords(slate, dealTypedIn(state, fields) + 1, factsIn(state, slate.figures, fields));
  return `${words.questions[doubt][0]} ${doubt === "match" ? [words.no, words.yes][said] : slate.names[said]}`;
}

export function refusalInWords({ words }, { reason, values }) {
  const what = filled(words.refusals[reason], values);
  return "deal" in values ? filled(words.inDeal, { number: values.deal + 1, what }) : what;
}
