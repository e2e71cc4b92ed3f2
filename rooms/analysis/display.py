"""Works out what the board's page shows for a line."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from bots.analysis.checks import Impossible, check_move, possible_holders
from bots.analysis.deal import view_of
from bots.analysis.position import ME, NO_WEIS, OTHERS, PARTNER, Position
from engine.cards import Card, Rank
from engine.games.schieber import SCHIEBE, SchieberView
from engine.games.schieber.rules import CALLS, SEATS, TEAMS
from engine.turning import Call
from rooms.analysis.answers import Answer
from rooms.analysis.lines import Line
from rooms.analysis.verdicts import verdict_on
from rooms.analysis.words import names_under, places_under
from rooms.presenters.building_blocks import signed
from rooms.presenters.hand import SUIT_ORDER, sorted_hand
from rooms.presenters.marked_hand import marked_hand

PACK_AS_LAID_OUT = tuple(Card(suit, rank) for suit in SUIT_ORDER for rank in Rank)
ARROWS = {"left": "◂", "top": "▴", "right": "▸"}
LONGEST_FIGURE = 4


class Place(NamedTuple):
    """One seat on the mat."""

    place: str
    name: str
    card: Card | None
    takes: bool
    to_act: bool
    chose: bool
    weis: int | None
    stoeck: bool


class Share(NamedTuple):
    """A seat's chance to hold a card, and where that starts in the card's bar, in percent."""

    place: str
    name: str
    start: float
    percent: float

    @property
    def arrow(self) -> str:
        return ARROWS[self.place]


class PackCard(NamedTuple):
    card: Card
    gone: bool = False
    """In the player's hand, or played."""
    possible: bool = True
    next_in_line: bool = False
    shares: tuple[Share, ...] = ()

    @property
    def likeliest(self) -> Share:
        return max(self.shares, key=lambda share: share.percent)


class Link(NamedTuple):
    label: str
    path: str
    current: bool = False


class PlayedCard(NamedTuple):
    card: Card
    name: str
    path: str
    """That of the position before it."""
    mine: bool
    takes: bool
    current: bool


def picking_context(line: Line) -> dict[str, Any]:
    hand = line.whole.hand
    return {
        "hand": marked_hand(sorted_hand(hand, None), {}),
        "pack": [PackCard(card, gone=card in hand) for card in PACK_AS_LAID_OUT],
    }


def board_context(line: Line, view: SchieberView, answer: Answer | None, deck: str) -> dict[str, Any]:
    appraisal = answer and answer.appraisal
    verdict = verdict_on(view, appraisal, deck) if appraisal else None
    rows = verdict.rows if verdict and view.trick else []
    figures = {
        row.option.action: signed(row.option.worth) if row.win_percent is None else f"{row.win_percent}%"
        for row in rows
    }
    hand = marked_hand(
        sorted_hand(view.hand, view.mode),
        {code: figure for code, figure in figures.items() if len(figure) <= LONGEST_FIGURE},
        better=[row.option.action for row in verdict.as_good] if verdict else (),
        chosen=line.next_move,
        legal=view.legal if view.trick and view.legal else None,
    )
    context = {
        "view": view,
        "hand": hand,
        "answer": answer,
        "verdict": verdict,
        "prompt": _prompt(view),
        "back": line.step and line.at(line.step - 1).path,
        "forward": line.next_move and line.at(line.step + 1).path,
    }
    if view.trick is None:
        return context | {"modes": _modes(view), "choosers": _choosers(line)}
    return context | {
        "places": list(_places(line.whole, view)),
        "multiplier": view.sheet[-1].multiplier,
        "gained": view.sheet[-1].gained,
        "pack": _pack(line, view, appraisal.chances() if appraisal else {}),
        "legend": _shares(view, dict.fromkeys(OTHERS, 0.0)),
        "tricks": _tricks(line),
        "choice_path": line.at(int(view.pushed)).path,
    }


