import { DEAL_POINTS, Refusal, SEATS, TEAMS, cardPoints, cardsOf, mayBeAMatch, sidesWith, sum } from "../counting.js";
import { filled } from "../elements.js";
import { teamDeal } from "../typed.js";
import { drawZeds } from "./schieber.js";

const isMade = (facts, figures) => cardsOf(facts, facts.bidders, figures) >= facts.bid;
const chosen = (fields, name) => (fields[name] ? Number(fields[name]) : null);

function gainedIn(facts, figures) {
  const { bidders, bid, doubled } = facts, getsTheBid = isMade(facts, figures) ? bidders : 1 - bidders;
  return TEAMS.map((team) => cardsOf(facts, team, figures) + (team === getsTheBid ? bid * (doubled ? 2 : 1) : 0));
}

function count(figures, entries) {
  const counted = [];
  let score = [0, 0], finished = false;
  entries.forEach((facts, deal) => {
    if (sum(facts.points) !== DEAL_POINTS) throw new Refusal("WRONG_SUM", { deal });
    if (finished) return;
    const gained = gainedIn(facts, figures);
    counted.push({ deal, gained });
    score = score.map((points, team) => points + gained[team]);
    finished = Math.max(...score) >= figures.target;
  });
  const entry = entries.slice(0, counted.length).findIndex(mayBeAMatch), question = entry < 0 ? null : { doubt: "match", entry };
  return { score, counted, deals: counted.length, finished, question, winners: finished && !question ? sidesWith(score, Math.max(...score)) : [] };
}

export default {
  count,
  predictionFields: ["bidders", "bid", "doubled"],
  readPrediction: chosen,
  predictionsIn: ({ bidders, bid, doubled }) => [bidders, bid, doubled ? 1 : null],
  readDeal(fields) {
    const bidders = chosen(fields, "bidders"), bid = chosen(fields, "bid");
    if (bidders === null) throw new Refusal("NO_BIDDERS");
    if (bid === null) throw new Refusal("NO_BID");
    return { ...teamDeal(fields), bidders, bid, doubled: Boolean(fields.doubled) };
  },
  draw(page, slate) {
    drawZeds(page, slate);
    page.getElementById("thrown-in").value = `chooser ${(slate.standing.chooser + 1) % SEATS}`;
  },
  label: ({ figures }, { bid, doubled }) => filled(figures.bid, { bid }) + (doubled ? " ×2" : ""),
  detail(slate, facts, team) {
    const { figures } = slate, points = cardPoints(slate, facts, team);
    return team === facts.bidders ? `${points}\n${isMade(facts, figures) ? figures.made : figures.missed}` : points;
  },
  pointsInWords: ({ names }, { bidders, points }) => `${names[bidders]}, ${points.join(" : ")}`,
};
