import { DEAL_POINTS, Refusal, TEAMS, cardPoints, cardsOf, mayBeAMatch, onlyFor, sidesWith, sum, totalsOf } from "../counting.js";
import { cleaned, teamDeal } from "../typed.js";

function count(figures, entries) {
  const counted = entries.map((facts, deal) => {
    const { row, team, points } = facts;
    if (!figures.rows.includes(row)) throw new Refusal("MODE_NOT_PLAYED", { deal });
    if (entries.slice(0, deal).some((one) => one.row === row && one.team === team)) throw new Refusal("ROW_PLAYED", { deal });
    if (sum(points) !== DEAL_POINTS) throw new Refusal("WRONG_SUM", { deal });
    return { deal, gained: onlyFor(team, row * cardsOf(facts, team, figures)) };
  });
  const score = totalsOf(counted, TEAMS.length), finished = entries.length === figures.deals;
  const entry = entries.findIndex(mayBeAMatch), question = entry < 0 ? null : { doubt: "match", entry };
  return { score, counted, deals: entries.length, finished, question, winners: finished && !question ? sidesWith(score, Math.max(...score)) : [] };
}

export default {
  count,
  readDeal(fields) {
    const teams = [0, 1].filter((team) => cleaned(fields[`points-${team}`]));
    if (teams.length !== 1) throw new Refusal("NOT_ONE_TEAM", {}, "points");
    return { ...teamDeal(fields), team: teams[0], row: Number(fields.mode) };
  },
  draw(page, { state, standing, offers }) {
    offers.forEach(({ factor, value }, row) => {
      const places = [0, 1].map((team) => state.entries.findIndex(({ facts }) => facts.row === factor && facts.team === team));
      const cells = page.querySelector(".chalk-table tbody").rows[row].querySelectorAll("td");
      places.forEach((place, team) => (cells[team].textContent = standing.counted[place]?.gained[team] ?? ""));
      page.getElementById(`mode-${value}`).parentNode.classList.toggle("used-up", !places.includes(-1));
    });
  },
  proposed({ state, offers }) {
    const timesPlayed = offers.map(({ factor }) => state.entries.filter(({ facts }) => facts.row === factor).length);
    return offers[timesPlayed.indexOf(Math.min(...timesPlayed))].value;
  },
  detail: (slate, facts, team) => team === facts.team && cardPoints(slate, facts, team),
};
