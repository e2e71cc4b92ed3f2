"""Compares a deal's result with its par. Gains are team 0's, in points of lead without the multiplier."""

from typing import NamedTuple

import numpy as np

from bots.schieber.choosing import usual_multiplier
from bots.schieber.winning import USUAL_DEAL, favour
from engine.game import Json
from engine.games.schieber import Rules, Schieber
from engine.games.schieber.rules import SEATS, team_of
from engine.modes import Mode
from engine.play import DEAL_POINTS, MATCH_POINTS
from engine.weis import STOECK_POINTS, holds_stoeck, total

PAR_VERSION = 2
"""Increase this whenever the same deal would get another par."""
NOISE = {"simple": 56.0, "classic": 69.0}
"""The standard deviation of a gain."""


class Par(NamedTuple):
    lead: float
    """Team 0's mean lead in the deal, on the slate, when reference players hold the cards."""
    multiplier: float
    """The usual one under the match's scoring."""
    noise: float
    tilt: float = 0.0
    """Skill shows more with good cards: team 0's counts 1 + tilt times, and team 1's 1 - tilt."""
    chance: float = 0.0
    """In a deal that can end the match, team 0's mean chance of winning it."""
    worth_of_the_match: float = 0.0
    """The points that the whole of that chance counts for; 0 in any other deal."""
    leverage: float = 1.0
    """How much of a difference in skill shows in the gain: little in a match that is as good as decided."""


def can_be_rated(game_name: str, rules: Json) -> bool:
    """True for plain Classic or Simple, with any target and Weis: the anchors were measured there."""
    if game_name != Schieber.name:
        return False
    given = Rules.parse(rules)
    return given == Rules(scoring=given.scoring, target=given.target, weis=given.weis)


def most_to_gain(dealt: Schieber, team: int) -> int:
    """Returns an upper bound on the points that the team can score in this deal."""
    rules, hands = dealt.rules, [dealt.view(seat).hand for seat in range(SEATS) if team_of(seat) == team]

    def called(mode: Mode) -> int:
        stoeck = rules.with_weis and any(holds_stoeck(hand, mode) for hand in hands)
        return sum(total(rules.weis_in(hand, mode)) for hand in hands) + STOECK_POINTS * stoeck

    return max((DEAL_POINTS + MATCH_POINTS + called(mode)) * rules.multiplier(mode) for mode in Mode)


def can_end_the_match(dealt: Schieber) -> bool:
    return any(dealt.score[team] + most_to_gain(dealt, team) >= dealt.rules.target for team in (0, 1))


def gain_over(par: Par, after: Schieber) -> float:
    line = after.sheet[-1]
    if par.worth_of_the_match:
        return par.worth_of_the_match * (_chance_of_winning(after) - par.chance)
    return (line.gained[0] - line.gained[1] - par.lead) / par.multiplier


def gain_if_forfeited(par: Par, dealt: Schieber, team: int) -> float:
    """Returns the gain if this team forfeits, which is at least as bad for it as any played result."""
    sign = 1 if team else -1
    worst = sign * (sign * most_to_gain(dealt, 1 - team) - par.lead) / par.multiplier
    # Where the match is lost anyway, walking out must still cost something.
    return sign * max(worst, par.worth_of_the_match * abs(team - par.chance), par.noise)


def on_the_slate(par: Par, gain: float) -> float:
    return gain * par.multiplier


def _chance_of_winning(after: Schieber) -> float:
    if after.winners:
        return float(0 in after.winners)
    short, usual = after.rules.target - np.array([after.score]), USUAL_DEAL * usual_multiplier(after.rules)
    return (1 + float(favour(short, after.sheet[-1].chooser, usual)[0])) / 2
