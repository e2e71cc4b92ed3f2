// Reads a form's fields as rooms/slates/typed.py does. The server reads them again.
import { DEAL_POINTS, Refusal, SEATS, sum } from "./counting.js";

export const WITH_A_MATCH = 257;
export const SEAT_NUMBERS = [...Array(SEATS).keys()];

export const cleaned = (text = "") => text.normalize("NFKC").replace(/\p{Cf}/gu, "").trim();

export function pointsIn(fields, name, orAMatch = false) {
  const text = cleaned(fields[name]);
  if (!text) return null;
  const points = /^\d{1,9}$/.test(text) ? Number(text) : NaN;
  if (points <= DEAL_POINTS || (orAMatch && points === WITH_A_MATCH)) return points;
  throw new Refusal("NOT_POINTS", { typed: text.slice(0, 12) }, name);
}

export function withTheRest(points) {
  const rest = DEAL_POINTS - sum(points);
  if (rest < 0 || (rest && !points.includes(null))) throw new Refusal("NOT_157", { sum: DEAL_POINTS - rest }, "points");
  return points.map((one) => one ?? rest);
}

export function teamDeal(fields) {
  const points = [0, 1].map((team) => pointsIn(fields, `points-${team}`, true));
  if (points.every((one) => one === null)) throw new Refusal("NO_POINTS", {}, "points");
  const cards = withTheRest(points.map((one) => (one === WITH_A_MATCH ? DEAL_POINTS : one)));
  return { points: cards, ...(points.includes(WITH_A_MATCH) && { match: true }) };
}

export const hasOnlyPredictions = (fields) =>
  SEAT_NUMBERS.every((seat) => cleaned(fields[`prediction-${seat}`]) && !cleaned(fields[`points-${seat}`]));
