"""Any game's action, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.cards import BY_CODE
from engine.modes import Mode
from rooms.cardnames import card_name, mode_name


def action_name(action: str, deck: str) -> str:
    """An action is a word, perhaps with cards, a mode or a number after it."""
    return " ".join(_part(part, deck) for part in action.split("-"))


def _part(part: str, deck: str) -> str:
    if part in BY_CODE:
        return card_name(BY_CODE[part], deck)
    if part in list(Mode):
        return mode_name(Mode(part), deck)
    if part.startswith("joker"):
        return f"Joker ×{part.removeprefix('joker')}:"
    words = {
        "schiebe": _("Schiebe"),
        "pass": _("Pass"),
        "play": pgettext("stay in", "Play"),
        "out": _("Step out"),
        "fold": _("Fold"),
        "redeal": _("New deal"),
        "keep": _("Keep all"),
        "exchange": _("Exchange"),
        "bid": _("Bid"),
        "predict": _("Predict"),
    }
    return words.get(part, part.capitalize())
