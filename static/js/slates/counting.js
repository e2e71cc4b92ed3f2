// engine/slates/ once more, for a slate that is offline. Every number of the rules comes from the server, as `figures`.
// tests/browser/test_slate_counting.py holds the two together.
export const DEAL_POINTS = 157;
export const SEATS = 4;
const TEAMS = [0, 1];

// `reason` is a name in REFUSALS (rooms/slates/words.py).
export class Refusal extends Error {
  // `field` is the name of the field to correct, or "points" for all of the points.
  constructor(reason, values = {}, field = null) {
    super(reason);
    Object.assign(this, { reason, values, field });
  }
}

export const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const sidesWith = (score, points) => [...score.keys()].filter((side) => score[side] === points);
const onlyFor = (team, points) => TEAMS.map((one) => (one === team ? points : 0));
const totalsOf = (counted, sides) => Array.from({ length: sides }, (_, side) => sum(counted.map(({ gained }) => gained[side])));
const matchBy = ({ points, match }) => (match ? points.indexOf(DEAL_POINTS) : -1);
const mayBeAMatch = ({ points, match }) => points.includes(DEAL_POINTS) && match == null;
const cardsOf = (deal, team, { matchBonus }) => deal.points[team] + (matchBy(deal) === team ? matchBonus : 0);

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

function schieber(figures, entries, firstChooser) {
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

function coiffeur(figures, entries) {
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

function differenzler(figures, entries) {
  const counted = entries.map(({ predictions, points }, deal) => {
    if (sum(points) !== DEAL_POINTS) throw new Refusal("WRONG_SUM", { deal });
    return { deal, gained: points.map((taken, seat) => Math.abs(predictions[seat] - taken)) };
  }).slice(0, figures.deals);
  const score = totalsOf(counted, SEATS), finished = counted.length === figures.deals;
  return { score, counted, deals: counted.length, finished, winners: finished ? sidesWith(score, Math.min(...score)) : [] };
}

// Returns what `SlateStanding` holds in engine/slates/standing.py.
export function count({ game, entries, firstChooser }, figures) {
  const standing = { schieber, coiffeur, differenzler }[game](figures, entries.map(({ facts }) => facts), firstChooser);
  return { question: null, outcome: null, feats: [], ...standing, chooser: (firstChooser + standing.deals) % SEATS };
}
