"""What differs by whose roster a slate is on. A feature above adds its own `Owner` to `OWNERS`."""

from contextlib import AbstractContextManager
from typing import Any

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games.schieber.strokes import strokes_for
from engine.slates.standing import SlateStanding
from rooms.common.errors import Refused
from rooms.scorebook.changes import changing_rosters, roster_watch_address
from rooms.scorebook.models import Roster
from rooms.scorebook.results import Editor, seat_scores, void_result, write_result
from rooms.slates.models import Slate


class Owner:
    """As it is, it serves a series with a roster of its own, and a group."""

    is_fixed = False
    """Whether the owner sets the rules, and no match may follow."""
    template = ""
    """Shown under the board, with `context` as `owned`."""

    def context(self, slate: Slate, standing: SlateStanding) -> dict[str, Any]:
        return {}

    def rules_of(self, slate: Slate) -> Json:
        """Returns the rules by which the slate should count now."""
        return dict(slate.rules)

    def changing(self, slate: Slate, standing: SlateStanding) -> AbstractContextManager[object]:
        """Returns the transaction in which the slate is saved, which also tells its open pages."""
        return changing_rosters(pk=slate.roster_id)

    def watch_address(self, slate: Slate) -> str:
        return roster_watch_address(slate.roster_id)

    def write_score(self, slate: Slate, standing: SlateStanding, player_id: int | None) -> None:
        result, finished = slate.result, bool(standing.winners)
        editor = Editor(slate.roster.person_of(player_id)) if slate.has_owner else Editor(is_keeper=True)
        if editor.is_keeper and result.finished_at and not finished:
            void_result(result, editor)
        result.game = slate.game
        strokes = strokes_for(standing.feats) if standing.feats else ()
        scores = seat_scores(standing.sides, standing.score, standing.winners, strokes, standing.matches)
        write_result(result, scores, editor, finished=finished)


OWNERS: dict[str, Owner] = dict.fromkeys((Roster.Kind.SLATES, Roster.Kind.GROUP), Owner())


def owner_of(slate: Slate) -> Owner:
    return OWNERS[slate.roster.kind]


def refuse_if_fixed(slate: Slate) -> None:
    if owner_of(slate).is_fixed:
        raise Refused(_("You cannot do that now."))
