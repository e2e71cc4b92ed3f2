// Reads a form's fields as the facts of an entry, as rooms/slates/typed.py does. The server reads them again.
import { DEAL_POINTS, Refusal, SEATS, sum } from "./counting.js";

export const WITH_A_MATCH = 257;
const SEAT_NUMBERS = [...Array(SEATS).keys()];

const cleaned = (text = "") => text.normalize("NFKC").replace(/\p{Cf}/gu, "").trim();

function pointsIn(fields, name, orAMatch = false) {
  const text = cleaned(fields[name]);
  if (!text) return null;
  const points = /^\d{1,9}$/.test(text) ? Number(text) : NaN;
  if (points <= DEAL_POINTS || (orAMatch && points === WITH_A_MATCH)) return points;
  throw new Refusal("NOT_POINTS", { typed: text.slice(0, 12) }, name);
}

function withTheRest(points) {
  const rest = DEAL_POINTS - sum(points);
  if (rest < 0 || (rest && !points.includes(null))) throw new Refusal("NOT_157", { sum: DEAL_POINTS - rest }, "points");
  return points.map((one) => one ?? rest);
}

function teamDeal(fields) {
  const points = [0, 1].map((team) => pointsIn(fields, `points-${team}`, true));
  if (points.every((one) => one === null)) throw new Refusal("NO_POINTS", {}, "points");
  const cards = withTheRest(points.map((one) => (one === WITH_A_MATCH ? DEAL_POINTS : one)));
  return { points: cards, ...(points.includes(WITH_A_MATCH) && { match: true }) };
}

const DEALS = {
  schieber(fields) {
    if (!("unfinished" in fields)) return { ...teamDeal(fields), mode: fields.mode };
    return { points: [0, 1].map((team) => pointsIn(fields, `points-${team}`) ?? 0), mode: fields.mode };
  },
  coiffeur(fields) {
    const teams = [0, 1].filter((team) => cleaned(fields[`points-${team}`]));
    if (teams.length !== 1) throw new Refusal("NOT_ONE_TEAM", {}, "points");
    return { ...teamDeal(fields), team: teams[0], row: Number(fields.mode) };
  },
  differenzler(fields) {
    const bySeat = (name) => SEAT_NUMBERS.map((seat) => pointsIn(fields, `${name}-${seat}`));
    const predictions = bySeat("prediction"), points = bySeat("points");
    if (predictions.includes(null)) throw new Refusal("TOO_FEW_NUMBERS", {}, `prediction-${predictions.indexOf(null)}`);
    if (points.filter((one) => one === null).length > 1) throw new Refusal("TOO_FEW_NUMBERS", {}, `points-${points.indexOf(null)}`);
    return { predictions, points: withTheRest(points) };
  },
};

// By seat, the predictions that are among the fields. Null is a field that was emptied.
export const predictionsIn = (fields) =>
  Object.fromEntries(SEAT_NUMBERS.filter((seat) => `prediction-${seat}` in fields).map((seat) => [seat, pointsIn(fields, `prediction-${seat}`)]));
export const hasOnlyPredictions = (fields) =>
  SEAT_NUMBERS.every((seat) => cleaned(fields[`prediction-${seat}`]) && !cleaned(fields[`points-${seat}`]));

export function factsIn(game, fields) {
  const [kind, team, points] = (fields.do ?? "deal").split(" ");
  if (kind === "deal") return { kind, ...DEALS[game](fields) };
  return { kind, team: Number(team), mode: fields.mode, ...(points && { points: Number(points) }) };
}
