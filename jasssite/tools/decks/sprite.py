"""Puts a deck's drawings together as one SVG file of symbols.

A page shows a card with <svg viewBox="0 0 100 155"><use href="french.svg#HJ"/></svg>. The symbols are the
cards' codes, "back", and on 100 by 100 the signs of suits and modes, such as "sign-H" and "sign-obenabe".

A drawing keeps to these rules:
- Only paths, basic shapes, groups and <use>. Browsers differ in resolving url(#...) inside an external <use>,
  which rules out gradients, patterns, clip paths, masks and filters.
- No `style` or `class`, since the Content-Security-Policy forbids inline style.
- No text, font or image, so that a card looks the same everywhere and costs no further request.
- The picture keeps clear of both indexes, since a hand on a phone shows little more than that strip.
- A file has at most 45 KB after gzip, since it is part of the first visit to a table.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from engine.cards import PACK, Card, Cards, Rank, Suit
from jasssite.tools.decks.back import back
from jasssite.tools.decks.index import index
from jasssite.tools.decks.signs import obenabe, undeufe
from jasssite.tools.decks.svg import HEIGHT, PAPER, WIDTH, at, double_headed, element, group, use


@dataclass(frozen=True)
class Deck:
    # Each suit's sign, centred on the origin within -50..50. It becomes the part "pip-H", "pip-S", ...
    pips: Mapping[Suit, str]
    # The colour of the rank in the corner.
    index_colours: Mapping[Suit, str]
    # What the corners of the Under, Ober, König and Ass show.
    letters: Sequence[str]
    # A card's picture on 100 by 155. The sprite adds the ground beneath it and the indexes above it.
    picture: Callable[[Card], str]
    # Drawings for `use`, each a group with an id.
    parts: Iterable[str] = ()
    cards: Cards = PACK
    # The signs of the modes without a trump suit. They become the symbols "sign-obenabe", ...
    modes: Mapping[str, str] = field(default_factory=lambda: {"obenabe": obenabe(), "undeufe": undeufe()})
    # The top left corner of a card that shows something other than its rank and suit there.
    own_indexes: Mapping[Card, str] = field(default_factory=dict)
    # A rank's letters in other languages. Each becomes one more symbol, such as "HJ-V".
    other_letters: Mapping[Rank, str] = field(default_factory=dict)


def sprite(deck: Deck) -> str:
    pips = [group(deck.pips[suit], id=f"pip-{suit}") for suit in Suit]
    lines = [
        element("defs", *pips, *deck.parts),
        *(symbol for card in deck.cards for symbol in _card_symbols(deck, card)),
        *(_symbol(f"sign-{suit}", WIDTH, use(f"pip-{suit}", at(50, 50))) for suit in Suit),
        *(_symbol(f"sign-{mode}", WIDTH, sign) for mode, sign in deck.modes.items()),
        _symbol("back", HEIGHT, back()),
    ]
    return element("svg", "\n", *(f"{line}\n" for line in lines), xmlns="http://www.w3.org/2000/svg") + "\n"


def _card_symbols(deck: Deck, card: Card) -> Iterator[str]:
    """Yields the card, and once more for each of its other letters. They share one picture."""
    label = dict(zip("JQKA", deck.letters, strict=True)).get(card.rank.code, card.rank.code)
    picture = element("rect", width=WIDTH, height=HEIGHT, rx=8, fill=PAPER) + deck.picture(card)
    letters, shared = deck.other_letters.get(card.rank, ""), f"picture-{card.code}"
    if letters:
        picture = group(picture, id=shared)
    yield _card_symbol(deck, card, card.code, label, picture)
    for letter in letters:
        yield _card_symbol(deck, card, f"{card.code}-{letter}", letter, use(shared))


def _card_symbol(deck: Deck, card: Card, name: str, label: str, picture: str) -> str:
    court = Rank.UNDER <= card.rank <= Rank.KING
    corner = deck.own_indexes.get(card) or index(label, card.suit, deck.index_colours[card.suit], court=court)
    return _symbol(name, HEIGHT, picture + double_headed(f"index-{name}", corner))


def _symbol(name: str, height: int, drawing: str) -> str:
    # Fill and stroke are set here, so that nothing is inherited from the page.
    return element(
        "symbol", group(drawing, fill="#000", stroke="none"), id=name, viewBox=f"0 0 {WIDTH} {height}"
    )
