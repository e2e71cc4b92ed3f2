"""Weis and Stöck: the combinations in a dealt hand that score."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby

from engine.cards import Card, Cards, Rank, Suit
from engine.modes import Mode

RUN_POINTS = {3: 20, 4: 50, 5: 100, 6: 150, 7: 200, 8: 250, 9: 300}
FOUR_POINTS = {Rank.UNDER: 200, Rank.NINE: 150, Rank.ACE: 100, Rank.KING: 100, Rank.OBER: 100, Rank.TEN: 100}
LOW_FOUR_POINTS = dict.fromkeys((Rank.SIX, Rank.SEVEN, Rank.EIGHT), 100)
STOECK_POINTS = 20


@dataclass(frozen=True, slots=True)
class Weis:
    points: int
    cards: Cards

    @property
    def is_run(self) -> bool:
        return self.cards[0].suit == self.cards[1].suit

    def sort_key(self, mode: Mode) -> tuple[int, int, int, bool]:
        """Returns a sort key: points, then length, then rank (low in Undeufe), then being trump."""
        top = self.cards[-1]
        height = -top.rank if mode is Mode.UNDEUFE else top.rank
        return self.points, len(self.cards), height, self.is_run and top.suit == mode.trump


# Cached, because every consumer at a table follows the match for itself.
@lru_cache(maxsize=1024)
def find_weis(
    hand: Cards, mode: Mode, *, kreuzweis: bool = False, low_fours: bool = False
) -> tuple[Weis, ...]:
    """Returns the hand's Weis, best first, split for the highest total. Only Kreuzweis reuses cards."""
    fours = list(fours_in(hand, FOUR_POINTS | LOW_FOUR_POINTS if low_fours else FOUR_POINTS))
    splits = [
        sorted(
            (*kept, *runs_in(hand, beside=() if kreuzweis else kept)),
            key=lambda weis: weis.sort_key(mode),
            reverse=True,
        )
        for count in range(len(fours) + 1)
        for kept in combinations(fours, count)
    ]
    return tuple(max(splits, key=lambda split: (total(split), [weis.sort_key(mode) for weis in split])))


def total(weis: list[Weis] | tuple[Weis, ...]) -> int:
    return sum(one.points for one in weis)


def stoeck_cards(mode: Mode) -> Cards:
    return (Card(mode.trump, Rank.OBER), Card(mode.trump, Rank.KING)) if mode.trump else ()


def holds_stoeck(hand: Cards, mode: Mode) -> bool:
    return mode.trump is not None and all(card in hand for card in stoeck_cards(mode))


def fours_in(hand: Cards, worths: dict[Rank, int]) -> Iterator[Weis]:
    for rank, points in worths.items():
        if sum(card.rank == rank for card in hand) == len(Suit):
            yield Weis(points, tuple(Card(suit, rank) for suit in Suit))


def runs_in(hand: Cards, *, beside: tuple[Weis, ...] = ()) -> Iterator[Weis]:
    """Yields the whole runs among the cards that are in no Weis of `beside`."""
    free = sorted(set(hand).difference(*(weis.cards for weis in beside)))
    # Along a run, rank and position rise together, so their difference stays the same.
    for _, group in groupby(enumerate(free), key=lambda item: (item[1].suit, item[1].rank - item[0])):
        run = tuple(card for _, card in group)
        if len(run) in RUN_POINTS:
            yield Weis(RUN_POINTS[len(run)], run)
