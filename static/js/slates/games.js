// engine/slates/ and rooms/slates/games/ once more, for a slate that is offline. Every number of the rules comes from
// the server, as `figures`. tests/browser/test_slate_counting.py holds the two sides together.
import { SEATS, offerIn } from "./counting.js";
import coiffeur from "./games/coiffeur.js";
import differenzler from "./games/differenzler.js";
import free from "./games/free.js";
import passe from "./games/passe.js";
import schieber from "./games/schieber.js";
import sidi from "./games/sidi.js";

const GAMES = { schieber, coiffeur, differenzler, sidi, free, passe };

// A game has `count` and `readDeal`, and those of the following in which it differs. Most are named as in `SlateGame`.
const DEFAULTS = {
  readCommand: null,
  predictionFields: [],
  // The number in one of those fields, or null where it is empty.
  readPrediction: null,
  predictionsIn: (facts) => [],
  isCutShort: (facts) => false,
  // Fills in the game's own part of the page.
  draw(page, slate) {},
  // The mode that the form offers.
  proposed: (slate) => "",
  label: (slate, facts) => offerIn(slate, facts)?.name,
  detail: (slate, facts, side) => false,
  leavesAGap: (facts, side) => "team" in facts && facts.team !== side,
  note: (slate, facts) => false,
  pointsInWords: (slate, { points }) => points.join(" : "),
  // Fits a blank slate to a number of sides, where people choose that.
  resize: null,
};

export const gameOf = ({ game }) => ({ ...DEFAULTS, ...GAMES[game] });

// Returns what `SlateStanding` holds in engine/slates/standing.py.
export function count(state, figures) {
  const { entries, firstChooser } = state, standing = gameOf(state).count(figures, entries.map(({ facts }) => facts), firstChooser);
  return { question: null, outcome: null, feats: [], ...standing, chooser: (firstChooser + standing.deals) % SEATS };
}

export function factsIn(state, figures, fields) {
  const words = (fields.do ?? "deal").split(" "), game = gameOf(state);
  return words[0] === "deal" ? { kind: "deal", ...game.readDeal(fields, figures) } : game.readCommand(fields, words, figures);
}
