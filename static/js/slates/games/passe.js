import { DEAL_POINTS, TEAMS, cardPoints, cardsOf, mayBeAMatch, sidesWith, totalsOf } from "../counting.js";
import { WITH_A_MATCH, cleaned, teamDeal } from "../typed.js";
import { drawZeds } from "./schieber.js";

function count(figures, entries) {
  const deals = entries.slice(0, figures.deals), finished = deals.length === figures.deals;
  const counted = deals.map((facts, deal) => ({ deal, gained: TEAMS.map((team) => cardsOf(facts, team, figures)) }));
  const entry = figures.matchBonus ? deals.findIndex(mayBeAMatch) : -1, question = entry < 0 ? null : { doubt: "match", entry };
  const score = totalsOf(counted, TEAMS.length);
  return { score, counted, deals: deals.length, finished, question, winners: finished && !question ? sidesWith(score, Math.max(...score)) : [] };
}

export default {
  count,
  readDeal(fields, { matchBonus }) {
    const read = (name) => [name, matchBonus && cleaned(fields[name]) === `${DEAL_POINTS + matchBonus}` ? `${WITH_A_MATCH}` : fields[name]];
    return teamDeal(Object.fromEntries(TEAMS.map((team) => read(`points-${team}`))));
  },
  draw: drawZeds,
  detail: (slate, facts, team) => Boolean(facts.match) && cardPoints(slate, facts, team),
};
