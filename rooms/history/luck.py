"""Compares the cards that a player was dealt with what chance predicts."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from engine import chance
from engine.cards import Cards, Rank, card
from engine.modes import BUUR, Mode
from engine.weis import find_weis
from rooms.core import lineup
from rooms.core.policy import kinds_where
from rooms.models import Action, Player

NEWEST_DEALS = 1000


class CardCount(NamedTuple):
    got: int
    expected: float
    variance: float

    @property
    def usual(self) -> tuple[int, int]:
        """The range that about 95% of players fall into by chance."""
        reach = 1.96 * sqrt(self.variance)
        return max(0, floor(self.expected - reach)), ceil(self.expected + reach)


class Luck(NamedTuple):
    deals: int
    buurs: CardCount
    """Every Under, since which of them becomes the Buur is chosen, not dealt."""
    aces: CardCount
    weis: CardCount
    """Hands with at least one."""


def luck_of_hands(hands: list[Cards]) -> Luck:
    deals, weis = len(hands), chance.chance_of_weis()

    def of_rank(rank: Rank) -> CardCount:
        got = sum(held.rank == rank for hand in hands for held in hand)
        return CardCount(got, deals * chance.OF_A_RANK, deals * chance.OF_A_RANK_VARIANCE)

    with_weis = sum(bool(find_weis(hand, Mode.OBENABE)) for hand in hands)
    return Luck(
        deals, of_rank(BUUR), of_rank(Rank.ACE), CardCount(with_weis, deals * weis, deals * weis * (1 - weis))
    )


def luck_of(player: Player | None) -> Luck | None:
    """Returns the luck of the hands that the server dealt to the player in finished Schieber matches."""
    if player is None:
        return None
    participants = player.participations.filter(
        match__game="schieber",
        match__finished_at__isnull=False,
        match__sealed=False,
        match__taken_back=False,
        match__played_in__kind__in=kinds_where(
            lambda policy: not (policy.is_practice or policy.played_on_device)
        ),
    )
    dealt = (
        Action.objects.filter(match__in=participants.values("match"), by=Action.By.DEALER)
        .annotate(seat=Subquery(participants.filter(match=OuterRef("match")).values("seat")))
        .annotate(stints=Subquery(participants.filter(match=OuterRef("match")).values("stints")))
        .order_by("-pk")
    )
    hands = [
        tuple(map(card, step["hands"][seat]))
        for seq, step, seat, stints in dealt.values_list("seq", "step", "seat", "stints")[:NEWEST_DEALS]
        if lineup.played_during(stints, range(seq, seq + 1))
    ]
    return luck_of_hands(hands) if hands else None
