"""Translated names and sentences for the actions of every game."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.cards import BY_CODE
from engine.modes import Mode
from rooms.presenters.card_names import card_name, mode_name


def action_name(action: str, deck: str) -> str:
    """Returns the translated name of an action: a keyword, optionally with cards, a mode or a number."""
    return " ".join(_token_name(part, deck) for part in action.split("-"))


def action_sentence(name: str, action: str, deck: str, *, in_a_trick: bool) -> str:
    word, _dash, rest = action.partition("-")
    if action in BY_CODE:
        sentence = _("%(name)s plays: %(action)s.") if in_a_trick else _("%(name)s lays away: %(action)s.")
        return sentence % {"name": name, "action": action_name(action, deck)}
    sentences = {
        "schiebe": _("%(name)s says schiebe, so the partner chooses."),
        "pass": _("%(name)s passes."),
        "play": _("%(name)s stays in."),
        "out": _("%(name)s steps out."),
        "fold": _("%(name)s folds."),
        "redeal": _("%(name)s asks for a new deal."),
        "keep": _("%(name)s keeps all cards."),
        "exchange": _("%(name)s exchanges: %(action)s."),
        "bid": _("%(name)s bids %(action)s."),
        "double": _("%(name)s doubles."),
        "rob": _("%(name)s robs the upcard with the trump 6."),
        "predict": _("%(name)s predicts %(action)s points."),
    }
    if word in sentences:
        named = (" " if word == "bid" else ", ").join(_token_name(part, deck) for part in rest.split("-"))
        return sentences[word] % {"name": name, "action": named}
    return _("%(name)s chooses %(action)s for this deal.") % {
        "name": name,
        "action": action_name(action, deck),
    }


def _token_name(part: str, deck: str) -> str:
    if part in BY_CODE:
        return card_name(BY_CODE[part], deck)
    if part in list(Mode):
        return mode_name(Mode(part), deck)
    if part.startswith("joker"):
        return _("Joker") + f" ×{part.removeprefix('joker')}:"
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
        "double": pgettext("a bid", "Double"),
        "rob": _("Rob"),
        "predict": _("Predict"),
        "slalom": _("Slalom"),
        "guschti": _("Guschti"),
    }
    return words.get(part, part.capitalize())
