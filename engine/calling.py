"""Card play with Weis and Stöck, and what each seat may know of them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any

from engine.cards import Cards
from engine.modes import Mode
from engine.play import CardPlay, TrickView
from engine.seats import round_from
from engine.tricks import Trick
from engine.weis import Weis, holds_stoeck, stoeck_cards


def stoeck_holder_of(hands: tuple[Cards, ...], mode: Mode) -> int | None:
    return next((seat for seat, hand in enumerate(hands) if holds_stoeck(hand, mode)), None)


def best_caller(called: Sequence[Weis | None], trick: Trick) -> int | None:
    """Returns the seat that called the best Weis. Of equal Weis, the earlier in the trick wins."""
    seats = round_from(trick.leader, trick.seats)
    keys = {seat: weis.sort_key(trick.mode) for seat in seats if (weis := called[seat])}
    return max(keys, key=keys.__getitem__, default=None)


@dataclass(frozen=True, slots=True, kw_only=True)
class StoeckPlay(CardPlay):
    stoeck_holder: int | None = None

    @property
    def stoeck_announced(self) -> bool:
        if self.stoeck_holder is None:
            return False
        return not any(card in self.hands[self.stoeck_holder] for card in stoeck_cards(self.mode))


@dataclass(frozen=True, slots=True, kw_only=True)
class WeisPlay(StoeckPlay):
    weis: tuple[tuple[Weis, ...], ...]

    @property
    def best_weis_seat(self) -> int | None:
        """The seat with the best Weis, once the first trick is taken."""
        if not self.taken:
            return None
        return best_caller([weis[0] if weis else None for weis in self.weis], self.taken[0])

    def weis_fields(self, seat: int | None, scorers: Container[int | None]) -> dict[str, Any]:
        """Returns a `WeisView`'s Weis fields. `scorers` are the seats whose Weis is shown."""
        heard = range(len(self.hands)) if self.taken else [caller for caller, _ in self.trick.plays]
        return {
            "own_weis": () if seat is None else self.weis[seat],
            "weis_calls": tuple(
                [
                    (weis[0].points if weis else 0) if at in heard else None
                    for at, weis in enumerate(self.weis)
                ]
            ),
            "weis_shown": tuple([weis if at in scorers else () for at, weis in enumerate(self.weis)]),
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class WeisView(TrickView):
    own_weis: tuple[Weis, ...] = ()
    weis_calls: tuple[int | None, ...] = (None,) * 4
    """The points of each seat's best Weis, 0 for none; None before its first card, or with Weis off."""
    weis_shown: tuple[tuple[Weis, ...], ...] = ((),) * 4
    stoeck_by: int | None = None
