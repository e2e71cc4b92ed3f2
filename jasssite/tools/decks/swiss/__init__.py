"""The Swiss-suited deck: Schellen, Schilten, Rosen and Eicheln, with double-headed court figures."""

from engine.cards import Card, Suit
from jasssite.tools.decks.anatomy import BODY_PARTS
from jasssite.tools.decks.sprite import Deck
from jasssite.tools.decks.svg import double_headed
from jasssite.tools.decks.swiss.honours import banner, daus
from jasssite.tools.decks.swiss.kings import KINGS
from jasssite.tools.decks.swiss.obers import OBERS
from jasssite.tools.decks.swiss.panel import PANELS, belt, panel, upright_panel
from jasssite.tools.decks.swiss.pips import number
from jasssite.tools.decks.swiss.signs import LEAVES, PIPS
from jasssite.tools.decks.swiss.unders import UNDERS
from jasssite.tools.decks.woodcut import INK, Point, inked, sign

_INDEX_COLOURS = {"D": "#8a5200", "S": INK, "H": "#c4231c", "C": "#166b32"}


def _court(card: Card, figure: str, sign_at: Point) -> str:
    half = inked(figure) + sign(card.suit, *sign_at, 1.05)
    return panel(card.suit) + double_headed(f"half-{card.code}", half) + belt(card.suit)


def _picture(card: Card) -> str:
    suit = card.suit
    match card.rank.code:
        case "A":
            return panel(suit) + daus(suit)
        case "K":
            return _court(card, KINGS[suit](), (83.5, 19))
        case "Q":
            return _court(card, OBERS[suit](), (83, 18))
        case "J":
            return _court(card, UNDERS[suit](), (83.5, 62))
        case "10":
            return panel(suit) + banner(suit)
        case count:
            return upright_panel(suit) + number(suit, int(count))


DECK = Deck(
    pips=PIPS,
    index_colours={suit: _INDEX_COLOURS[suit] for suit in Suit},
    letters=("U", "Ob", "K", "A"),
    picture=_picture,
    parts=(*PANELS, *LEAVES, *BODY_PARTS),
)
