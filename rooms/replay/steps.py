"""Data for stepping through a finished deal: each item once, with the steps at which it is visible."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar, cast

from django.utils.translation import gettext as _

from engine.calling import WeisView
from engine.cards import Card
from engine.play import TrickView
from engine.seats import round_from
from engine.turning import Call
from rooms.core.records import PlayedDeal
from rooms.presenters.building_blocks import signed
from rooms.presenters.card_names import call_name
from rooms.presenters.marked_hand import MarkedCard, marked_hand
from rooms.presenters.pacing import trick_on_show
from rooms.presenters.presenter import Presenter
from rooms.replay.reading import Decision
from rooms.replay.words import action_sentence

T = TypeVar("T")


class CardAtSteps(NamedTuple):
    card: Card
    steps: str
    """Space-separated step numbers. Step n is the state after n actions."""
    marked: str = ""
    """For a played card, the step at which it wins the trick. In a hand, those at which it was better."""


class SeatRow(NamedTuple):
    seat: int
    name: str
    hand: list[CardAtSteps]
    played: list[CardAtSteps]
    to_act: str


def views_of(deal: PlayedDeal, seat: int | None) -> list[TrickView]:
    return [cast(TrickView, game.view(seat)) for game in deal.moments]


def _space_separated(steps: list[int]) -> str:
    return " ".join(map(str, steps))


def _called_before_play(views: list[TrickView]) -> bool:
    """True if the mode was known before the first trick. In Molotow it is not, and must not show early."""
    return all(view.call == views[-1].call for view in views if view.trick)


def _with_steps(deal: PlayedDeal, shown_in: Callable[[TrickView], Iterable[T | None]]) -> list[tuple[T, str]]:
    """Returns each thing that the open table shows, with the steps at which it does. Skips empty ones."""
    steps = defaultdict[T, list[int]](list)
    for step, view in enumerate(views_of(deal, None)):
        for shown in filter(None, shown_in(view)):
            steps[shown].append(step)
    return [(shown, _space_separated(held)) for shown, held in steps.items()]


def calls_of(deal: PlayedDeal) -> list[tuple[Call, str]]:
    """Returns each mode of the deal, with the steps at which it applies."""
    return _with_steps(deal, lambda view: [view.call])


def contracts_of(deal: PlayedDeal, presenter: Presenter, names: list[str]) -> list[tuple[str, str]]:
    """Returns what the deal is played for, with the steps at which that is settled."""
    return _with_steps(deal, lambda view: [presenter.contract_in_words(view, names)])


def open_cards_of(deal: PlayedDeal, presenter: Presenter) -> list[CardAtSteps]:
    """Returns the cards that lie face up on the mat, such as an upcard."""
    return [CardAtSteps(card, steps) for card, steps in _with_steps(deal, presenter.open_cards)]


def rows_of(
    deal: PlayedDeal, presenter: Presenter, names: list[str], first: int, decisions: Sequence[Decision]
) -> Iterator[SeatRow]:
    better = defaultdict[str, list[int]](list)
    for decision in decisions:
        better[decision.best.action] += [decision.step] * decision.mistake
    for seat in round_from(first, len(names)):
        held, played, takes = (defaultdict[Card, list[int]](list) for _each in range(3))
        views = views_of(deal, seat)
        for step, view in enumerate(views):
            for card in view.hand:
                held[card].append(step)
            trick = trick_on_show(view)
            if trick and (card_played := dict(trick.plays).get(seat)):
                played[card_played].append(step)
                takes[card_played] += [step] * (trick.complete and trick.taker == seat)
        order = presenter.in_order(tuple(held), views[-1] if _called_before_play(views) else views[0])
        yield SeatRow(
            seat,
            names[seat],
            [
                CardAtSteps(card, _space_separated(held[card]), _space_separated(better[card.code]))
                for card in order
            ],
            [
                CardAtSteps(card, _space_separated(steps), _space_separated(takes[card]))
                for card, steps in played.items()
            ],
            _space_separated([step for step, view in enumerate(views) if view.to_act == seat]),
        )


def marked_hand_at(deal: PlayedDeal, presenter: Presenter, decision: Decision) -> list[MarkedCard]:
    """Returns the hand with each legal card's expected lead, or nothing if no card was being chosen."""
    if not decision.trick:
        return []
    view = cast(TrickView, deal.moments[decision.step].view(decision.seat))
    return marked_hand(
        presenter.in_order(view.hand, view),
        {option.action: signed(option.lead) for option in decision.options},
        better=[decision.best.action],
        chosen=decision.made.action,
        legal=view.legal,
    )


def captions_of(deal: PlayedDeal, names: list[str], deck: str) -> Iterator[str]:
    """Yields a sentence for each step that says what has just happened."""
    views = views_of(deal, None)
    yield _("The cards are dealt.")
    for action, before, after in zip(deal.actions, views, views[1:], strict=False):
        assert before.to_act is not None
        name = names[before.to_act]
        caption = action_sentence(name, action, deck, in_a_trick=before.trick is not None)
        if before.call and after.call and before.call != after.call:
            caption += " " + _("That makes %(suit)s trump.") % {"suit": call_name(after.call, deck)}
        if isinstance(before, WeisView) and isinstance(after, WeisView):
            caption = " ".join([caption, *_announcements(before, after, names)])
        if len(after.taken) > len(before.taken):
            caption += " " + _("%(name)s takes the trick.") % {"name": names[after.taken[-1].taker]}
        yield caption


def _announcements(before: WeisView, after: WeisView, names: list[str]) -> Iterator[str]:
    if after.stoeck_by is not None and before.stoeck_by is None:
        yield _("%(name)s has Stöck.") % {"name": names[after.stoeck_by]}
    for name, earlier, shown in zip(names, before.weis_shown, after.weis_shown, strict=False):
        if points := sum(weis.points for weis in shown[len(earlier) :]):
            yield _("%(name)s shows %(points)d in Weis.") % {"name": name, "points": points}
