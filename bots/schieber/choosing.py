"""Estimates a hand's value in each mode, as the lead in points that its team can expect from the deal."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import takewhile
from random import Random
from statistics import fmean

from engine.cards import PACK, Card, Cards, Rank, Suit
from engine.games.schieber import SCHIEBE, Rules, SchieberView
from engine.games.schieber.rules import CALLS, TRICKS
from engine.modes import Mode
from engine.turning import PLAIN_CALLS, Call, Turning
from engine.weis import STOECK_POINTS, holds_stoeck, total

# `python -m bots.training.fit_choosing` prints these figures.
# What each card adds to the lead, from the strongest of its suit to the weakest.
TRUMP_WORTH = (86, 54, 42, 36, 35, 35, 30, 29, 28)
SIDE_WORTH = (17, 9, 2, 0, 0, 0, 0, 0, 0)
NO_TRUMP_WORTH = (-5, 10, 7, 4, 0, 0, 0, 0, 0)
# Without trumps, added for each card of an unbroken run from the top, and each card of such a suit.
# The top card always gets both, which makes up for its own worth.
BOCK_WORTH, LENGTH_WORTH = 14, 8
TRUMP_BASE, NO_TRUMP_BASE = -132, -59
TURNING_WORTH = {Turning.SLALOM: (-114.33, 1.1, 0.58, 1.24), Turning.GUSCHTI: (-97.77, 1.53, 0.51, 0.05)}
"""An intercept, and weights for the hand's value in the first, the second and the weaker direction."""
PUSH_LEAD = {"simple": 53, "classic": 97}
"""What the partner's choice brings on average, multiplier included."""
SLALOM_GAIN, FOURFOLD_GAIN = {"simple": 4, "classic": 29}, 8
"""What these house rules add to that."""
SAMPLE_HANDS = 400


@cache
def suit_worth(mode: Mode, suit: Suit, ranks: frozenset[Rank]) -> int:
    ranking = mode.ranking(suit)
    if mode.trump:
        worths = TRUMP_WORTH if suit == mode.trump else SIDE_WORTH
        return _sum_held(worths, ranking, ranks)
    boecke = len(list(takewhile(ranks.__contains__, ranking)))
    running = BOCK_WORTH * boecke + LENGTH_WORTH * len(ranks) if boecke else 0
    return _sum_held(NO_TRUMP_WORTH, ranking, ranks) + running


def _sum_held(worths: tuple[int, ...], ranking: tuple[Rank, ...], ranks: Collection[Rank]) -> int:
    return sum(worth for worth, rank in zip(worths, ranking, strict=True) if rank in ranks)


def count_boecke(hand: Cards, mode: Mode) -> int:
    """Returns how many of the hand's cards run unbroken from the top of their suit."""
    from_the_top = ([Card(suit, rank) for rank in mode.ranking(suit)] for suit in Suit)
    return sum(len(list(takewhile(hand.__contains__, cards))) for cards in from_the_top)


def base_lead(mode: Mode) -> int:
    return TRUMP_BASE if mode.trump else NO_TRUMP_BASE


def weis_leads(hand: Cards, rules: Rules) -> dict[Mode, int]:
    """Returns what the hand's Weis and Stöck add in each mode. A Weis of 20 is beaten as often as not."""
    if not rules.with_weis:
        return dict.fromkeys(Mode, 0)
    weis = total(rules.weis_in(hand, Mode.OBENABE))
    expected = weis if weis > 20 else weis // 2
    return {mode: expected + STOECK_POINTS * holds_stoeck(hand, mode) for mode in Mode}


def hand_leads(hand: Cards, calls: Iterable[Call]) -> dict[Call, int]:
    """Returns what the cards alone promise under each call, before any multiplier."""
    holdings = {suit: frozenset(card.rank for card in hand if card.suit == suit) for suit in Suit}
    worths = {mode: sum(suit_worth(mode, suit, ranks) for suit, ranks in holdings.items()) for mode in Mode}

    def lead(call: Call) -> int:
        first = worths[call.mode]
        if call.turning is None:
            return base_lead(call.mode) + first
        second = worths[Mode.OBENABE] + worths[Mode.UNDEUFE] - first
        base, of_first, of_second, of_weaker = TURNING_WORTH[call.turning]
        return round(base + of_first * first + of_second * second + of_weaker * min(first, second))

    return {call: lead(call) for call in calls}


def slalom_gain(rules: Rules) -> int:
    return 0 if rules.factors else SLALOM_GAIN[_scoring(rules)] * rules.slalom


def usual_multiplier(rules: Rules) -> float:
    """Returns the mean multiplier of the modes that can be called. Slalom would hardly change it."""
    calls = rules.calls if rules.factors else PLAIN_CALLS
    return fmean(rules.multiplier(*call) for call in calls)


def push_lead(rules: Rules) -> int:
    """Returns what the partner's choice brings on average, multiplier included."""
    if rules.factors:
        return round(PUSH_LEAD["simple"] * _mean_best_lead(rules) / _mean_best_lead(Rules(scoring="simple")))
    fourfold = FOURFOLD_GAIN * (rules.undeufe_fourfold and rules.multiplied)
    return PUSH_LEAD[_scoring(rules)] + slalom_gain(rules) + fourfold


@lru_cache(maxsize=256)
def _mean_best_lead(rules: Rules) -> float:
    """Returns the mean best lead over a fixed sample of hands, since no fit covers custom factors."""
    multipliers = {call: rules.multiplier(*call) for call in rules.calls}
    return fmean(max(leads[call] * times for call, times in multipliers.items()) for leads in _sample_leads())


@cache
def _sample_leads() -> list[dict[Call, int]]:
    rng = Random(0)
    return [hand_leads(tuple(rng.sample(PACK, TRICKS)), CALLS.values()) for _ in range(SAMPLE_HANDS)]


def _scoring(rules: Rules) -> str:
    return "classic" if rules.multiplied else "simple"


def expected_leads(view: SchieberView) -> dict[str, int]:
    """Returns each legal choice with the lead that it promises on the slate."""
    rules, weis = view.rules, weis_leads(view.hand, view.rules)
    leads = {
        call.action: (lead + weis[call.mode]) * rules.multiplier(*call)
        for call, lead in hand_leads(view.hand, rules.calls).items()
    }
    if SCHIEBE in view.legal:
        leads[SCHIEBE] = push_lead(rules) + weis[Mode.OBENABE] * int(usual_multiplier(rules))
    return leads
