import { chalked } from "../chalk.js";
import { DEAL_POINTS, Refusal, TEAMS, cardPoints, cardsOf, featsOf, isDeal, matchBy, mayBeAMatch, offerIn, onlyFor, sidesWith, strokesFor, sum } from "../counting.js";
import { element } from "../elements.js";
import { pointsIn, teamDeal } from "../typed.js";

function dealByDeal(entries) {
  const deals = [];
  for (const facts of entries) {
    if (!deals.length || deals.at(-1).cards) deals.push({ announced: [] });
    if (facts.kind === "deal") deals.at(-1).cards = facts;
    else deals.at(-1).announced.push(facts);
  }
  return deals.map(({ announced, cards }) => {
    const [weis, stoeck] = ["weis", "stoeck"].map((kind) => announced.filter((one) => one.kind === kind));
    return { announced, cards, weis, stoeck, mode: (cards ?? announced.at(-1)).mode };
  });
}

function mistakeIn({ announced, cards, weis, stoeck, mode }, figures) {
  if (!figures.factors[mode]) return "MODE_NOT_PLAYED";
  if (announced.length && !figures.withWeis) return "NO_WEIS";
  if (weis.some(({ team }) => team !== weis[0].team)) return "WEIS_OF_BOTH";
  if (stoeck.length > 1) return "SECOND_STOECK";
  if (stoeck.length && !figures.stoeck[mode]) return "STOECK_WITHOUT_TRUMP";
  if (cards && sum(cards.points) > DEAL_POINTS) return "WRONG_SUM";
}

// Stöck, Wys, Stich: the match can end after any of them, and what comes later counts nothing.
function countSchieberDeal({ announced, cards, weis, stoeck, mode }, figures, before) {
  const factor = figures.factors[mode], target = figures.target ?? Infinity;
  const berg = figures.strokes ? Math.ceil(target / 2) : Infinity;
  const line = { score: [...before], gained: new Map(), doubts: [], berg: null, winner: null, match: -1 };
  const reachedNow = (goal, earlier) => (Math.max(...earlier) < goal ? TEAMS.filter((team) => line.score[team] >= goal) : []);

  // The order of the tricks is not written down, so where both teams got there, people say.
  function firstOf(teams, doubt) {
    if (teams.length < 2) return teams[0] ?? null;
    if (cards[doubt] == null) line.doubts.push(doubt);
    return cards[doubt] ?? null;
  }

  function add(source, entries, pointsOf) {
    const earlier = [...line.score];
    for (const facts of entries) {
      line.gained.set(facts, pointsOf(facts).map((points) => points * factor));
      for (const team of TEAMS) line.score[team] += line.gained.get(facts)[team];
    }
    line.berg ??= firstOf(reachedNow(berg, earlier), "first_at_berg");
    line.winner = firstOf(reachedNow(target, earlier), "first_at_target");
    line.decidedBy = source;
  }

  add("stoeck", stoeck, ({ team }) => onlyFor(team, figures.stoeck[mode]));
  if (line.winner === null) add("weis", weis, ({ team, points }) => onlyFor(team, points));
  if (line.winner === null && cards) {
    if (mayBeAMatch(cards)) line.doubts.push("match");
    add("trick", [cards], () => TEAMS.map((team) => cardsOf(cards, team, figures)));
    line.match = matchBy(cards);
  }
  return { ...line, gained: [...announced, ...(cards ? [cards] : [])].map((facts) => line.gained.get(facts) ?? [0, 0]) };
}

function count(figures, entries, firstChooser) {
  const counted = [], questions = [], feats = [];
  let line = { score: [0, 0] }, deals = 0, finished = false;
  dealByDeal(entries).forEach((written, deal) => {
    const mistake = mistakeIn(written, figures);
    if (mistake) throw new Refusal(mistake, { deal });
    if (finished) return;
    line = countSchieberDeal(written, figures, line.score);
    counted.push(...line.gained.map((gained) => ({ deal, gained })));
    questions.push(...line.doubts.map((doubt) => ({ doubt, entry: counted.length - 1 })));
    if (line.berg !== null) feats.push([line.berg, "berg"]);
    if (line.match >= 0) feats.push([line.match, line.match === (firstChooser + deal) % 2 ? "match" : "kontermatch"]);
    if (written.cards) deals += 1;
    finished = figures.deals ? deals === figures.deals : Math.max(...line.score) >= figures.target;
  });
  const { score, winner, decidedBy } = line, decided = finished && !questions.length;
  const outcome = decided && winner !== null ? { decidedBy, schneider: 2 * score[1 - winner] < figures.target } : null;
  const winners = outcome ? [winner] : decided ? sidesWith(score, Math.max(...score)) : [];
  if (winners.length === 1) feats.push([winners[0], "win"]);
  if (outcome?.schneider) feats.push([winner, "schneider"]);
  return { score, counted, deals, finished, winners, outcome, question: questions[0] ?? null, feats: figures.strokes ? feats : [] };
}

export function drawZeds(page, slate) {
  page.querySelectorAll(".zeds > div").forEach((side, team) => {
    const gains = slate.standing.counted.map(({ gained }) => gained[team]);
    const chalk = chalked(gains, strokesFor(slate, featsOf(slate, team)));
    const [, strokes, earned, rest] = side.querySelector("svg").children;
    strokes.setAttribute("d", chalk.strokes);
    earned.setAttribute("d", chalk.earned);
    rest.textContent = chalk.rest;
    side.querySelector(".latest")?.remove();
    if (gains.at(-1)) side.querySelector("p").append(element("small", { class: "latest" }, `+${gains.at(-1)}`));
  });
}

export default {
  count,
  readDeal(fields) {
    if (!("unfinished" in fields)) return { ...teamDeal(fields), mode: fields.mode };
    return { points: [0, 1].map((team) => pointsIn(fields, `points-${team}`) ?? 0), mode: fields.mode };
  },
  readCommand: (fields, [kind, team, points]) => ({ kind, team: Number(team), mode: fields.mode, ...(points && { points: Number(points) }) }),
  isCutShort: (facts) => facts.kind === "deal" && sum(facts.points) < DEAL_POINTS,
  draw(page, slate) {
    const { standing, figures } = slate;
    drawZeds(page, slate);
    const inReach = figures.target && Math.max(...standing.score) + DEAL_POINTS * Math.max(...Object.values(figures.factors)) > figures.target;
    page.getElementById("unfinished-part").replaceChildren(inReach ? page.getElementById("unfinished-template").content.cloneNode(true) : "");
  },
  proposed: ({ state: { entries }, offers }) => (entries.length && !isDeal(entries.at(-1)) ? entries.at(-1).facts.mode : offers[0].value),
  detail: (slate, facts, team) => (facts.match || offerIn(slate, facts)?.factor > 1) && cardPoints(slate, facts, team),
};
