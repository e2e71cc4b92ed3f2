"""What one seat may know of a Schmaus match."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.cards import Card
from engine.games.schieber.scoring import Outcome, Source
from engine.games.schieber.view import TeamView
from engine.games.schmaus.deal import Playing, Robbery
from engine.games.schmaus.rules import SEATS, TRICKS_WITH_STOCK, Rules, trump_six
from engine.games.schmaus.tricks import SchmausTrick
from engine.weis import Weis


@dataclass(frozen=True, slots=True)
class WeisHeard:
    """What the table knows of one trick's Weis."""

    calls: tuple[int | None, ...]
    """The points that each seat called, 0 for none; None before its card."""
    scorer: int | None = None
    shown: Weis | None = None
    """The Weis that scored."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SchmausView(TeamView):
    """One seat's view. Each player is a team of one, so `score`, `winners` and the sheet are by seat."""

    rules: Rules
    cards_held: tuple[int, ...] = (0,) * SEATS
    trick: SchmausTrick | None = None
    taken: tuple[SchmausTrick, ...] = ()
    forehand: int | None = None
    stock_size: int = 0
    """The cards left to draw, the upcard included."""
    turned_up: Card | None = None
    """The card that set trump."""
    robbery: Robbery | None = None
    drawn: Card | None = None
    """The card that the viewer has drawn, until they next play."""
    own_stoeck: bool = False
    """True if the viewer has held both Stöck cards at one time."""
    own_weis: tuple[Weis, ...] = ()
    """The one Weis that the viewer would call with their next card, if any."""
    weis_calls: tuple[int | None, ...] = (None,) * SEATS
    """The calls in the open trick or, while that is empty, in the one just taken."""
    weis_shown: tuple[tuple[Weis, ...], ...] = ((),) * SEATS
    """All that each seat has scored in this deal, oldest first."""
    weis_heard: tuple[WeisHeard, ...] = ()
    """One for each of the first nine tricks that has a card."""

    @property
    def upcard(self) -> Card | None:
        """The card that lies face up under the stock now."""
        if not (self.stock_size and self.turned_up):
            return None
        return trump_six(self.turned_up) if self.robbery else self.turned_up

    @property
    def must_follow(self) -> bool:
        return self.trick is not None and self.trick.must_follow


def deal_fields(deal: Playing, seat: int | None, outcome: Outcome | None) -> dict[str, Any]:
    """Returns the view's fields for the stock, Weis and Stöck."""
    heard = tuple(_heard(deal, outcome))
    latest = heard and len(deal.taken) + bool(deal.trick.cards) <= TRICKS_WITH_STOCK
    fields = {
        "forehand": deal.forehand,
        "stock_size": len(deal.stock),
        "turned_up": deal.turned_up,
        "robbery": deal.robbery,
        "stoeck_by": deal.stoeck_holder if deal.stoeck_announced else None,
        "weis_heard": heard,
        "weis_calls": heard[-1].calls if latest else (None,) * SEATS,
        "weis_shown": tuple(tuple(one.shown for one in heard if one.scorer == at) for at in range(SEATS)),
    }
    if seat is None:
        return fields
    has_played = deal.trick.cards and deal.trick.leader == seat
    own_weis = None if outcome or has_played else deal.open_weis(seat)
    return fields | {
        "drawn": deal.drawn[seat] if deal.drawn[seat] in deal.hands[seat] else None,
        "own_stoeck": deal.stoeck_holder == seat,
        "own_weis": (own_weis,) if own_weis else (),
    }


def _heard(deal: Playing, outcome: Outcome | None) -> Iterator[WeisHeard]:
    ended_by_stoeck = outcome is not None and outcome.decided_by is Source.STOECK
    for number, one in enumerate(deal.weis_rounds, 1):
        played = range(SEATS) if number <= len(deal.taken) else [deal.trick.leader]
        calls = tuple(
            (weis.points if weis else 0) if at in played else None for at, weis in enumerate(one.called)
        )
        # Stöck comes before Wys, so the Weis of the trick in which a Stöck wins is not counted.
        counted = not (ended_by_stoeck and number == len(deal.taken))
        yield WeisHeard(calls, one.scorer, one.scored) if counted else WeisHeard(calls)
