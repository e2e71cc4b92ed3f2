import { DEAL_POINTS, Refusal, SEATS, sidesWith, sum, totalsOf } from "../counting.js";
import { SEAT_NUMBERS, pointsIn, withTheRest } from "../typed.js";

function count(figures, entries) {
  const counted = entries.map(({ predictions, points }, deal) => {
    if (sum(points) !== DEAL_POINTS) throw new Refusal("WRONG_SUM", { deal });
    return { deal, gained: points.map((taken, seat) => Math.abs(predictions[seat] - taken)) };
  }).slice(0, figures.deals);
  const score = totalsOf(counted, SEATS), finished = counted.length === figures.deals;
  return { score, counted, deals: counted.length, finished, winners: finished ? sidesWith(score, Math.min(...score)) : [] };
}

export default {
  count,
  predictionFields: SEAT_NUMBERS.map((seat) => `prediction-${seat}`),
  readPrediction: pointsIn,
  predictionsIn: ({ predictions }) => predictions,
  readDeal(fields) {
    const bySeat = (name) => SEAT_NUMBERS.map((seat) => pointsIn(fields, `${name}-${seat}`));
    const predictions = bySeat("prediction"), points = bySeat("points");
    if (predictions.includes(null)) throw new Refusal("TOO_FEW_NUMBERS", {}, `prediction-${predictions.indexOf(null)}`);
    if (points.filter((one) => one === null).length > 1) throw new Refusal("TOO_FEW_NUMBERS", {}, `points-${points.indexOf(null)}`);
    return { predictions, points: withTheRest(points) };
  },
  draw(page, { standing }) {
    const latest = standing.counted.at(-1)?.gained;
    page.querySelectorAll(".chalk-table small").forEach((cell, seat) => (cell.textContent = latest ? `+${latest[seat]}` : ""));
  },
  detail: (slate, facts, seat) => `${facts.points[seat]}/${facts.predictions[seat]}`,
  pointsInWords: (slate, { points, predictions }) => `${points.join(" : ")} (${predictions.join(" : ")})`,
};
