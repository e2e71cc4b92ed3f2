"""The German-suited deck for Schnellen: 33 cards, with whole figures as in the Salzburg pattern."""

from engine.cards import PACK, Card, Rank, Suit
from jasssite.tools.decks.anatomy import BODY_PARTS
from jasssite.tools.decks.german.dauses import daus
from jasssite.tools.decks.german.kings import KINGS
from jasssite.tools.decks.german.obers import OBERS
from jasssite.tools.decks.german.pips import number
from jasssite.tools.decks.german.scenery import niche
from jasssite.tools.decks.german.signs import PIPS
from jasssite.tools.decks.german.unders import UNDERS
from jasssite.tools.decks.german.weli import weli, weli_index
from jasssite.tools.decks.signs import hoch
from jasssite.tools.decks.sprite import Deck
from jasssite.tools.decks.woodcut import INK, inked, sign

_WELI = Card(Suit.SCHELLEN, Rank.SIX)
_INDEX_COLOURS = {"D": "#8a5200", "S": "#166b32", "H": "#c4231c", "C": INK}


def _picture(card: Card) -> str:
    suit = card.suit
    match card.rank:
        case Rank.SIX:
            return weli()
        case Rank.ACE:
            return daus(suit)
        case Rank.KING:
            return inked(KINGS[suit]()) + sign(suit, 85, 17, 1.05)
        case Rank.OBER:
            return niche(suit) + inked(OBERS[suit]()) + sign(suit, 84, 18, 1.15)
        case Rank.UNDER:
            return niche(suit) + inked(UNDERS[suit]()) + sign(suit, 16, 135, 1.15)
        case count:
            return number(suit, count)


DECK = Deck(
    pips=PIPS,
    index_colours={suit: _INDEX_COLOURS[suit] for suit in Suit},
    letters=("U", "Ob", "K", "A"),
    picture=_picture,
    parts=BODY_PARTS,
    cards=tuple(card for card in PACK if card.rank >= Rank.SEVEN or card == _WELI),
    modes={"hoch": hoch()},
    own_indexes={_WELI: weli_index()},
)
