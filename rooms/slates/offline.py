"""What a slate's page needs in order to count offline."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rooms.common.secret_links import LINK_KEY_LENGTH
from rooms.slates.display import SlateDisplay
from rooms.slates.links import Access
from rooms.slates.owners import owner_of
from rooms.slates.words import REFUSALS
from rooms.slates.writing import MOST_ENTRIES

# A browser puts a key of its own making in its place.
BLANK_KEY = "0" * LINK_KEY_LENGTH
# A browser sends one operation at a time, so only the latest few can have arrived without their answer.
APPLIED_TOLD = 20
ENTRY_FIELDS = ("id", "facts", "written", "merged", "awaits")


def for_the_browser(shown: SlateDisplay, access: Access) -> dict[str, Any]:
    """Returns the page's data. `state` changes with every entry, the rest with names, rules and language."""
    slate = shown.slate
    return {
        "state": {
            "id": slate.pk,
            "game": slate.game,
            "version": slate.version,
            "firstChooser": slate.first_chooser,
            "entries": [{name: one[name] for name in ENTRY_FIELDS if name in one} for one in slate.entries],
            "predictions": slate.predictions,
            "applied": slate.applied[-APPLIED_TOLD:],
        },
        "title": shown.game.title,
        "isFixed": owner_of(slate).is_fixed,
        "path": access.path,
        "movedTo": access.moved_to,
        "setUp": shown.game.options() | {f"name-{seat}": name for seat, name in enumerate(slate.names)},
        "figures": shown.game.figures() | {"mostEntries": MOST_ENTRIES},
        "offers": [offer._asdict() for offer in shown.game.offers()],
        "listClass": shown.game.list_class,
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
        "merged": _("Somebody had already written the same. It counts once."),
        "predicted": _("The predictions are saved. Type the points after the deal."),
        "mine": _("Yours:"),
        "behind": _("These wait behind it:"),
        "writeToo": _("Mine is another one: write it too"),
        "replace": _("Mine is right: write it instead"),
        "keepTheirs": _("Theirs is right: discard mine"),
        "discardMine": _("Discard mine"),
        "decideFirst": _("Please decide about the entry above first."),
    }
