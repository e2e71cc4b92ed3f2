import { Refusal, sidesWith } from "../counting.js";
import { cleaned } from "../typed.js";

function count({ sides, target, lowestWins }, entries) {
  const counted = [];
  let score = Array(sides).fill(0), finished = false;
  for (const { points, finish } of entries) {
    const gained = score.map((_, side) => points[side] ?? 0);
    counted.push({ deal: counted.length, gained });
    score = score.map((total, side) => total + gained[side]);
    finished = Boolean(finish) || (target !== null && Math.max(...score) >= target);
    if (finished) break;
  }
  const best = (lowestWins ? Math.min : Math.max)(...score);
  return { score, counted, deals: counted.length, finished, winners: finished ? sidesWith(score, best) : [] };
}

function pointsIn(fields, { sides, mostPoints }) {
  return Array.from({ length: sides }, (_, side) => {
    const name = `points-${side}`, plain = cleaned(fields[name]).replace(/[−–—]/g, "-").replace(/[\s'’]/g, "");
    if (plain === "" || plain === "-") return null;
    if (/^[+-]?\d{1,9}$/.test(plain) && Math.abs(plain) <= mostPoints) return Number(plain);
    throw new Refusal("NOT_A_NUMBER", { typed: plain.slice(0, 12), limit: mostPoints }, name);
  });
}

const isEmpty = (points) => points.every((one) => one === null);
const note = ({ figures }, { finish }) => finish && figures.finishNote;

export default {
  count,
  readDeal(fields, figures) {
    const points = pointsIn(fields, figures);
    if (isEmpty(points)) throw new Refusal("ALL_EMPTY", {}, "points");
    return { points };
  },
  readCommand(fields, words, figures) {
    if (!isEmpty(pointsIn(fields, figures))) throw new Refusal("NOT_WRITTEN_YET", {}, "points");
    return { kind: "deal", points: [], finish: true };
  },
  leavesAGap: ({ points }, side) => points[side] === null,
  note,
  pointsInWords: (slate, facts) => note(slate, facts) || facts.points.map((one) => one ?? "·").join(" : "),
  // The blank slate has every column.
  resize(page, slate, sides) {
    for (const part of page.querySelectorAll("[data-side]")) if (part.dataset.side >= sides) part.remove();
    slate.names.length = slate.choosers.length = slate.figures.sides = slate.setUp.sides = sides;
  },
};
