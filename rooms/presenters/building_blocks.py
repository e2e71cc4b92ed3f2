"""Small reusable regions, from which each game's presenter builds its table."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.cards import Card, Cards
from engine.modes import Mode
from engine.turning import Call
from rooms.common.regions import Region, region

Cell = str | int | Region | tuple[Region, ...]
NOTHING = region("presenters/blocks#nothing")


def words(text: Cell, kind: str = "") -> Region:
    """Returns a piece of text with the CSS class `kind`."""
    return region("presenters/blocks#words", kind=kind).filled(text=text)


def paragraph(text: Cell) -> Region:
    return region("presenters/blocks#paragraph").filled(text=text)


def call(text: str | Region, kind: str = "") -> Region:
    """Returns a speech bubble for something that a seat has announced."""
    return words(text, f"call {kind}".strip())


def named(mode: Mode | Call, multiplier: int = 1, *, sign: bool = False) -> Region:
    """Returns a mode's name, or with `sign` its symbol, and its multiplier."""
    shown = mode if isinstance(mode, Call) else Call(mode)
    return region("presenters/blocks#named", call=shown, multiplier=multiplier, sign=sign)


def face_up(cards: Cards, caption: str, *, backs: int = 0) -> Region:
    """Returns the cards that lie face up on the mat before the first trick."""
    return region("presenters/cards#face_up", backs=backs).filled(
        cards=tuple(map(open_card, cards)), caption=caption
    )


def open_card(card: Card) -> Region:
    return region("presenters/cards#card", card=card)


def figures(
    head: Sequence[Cell], rows: Iterable[Sequence[Cell]], foot: Iterable[Sequence[Cell]] = ()
) -> Region:
    """Returns an HTML table whose first column holds the row headers."""
    return region("presenters/blocks#figures", many=len(head) > 4).filled(
        head=tuple(
            region("presenters/blocks#cell", scope="col" if cell else "").filled(cell=cell) for cell in head
        ),
        rows=tuple(map(_row, rows)),
        foot=tuple(map(_row, foot)),
    )


def _row(cells: Sequence[Cell]) -> Region:
    return region("presenters/blocks#row").filled(
        cells=tuple(
            region("presenters/blocks#cell", scope="" if at else "row").filled(cell=cell)
            for at, cell in enumerate(cells)
        )
    )


def deal_link(index: int, label: Cell) -> Region:
    """Returns a link on the score sheet that opens a deal's scoring breakdown."""
    return region("presenters/scores#deal_link").filled(number=index + 1, label=label)


def final_score(ours: tuple[str, int], theirs: tuple[str, int]) -> Region:
    """Returns both sides' labelled scores at the end of a match."""
    return region("presenters/results#final_score").filled(
        our_label=ours[0], ours=ours[1], their_label=theirs[0], theirs=theirs[1]
    )


def scores(ours: tuple[Cell, int], theirs: tuple[Cell, int], note: str) -> Region:
    """Returns both sides' labelled scores for the top bar."""
    labels = {"our_label": ours[0], "their_label": theirs[0]}
    return region("presenters/scores#score").filled(ours=ours[1], theirs=theirs[1], note=note, **labels)


def button(action: str, label: Cell, note: Cell = "", *, kind: str = "") -> Region:
    return region("presenters/questions#button", kind=kind).filled(action=action, label=label, note=note)


def mode_button(action: str, mode: Mode | Call, multiplier: int | None = None) -> Region:
    shown = mode if isinstance(mode, Call) else Call(mode)
    return region("presenters/questions#mode_button", action=action, call=shown, multiplier=multiplier)


def amount(word: str, values: range, start: int, label: str, confirm: str) -> Region:
    """Returns a number picker that sends the action `word-number`."""
    steps = (-10 * values.step, -values.step), (values.step, 10 * values.step)
    shown = region("presenters/questions#amount", word=word, step=values.step, down=steps[0], up=steps[1])
    return shown.filled(least=values[0], most=values[-1], start=start, label=label, confirm=confirm)


def question(title: str, buttons: Iterable[Region], *above: Region) -> Region:
    """Returns the panel that asks the viewer for a decision other than a card."""
    return region("presenters/questions#question").filled(title=title, above=above, buttons=tuple(buttons))


def deal_of(done: int, deals: int, *, in_play: bool) -> str:
    """Returns "Deal 3 of 8"."""
    return _("Deal %(number)d of %(deals)d") % {"number": max(1, done + in_play), "deals": deals}


def deal_count_text(deals: int) -> str:
    return ngettext("%(deals)d deal", "%(deals)d deals", deals) % {"deals": deals}


def signed(points: float) -> str:
    """Formats points with a plus or minus sign, unless they are zero."""
    return f"{round(points):+}".replace("-", "−") if round(points) else "0"
