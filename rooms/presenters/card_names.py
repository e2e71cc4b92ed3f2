"""Translated names of cards, suits and modes, for each deck."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from engine.cards import Card, Rank, Suit
from engine.games.schnellen import WELI
from engine.modes import Mode
from engine.turning import Call, Turning

GERMAN = "german"
"""Schnellen's deck. With it, the mode that has no trump suit is called hoch."""
KREUZJASS = "kreuzjass"
"""The same pictures as 36 cards, with Vorarlberg's words for Obenabe and Undeufe."""

_SUITS = {
    "swiss": {
        Suit.EICHELN: _("Acorns"),
        Suit.ROSEN: _("Roses"),
        Suit.SCHELLEN: _("Bells"),
        Suit.SCHILTEN: _("Shields"),
    },
    "french": {
        Suit.EICHELN: _("Clubs"),
        Suit.ROSEN: _("Hearts"),
        Suit.SCHELLEN: _("Diamonds"),
        Suit.SCHILTEN: _("Spades"),
    },
    GERMAN: {
        Suit.EICHELN: _("Acorns"),
        Suit.ROSEN: _("Hearts"),
        Suit.SCHELLEN: _("Bells"),
        Suit.SCHILTEN: _("Leaves"),
    },
}


class _RankName(NamedTuple):
    alone: object
    with_article: object
    """"La Dame" or "l’Asso", for a language whose sentences cannot supply one article for every rank."""


_COMMON_RANKS = {
    Rank.SIX: _RankName(pgettext_lazy("rank", "6"), pgettext_lazy("with its article", "6")),
    Rank.SEVEN: _RankName(pgettext_lazy("rank", "7"), pgettext_lazy("with its article", "7")),
    Rank.EIGHT: _RankName(pgettext_lazy("rank", "8"), pgettext_lazy("with its article", "8")),
    Rank.NINE: _RankName(pgettext_lazy("rank", "9"), pgettext_lazy("with its article", "9")),
    Rank.TEN: _RankName(pgettext_lazy("rank", "10"), pgettext_lazy("with its article", "10")),
    Rank.KING: _RankName(pgettext_lazy("rank", "King"), pgettext_lazy("with its article", "King")),
    Rank.ACE: _RankName(pgettext_lazy("rank", "Ace"), pgettext_lazy("with its article", "Ace")),
}
_OBER = _RankName(pgettext_lazy("rank", "Ober"), pgettext_lazy("with its article", "Ober"))
_RANKS = {
    "swiss": {
        **_COMMON_RANKS,
        Rank.TEN: _RankName(pgettext_lazy("rank", "Banner"), pgettext_lazy("with its article", "Banner")),
        Rank.UNDER: _RankName(pgettext_lazy("rank", "Under"), pgettext_lazy("with its article", "Under")),
        Rank.OBER: _OBER,
    },
    "french": {
        **_COMMON_RANKS,
        Rank.UNDER: _RankName(pgettext_lazy("rank", "Jack"), pgettext_lazy("with its article", "Jack")),
        Rank.OBER: _RankName(pgettext_lazy("rank", "Queen"), pgettext_lazy("with its article", "Queen")),
    },
    GERMAN: {
        **_COMMON_RANKS,
        Rank.UNDER: _RankName(pgettext_lazy("rank", "Unter"), pgettext_lazy("with its article", "Unter")),
        Rank.OBER: _OBER,
    },
}
_WELI = _RankName(pgettext_lazy("rank", "Weli"), pgettext_lazy("with its article", "Weli"))
# Each letter needs its card in the French sprite: see `other_letters` in jasssite/tools/decks.
_FRENCH_INDEXES = {
    Rank.UNDER: pgettext_lazy("index of a French card", "J"),
    Rank.OBER: pgettext_lazy("index of a French card", "Q"),
    Rank.KING: pgettext_lazy("index of a French card", "K"),
}
_TRUMPLESS = {"obenabe": _("Obenabe"), "undeufe": _("Undeufe"), "hoch": _("Hoch")}
_TURNINGS = {Turning.SLALOM: _("Slalom"), Turning.GUSCHTI: _("Guschti")}
_SUITS[KREUZJASS], _RANKS[KREUZJASS] = _SUITS[GERMAN], _RANKS[GERMAN]
_IN_VORARLBERG = {Mode.OBENABE: "Bock", Mode.UNDEUFE: "Gais"}


def suit_name(suit: Suit, deck: str) -> str:
    return str(_SUITS[deck][suit])


def rank_name(rank: Rank, deck: str) -> str:
    return str(_RANKS[deck][rank].alone)


def rank_in_a_sentence(rank: Rank, deck: str) -> str:
    return str(_RANKS[deck][rank].with_article)


def rank_index(rank: Rank, deck: str) -> str:
    """Returns the letters or number in a card's corner."""
    if deck == GERMAN and rank == WELI.rank:
        return "W"
    letters = _FRENCH_INDEXES if deck == "french" else {Rank.UNDER: "U", Rank.OBER: "Ob"}
    return str(letters.get(rank, rank.code))


def card_symbol(card: Card, deck: str) -> str:
    """Returns the card's id in its sprite: `HJ`, or `HJ-V` if the viewer's language uses another letter."""
    letter = str(_FRENCH_INDEXES.get(card.rank, card.rank.code))
    return f"{card.code}-{letter}" if deck == "french" and letter != card.rank.code else card.code


def card_name(card: Card, deck: str) -> str:
    if deck == GERMAN and card == WELI:
        return str(_WELI.alone)
    return rank_of_suit(rank_name(card.rank, deck), card.suit, deck)


def card_in_a_sentence(card: Card, deck: str) -> str:
    if deck == GERMAN and card == WELI:
        return str(_WELI.with_article)
    return rank_of_suit(rank_in_a_sentence(card.rank, deck), card.suit, deck)


def rank_of_suit(rank: str, suit: Suit, deck: str) -> str:
    return gettext("%(rank)s of %(suit)s") % {"rank": rank, "suit": suit_name(suit, deck)}


def mode_name(mode: Mode, deck: str) -> str:
    if mode.trump:
        return suit_name(mode.trump, deck)
    return _IN_VORARLBERG[mode] if deck == KREUZJASS else str(_TRUMPLESS[trumpless(mode, deck)])


def trumpless(mode: Mode, deck: str) -> str:
    """Returns the key of a mode without trump in this deck."""
    return "hoch" if deck == GERMAN else mode.value


def turning_name(call: Call) -> str:
    return str(_TURNINGS[call.turning]) if call.turning else ""


def call_name(call: Call, deck: str) -> str:
    return f"{turning_name(call)} {mode_name(call.mode, deck)}".strip()
