"""A slate with no line: what its page needs in order to count alone, and opening one that was begun so."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.games.schieber.rules import SEATS
from rooms.common.errors import Refused
from rooms.common.secret_links import LINK_KEY_LENGTH
from rooms.slates.api import open_slate
from rooms.slates.display import SlateDisplay
from rooms.slates.models import Slate
from rooms.slates.operations import MOST_ENTRIES
from rooms.slates.series import MOST_MATCHES, next_match, series_of
from rooms.slates.set_up import SlateOptionsForm, names_in, options_of
from rooms.slates.typed import Typed, out_of_date, small_number
from rooms.slates.words import REFUSALS

# A browser puts a key of its own making in its place.
BLANK_KEY = "0" * LINK_KEY_LENGTH
# No key of the server's making has this digit, so a link that was deleted or renewed stays dead.
BROWSERS_KEYS_BEGIN = "1"
# Only the first operation that waits can have arrived without its answer, so a few ids are plenty.
APPLIED_TOLD = 20


def for_the_browser(shown: SlateDisplay) -> dict[str, Any]:
    """`state` changes with every entry, and the rest only with the names, the rules and the language."""
    slate = shown.slate
    return {
        "state": {
            "id": slate.pk,
            "game": slate.game,
            "version": slate.version,
            "firstChooser": slate.first_chooser,
            "entries": [
                {"id": one["id"], "facts": one["facts"], "written": one["written"]} for one in slate.entries
            ],
            "applied": slate.applied[-APPLIED_TOLD:],
        },
        "path": slate.get_absolute_url(),
        "setUp": options_of(slate) | {f"name-{seat}": name for seat, name in enumerate(slate.names)},
        "figures": shown.game.figures() | {"mostEntries": MOST_ENTRIES},
        "offers": [offer._asdict() for offer in shown.game.offers()],
        "names": shown.names,
        "choosers": shown.choosers,
        "words": _words() | {"turn": shown.game.turn(), "refusals": REFUSALS},
    }


def _words() -> dict[str, Any]:
    return {
        "deal": _("Deal"),
        "dealNumber": _("Deal %(number)d"),
        "dealOf": _("Deal %(number)d of %(deals)d"),
        "inDeal": _("Deal %(number)d: %(what)s"),
        "allDeals": _("All deals"),
        "weis": _("Weis"),
        "stoeck": _("Stöck"),
        "aMatch": _("Match!"),
        "afterTheFinish": _("after the finish"),
        "remove": _("Remove"),
        "asksToRemove": _("Remove this entry?"),
        "otherTurn": _("Is it somebody else’s turn?"),
        "nextMatch": _("Next match"),
        "draw": _("A draw"),
        "wonBy": _("Won by %(names)s!"),
        "yes": _("Yes, a Match"),
        "no": _("No Match"),
        "questions": {
            "match": [
                _("Was that a Match?"),
                _("Deal %(deal)s: all 157 points for %(team)s. A Match takes all nine tricks."),
            ],
            "first_at_berg": [
                _("Who was first at the Berg?"),
                _("Both teams passed half the target in deal %(deal)s."),
            ],
            "first_at_target": [
                _("Stöck, Wys, Stich: who was there first?"),
                _(
                    "Both teams reach the target in this deal. "
                    "Stöck counts first, then Weis, then trick after trick."
                ),
            ],
        },
        "decidedBy": {
            "stoeck": _("Stöck reached %(target)s: it counts before Weis and trick."),
            "weis": _("Weis reached %(target)s: it counts before the trick."),
        },
        "anyStoeck": _("Stöck, Wys, Stich: does anyone hold Stöck? Then write it, since it counts first."),
        "schneider": _("Schneider: the losers are below half the target."),
        "strokes": _("Strokes, %(team)s: %(count)d (%(why)s)"),
        "feats": {
            "berg": pgettext("strokes", "Berg"),
            "match": pgettext("strokes", "Match"),
            "kontermatch": pgettext("strokes", "Kontermatch"),
            "win": pgettext("strokes", "Win"),
            "schneider": pgettext("strokes", "Schneider"),
        },
        "waiting": _("Not sent yet: %(count)d"),
        "theirs": _("Somebody else has written on the slate meanwhile:"),
        "mine": _("Yours:"),
        "behind": _("These wait behind it:"),
        "writeToo": _("Mine is another one: write it too"),
        "tryAgain": _("Try again"),
        "discardMine": _("Discard mine"),
        "decideFirst": _("Please decide about the entry above first."),
        "unsaved": {
            "heading": _("Written offline, and not saved"),
            "gone": _(
                "The slate was deleted, or has a new link. Open the new link here, and this is written there."
            ),
            "back": _("Back to the slate"),
            "discard": _("Discard these entries"),
        },
    }


@transaction.atomic
def open_as_begun(maker_id: int, key: str, typed: Typed) -> None:
    """It is the next match after the slate that it `follows`, unless another has become that meanwhile."""
    if not key.startswith(BROWSERS_KEYS_BEGIN):
        raise out_of_date()
    form = SlateOptionsForm.of(typed)
    if not form.is_valid():
        raise Refused(form.first_error)
    game, chooser = form.presenter.name, small_number(typed.get("chooser", "0"), SEATS)
    follows = typed.get("follows", "")
    previous = Slate.objects.select_for_update().filter(key=follows).first() if follows.isalnum() else None
    if previous and previous.number < MOST_MATCHES and series_of(previous).last() == previous:
        next_match(previous.pk, game, form.rules, key=key)
    else:
        open_slate(maker_id, game, form.rules, names_in(typed), key=key, first_chooser=chooser)
