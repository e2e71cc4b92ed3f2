"""One seat's view of a deal, converted to the numbers that compiled code takes."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from bots.schieber.choosing import push_lead, usual_multiplier
from bots.schieber.hard.playing_order import PLACE
from bots.schieber.hard.table import SchieberTables, new_tables
from bots.schieber.memory import declarer_of
from bots.search.bits import MODES, NOT_YET, Floats, Ints, bits_of
from bots.search.guessing import HandEvidence
from bots.search.weis import calls_of
from engine.cards import PACK, Card
from engine.games.schieber import SCHIEBE, Rules, SchieberView
from engine.games.schieber.rules import CLASSIC_MULTIPLIER, SEATS
from engine.play import MATCH_POINTS
from engine.turning import PLAIN_CALLS, TURNING_CALLS, Call

CHOICES: tuple[Call | None, ...] = (*PLAIN_CALLS, None, *chain(*TURNING_CALLS.values()))
"""The options of a seat that has to choose. None is schiebe."""
ACTIONS = tuple(call.action if call else SCHIEBE for call in CHOICES)


class DealTerms(NamedTuple):
    """How a deal differs from Schieber's, for games that play its cards but choose or count otherwise."""

    match_bonus: tuple[int, ...] = (MATCH_POINTS, MATCH_POINTS)
    """The bonus of each team."""
    offered: tuple[str, ...] = ACTIONS
    """What the declarer could choose from."""
    doubt: float = 8.0
    """The softmax temperature: a choice that looks this many points worse is e times less likely."""
    evidence: HandEvidence | None = None
    """What an auction told of the hands. It takes the place of reading the declarer's choice."""
    worth: Callable[[Ints], Floats] | None = None
    """Turns both teams' points in simulated deals into their value to our team, in place of the lead."""


class Observation(NamedTuple):
    seat: int
    hand: int
    """The seat's nine dealt cards, in pack order."""
    chooser: int
    declarer: int
    mode: int
    multipliers: Ints
    """Each plain mode's. One that cannot be called has the usual one, so that it leaves their mean alone."""
    trained_multipliers: Ints
    """The networks know Classic and Simple. These are the multipliers that come closest among those."""
    push_scale: float
    """What turns the choosing network's lead for schiebe into the one at this table."""
    weis_calls: Ints
    shown: Ints
    """The cards of the Weis that each seat showed, in pack order."""
    played: Ints
    """The cards so far, each in playing order."""
    terms: DealTerms

    def place(self, card: Card) -> int:
        return int(PLACE[self.mode, PACK.index(card)])

    def tables(self, deals: Ints, mode: Ints | int, declarer: Ints | int) -> SchieberTables:
        multiplier = self.trained_multipliers[mode] * (self.trained_multipliers.max() > 1)
        return new_tables(deals, mode, self.chooser, declarer, multiplier, self.shown)


@lru_cache(maxsize=256)
def _stakes_under(rules: Rules) -> tuple[Ints, Ints, float]:
    """Returns an observation's `multipliers`, `trained_multipliers` and `push_scale`."""
    usual, most = round(usual_multiplier(rules)), max(CLASSIC_MULTIPLIER.values())
    real = np.array([rules.multiplier(mode) if Call(mode) in rules.calls else usual for mode in MODES])
    trained = np.minimum(np.rint(real / real.min()), most).astype(np.int64)
    if not rules.factors:
        return real, trained, 1.0
    like_classic = trained.max() > 1
    if like_classic:
        trained = np.where([bool(mode.trump) for mode in MODES], np.minimum(trained, most - 1), most)
    known = Rules(scoring="classic" if like_classic else "simple")
    return real, trained, push_lead(rules) / push_lead(known) * usual_multiplier(known) / float(real.mean())


def _terms_of(rules: Rules) -> DealTerms:
    bonus = MATCH_POINTS * rules.with_match_bonus
    return DealTerms((bonus, bonus), offered=(SCHIEBE, *(call.action for call in rules.calls)))


def observe(view: SchieberView, terms: DealTerms | None = None) -> Observation:
    assert view.seat is not None
    assert view.chooser is not None
    plays = [play for trick in (*view.taken, view.trick) for play in trick.plays] if view.trick else []
    mode = MODES.index(view.mode) if view.mode else NOT_YET
    shown = np.zeros(SEATS, np.int64)
    for seat, all_weis in enumerate(view.weis_shown):
        shown[seat] = bits_of({card for weis in all_weis for card in weis.cards})
    multipliers, trained_multipliers, push_scale = _stakes_under(view.rules)
    return Observation(
        seat=view.seat,
        hand=bits_of((*view.hand, *(card for seat, card in plays if seat == view.seat))),
        chooser=view.chooser,
        declarer=declarer_of(view),
        mode=mode,
        multipliers=multipliers,
        trained_multipliers=trained_multipliers,
        push_scale=push_scale,
        weis_calls=calls_of(view.weis_calls),
        shown=shown,
        played=np.array([PLACE[mode, PACK.index(card)] for _, card in plays], dtype=np.int64),
        terms=terms or _terms_of(view.rules),
    )
