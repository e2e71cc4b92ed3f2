// What the modules in games/ share for counting.
export const DEAL_POINTS = 157;
export const SEATS = 4;
export const TEAMS = [0, 1];

// `reason` is a name in REFUSALS (rooms/slates/words.py).
export class Refusal extends Error {
  // `field` is the name of the field to correct, or "points" for all of the points.
  constructor(reason, values = {}, field = null) {
    super(reason);
    Object.assign(this, { reason, values, field });
  }
}

export const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
export const isDeal = ({ facts }) => facts.kind === "deal";
export const sidesWith = (score, points) => [...score.keys()].filter((side) => score[side] === points);
export const onlyFor = (team, points) => TEAMS.map((one) => (one === team ? points : 0));
export const totalsOf = (counted, sides) => Array.from({ length: sides }, (_, side) => sum(counted.map(({ gained }) => gained[side])));
export const matchBy = ({ points, match }) => (match ? points.indexOf(DEAL_POINTS) : -1);
export const mayBeAMatch = ({ points, match }) => points.includes(DEAL_POINTS) && match == null;
export const cardsOf = (deal, team, { matchBonus }) => deal.points[team] + (matchBy(deal) === team ? matchBonus : 0);
export const offerIn = ({ offers }, facts) => offers.find(({ value }) => value === String(facts.row ?? facts.mode));
export const featsOf = ({ standing }, team) => standing.feats.filter(([earner]) => earner === team).map(([, feat]) => feat);
export const strokesFor = ({ figures }, feats) => sum(feats.map((feat) => figures.strokes[feat]));
export const cardPoints = ({ words }, { match, points }, team) => (match && points[team] ? words.aMatch : points[team]);
