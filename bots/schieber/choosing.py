"""What a hand is worth in each mode, as the lead in points that its team can expect from the deal."""

from collections.abc import Collection
from functools import cache
from itertools import takewhile

from engine.cards import Cards, Rank, Suit
from engine.games.schieber import SCHIEBE, Rules, SchieberView
from engine.modes import Mode
from engine.weis import STOECK_POINTS, find_weis, holds_stoeck, total

# What each card adds to the lead, from the strongest of its suit to the weakest; fitted to simulated deals.
TRUMP_WORTH = (86, 53, 41, 33, 32, 31, 31, 31, 31)
SIDE_WORTH = (22, 10, 3, 1, 0, 0, 0, 0, 0)
NO_TRUMP_WORTH = (20, 13, 4, 3, 0, 0, 0, 0, 0)
# Without trumps, added for each card of an unbroken run from the top, and each card of such a suit.
BOCK_WORTH, LENGTH_WORTH = 10, 3
TRUMP_BASE, NO_TRUMP_BASE = -137, -68
PUSH_LEAD = {"simple": 48, "classic": 92}
"""What the partner's choice brings on average, multiplier included."""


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


def base_lead(mode: Mode) -> int:
    return TRUMP_BASE if mode.trump else NO_TRUMP_BASE


def weis_leads(hand: Cards, rules: Rules) -> dict[Mode, int]:
    """What the hand's Weis and Stöck add in each mode. A Weis of 20 is beaten as often as not."""
    if not rules.with_weis:
        return dict.fromkeys(Mode, 0)
    weis = total(find_weis(hand, Mode.OBENABE))
    expected = weis if weis > 20 else weis // 2
    return {mode: expected + STOECK_POINTS * holds_stoeck(hand, mode) for mode in Mode}


def expected_leads(view: SchieberView) -> dict[str, int]:
    """Each legal choice with the lead that it promises on the slate."""
    holdings = {suit: frozenset(card.rank for card in view.hand if card.suit == suit) for suit in Suit}
    weis = weis_leads(view.hand, view.rules)
    leads = {}
    for mode in Mode:
        lead = base_lead(mode) + sum(suit_worth(mode, suit, ranks) for suit, ranks in holdings.items())
        leads[mode.value] = (lead + weis[mode]) * view.rules.multiplier(mode)
    if SCHIEBE in view.legal:
        usual_multiplier = sum(map(view.rules.multiplier, Mode)) // len(Mode)
        leads[SCHIEBE] = PUSH_LEAD[view.rules.scoring] + weis[Mode.OBENABE] * usual_multiplier
    return leads