def _prompt(view: SchieberView) -> str:
    if view.outcome:
        return (
            _("Your team has reached the target.")
            if view.outcome.winner == TEAMS[ME]
            else _("The opponents have reached the target.")
        )
    if view.to_act is None:
        return _("The deal is over. Step back to try another card.")
    if view.to_act == ME:
        return _("Which card did you play?") if view.trick else _("What did you choose?")
    question = _("Which card did %(name)s play?") if view.trick else _("What did %(name)s choose?")
    return question % {"name": names_under(view.rules)[view.to_act]}


def _modes(view: SchieberView) -> list[tuple[str, Call | None]]:
    actions = [call.action for call in view.rules.calls] + ([] if view.pushed else [SCHIEBE])
    return [(action, CALLS.get(action)) for action in actions]


def _choosers(line: Line) -> list[Link]:
    """Returns the ways in which a deal can begin, each as a link."""
    shown, names = line.shown, names_under(line.whole.rules)
    beginnings = [(names[seat], seat, ()) for seat in range(SEATS)] + [
        (_("Pushed to you"), PARTNER, (SCHIEBE,))
    ]
    here = (shown.forehand, shown.moves if shown.forehand == PARTNER else ())
    return [
        Link(
            label,
            Line(replace(shown, forehand=seat, moves=moves, weis=NO_WEIS), len(moves)).path,
            (seat, moves) == here,
        )
        for label, seat, moves in beginnings
    ]


def _places(position: Position, view: SchieberView) -> Iterator[Place]:
    assert view.trick is not None
    # A taken trick stays on the mat until the next card.
    trick = view.trick if view.trick.cards or not view.taken else view.taken[-1]
    cards, chooser = dict(trick.plays), (position.forehand + PARTNER * view.pushed) % SEATS
    for seat, (place, name) in enumerate(zip(places_under(view.rules), names_under(view.rules), strict=True)):
        takes = trick.complete and trick.taker == seat
        calls = view.weis_calls[seat], view.stoeck_by == seat
        yield Place(place, name, cards.get(seat), takes, seat == view.to_act, seat == chooser, *calls)


def _pack(line: Line, view: SchieberView, chances: dict[str, list[float]]) -> list[PackCard]:
    assert view.trick is not None
    tricks = (*view.taken, view.trick)
    out = set(possible_holders(line.shown, tricks)).difference(*(trick.cards for trick in tricks))

    def shown(card: Card) -> PackCard:
        if card not in out:
            return PackCard(card, gone=True, possible=False)
        if view.legal:
            known = chances.get(card.code)
            return PackCard(
                card, shares=_shares(view, dict(zip(OTHERS, known, strict=True))) if known else ()
            )
        return PackCard(
            card, possible=_is_possible(line.shown, card), next_in_line=card.code == line.next_move
        )

    return [] if view.to_act is None or not out else list(map(shown, PACK_AS_LAID_OUT))


def _is_possible(position: Position, card: Card) -> bool:
    try:
        check_move(position, card.code)
    except Impossible:
        return False
    return True


def _shares(view: SchieberView, chances: dict[int, float]) -> tuple[Share, ...]:
    places, names, shares, start = places_under(view.rules), names_under(view.rules), [], 0.0
    for place in ARROWS:
        seat = places.index(place)
        shares.append(Share(place, names[seat], start, 100 * chances[seat]))
        start += 100 * chances[seat]
    return tuple(shares)


def _tricks(line: Line) -> list[list[PlayedCard]]:
    """Returns the whole line's tricks, also those after the step that is shown."""
    whole, names = view_of(line.whole), names_under(line.whole.rules)
    first = 1 + whole.pushed
    return [
        [
            PlayedCard(
                card,
                names[seat],
                line.at(step).path,
                mine=seat == ME,
                takes=trick.complete and seat == trick.taker,
                current=step == line.step,
            )
            for step, (seat, card) in enumerate(trick.plays, first + SEATS * number)
        ]
        for number, trick in enumerate((*whole.taken, whole.trick))
        if trick and trick.cards
    ]
