"""The pictures that chat apps show for a link, as SVG made of the site's own cards and faces.

They hold no words, so one serves every language. Some apps show only the square in the middle.
"""

import re
from collections.abc import Callable, Sequence
from math import cos, radians, sin

from django.conf import settings

from engine.cards import PACK, Rank, Suit
from rooms.analysis.picture import CARD_HEIGHT, CARD_WIDTH, HEIGHT, WIDTH

SHEET_WIDTH, SHEET_HEIGHT = CARD_WIDTH * len(Rank), CARD_HEIGHT * len(Suit)
GOLD, CHALK, WOOD = "#f2c14e", "#f4f1e8", "#7a4f2a"


def _card(card: str, x: float, y: float, width: float, turn: float = 0) -> str:
    """Draws a card, centred on x and y."""
    height = width * 1.55
    return (
        f'<g transform="translate({x} {y}) rotate({turn})" filter="url(#shadow)">'
        f'<use href="#{card}" x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}"/></g>'
    )


def _fan(cards: Sequence[str], x: float, y: float, width: float) -> str:
    turns = [11 * (place - (len(cards) - 1) / 2) for place in range(len(cards))]
    arm = 3 * width
    return "".join(
        _card(card, x + arm * sin(radians(turn)), y + arm * (1 - cos(radians(turn))), width, turn)
        for card, turn in zip(cards, turns, strict=True)
    )


def _face(name: str, x: float, y: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale(2.4) translate(-32 -32)">'
        f'<use href="#{name}" clip-path="url(#round)"/></g>'
    )


def _site() -> str:
    return _fan(["C10", "HQ", "DJ", "SK", "HA"], 600, 285, 240)


def _table() -> str:
    free_seat = (
        f'<g fill="none" stroke="{GOLD}" stroke-width="10" stroke-linecap="round">'
        '<circle cx="600" cy="510" r="68" stroke-dasharray="16 19.6"/><path d="M570 510h60M600 480v60"/></g>'
    )
    people = _face("Murmeli", 230, 300) + _face("Fuchs", 600, 110) + _face("Steinbock", 970, 300)
    trick = _card("SK", 450, 315, 140, -12) + _card("HA", 750, 315, 140, 12) + _card("DJ", 600, 310, 140)
    return people + trick + free_seat


def _group() -> str:
    names = ("Fuchs", "Uhu", "Dachs", "Reh", "Murmeli", "Hase", "Steinbock", "Igel")
    around = (radians(45 * place + 22.5) for place in range(len(names)))
    people = (
        _face(name, 600 + 460 * cos(at), 315 + 215 * sin(at)) for name, at in zip(names, around, strict=True)
    )
    return _fan(["CK", "DJ", "HA"], 600, 310, 150) + "".join(people)


def _evening() -> str:
    cup = (
        '<g stroke="#211c22" stroke-width="7" stroke-linejoin="round" filter="url(#shadow)">'
        f'<path fill="{GOLD}" fill-rule="evenodd" d="M420 130h360c0 110-40 170-120 180H540'
        'c-80-10-120-70-120-180zM455 162c5 60 30 100 75 112h140c45-12 70-52 75-112z"/>'
        f'<path fill="{GOLD}" d="M485 95h230c0 160-30 245-92 272v58c40 10 52 25 55 45H522c3-20 15-35'
        ' 55-45v-58c-62-27-92-112-92-272z"/>'
        f'<rect x="490" y="470" width="220" height="70" rx="10" fill="{WOOD}"/>'
        '<path fill="#c8281e" d="M600 145l14 41h43l-35 26 14 41-36-25-36 25 14-41-35-26h43z"'
        ' stroke="none"/></g>'
    )
    return _fan(["SK", "DJ"], 235, 320, 170) + _fan(["CK", "HA"], 965, 320, 170) + cup


def _slate() -> str:
    def five(x: int, y: int) -> str:
        return "".join(f"M{x + 22 * n} {y}v70" for n in range(4)) + f"M{x - 12} {y + 58}l90-46"

    board = (
        f'<rect x="370" y="55" width="460" height="520" rx="22" fill="#262b2d" stroke="{WOOD}"'
        ' stroke-width="28" filter="url(#shadow)"/>'
        f'<g fill="none" stroke="{CHALK}" stroke-width="7" stroke-linecap="round" stroke-linejoin="round">'
        '<path stroke="#e8806f" d="M430 130h340L430 255h340M430 375h340L430 500h340M400 315h400"/>'
        f'<path d="{five(460, 95)}{five(670, 220)}{five(460, 340)}M575 340v70M597 340v70M460 465v70"/></g>'
    )
    return _fan(["SK", "DJ"], 195, 320, 150) + _fan(["CK", "HA"], 1005, 320, 150) + board


PICTURES: dict[str, Callable[[], str]] = {
    "preview": _site,
    "preview-table": _table,
    "preview-group": _group,
    "preview-evening": _evening,
    "preview-slate": _slate,
}


def page_of(name: str) -> str:
    """Returns an HTML page that is filled by the named picture."""
    static = settings.ASSETS / "static"
    cards, faces = ((static / file).read_text("utf-8") for file in ("decks/swiss.svg", "img/faces.svg"))
    # Each face has its place on the sheet, which `use` would keep.
    faces = re.sub(r' x="\d+" y="\d+"(?= width="64" height="64")', "", faces)
    return (
        '<!doctype html><meta charset="utf-8"><body style="margin: 0; overflow: hidden; background: #1f6b4a">'
        f'<svg width="{WIDTH}" height="{HEIGHT}" stroke-linecap="round" stroke-linejoin="round">'
        '<filter id="shadow"><feDropShadow dy="6" stdDeviation="4" flood-opacity=".4"/></filter>'
        '<clipPath id="round"><circle cx="32" cy="32" r="32"/></clipPath>'
        f'<defs>{cards}{faces}</defs><rect x="20" y="20" width="{WIDTH - 40}" height="{HEIGHT - 40}" rx="16"'
        f' fill="none" stroke="#8fb58a" stroke-width="3" stroke-dasharray="10 10"/>{PICTURES[name]()}</svg>'
    )


def sheet_of_cards() -> str:
    """Returns an HTML page with all cards, from which the analysis board composes a hand's picture."""
    cards = (settings.ASSETS / "static" / "decks/swiss.svg").read_text("utf-8")
    laid_out = "".join(
        f'<use href="#{card.code}" x="{at % len(Rank) * CARD_WIDTH}" y="{at // len(Rank) * CARD_HEIGHT}"'
        f' width="{CARD_WIDTH}" height="{CARD_HEIGHT}"/>'
        for at, card in enumerate(PACK)
    )
    return (
        '<!doctype html><meta charset="utf-8"><body style="margin: 0; overflow: hidden; background: #fffdf7">'
        f'<svg width="{SHEET_WIDTH}" height="{SHEET_HEIGHT}" stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{cards}</defs>{laid_out}</svg>"
    )
