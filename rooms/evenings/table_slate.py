"""A hall table's slate, which hands in the total once its last deal is written.

It belongs to the table's own result, so it shows whoever sits there now, and goes with the draw.
It may correct only a total that it has handed in itself, and only until shortly after the Passe.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from engine.game import Json
from engine.slates.standing import SlateStanding
from rooms.common.errors import Refused
from rooms.evenings import results
from rooms.evenings.changes import changing_evening
from rooms.evenings.models import Evening, Passe
from rooms.realtime.watching import announce_change, watch_address
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.models import Result
from rooms.scorebook.results import Editor
from rooms.slates.api import add_slate
from rooms.slates.games.differenzler import DifferenzlerSlate
from rooms.slates.games.passe import PasseSlate
from rooms.slates.models import Slate
from rooms.slates.owners import Owner

# The last table's total ends the Passe, and that table too must be able to mend a slip.
CORRECTED_WITHIN = timedelta(minutes=15)


def open_table_slate(result: Result) -> Slate:
    """Returns the table's slate, and creates it for the first phone that asks."""
    with changing_rosters(pk=result.roster_id):
        if slate := Slate.objects.filter(result=result).first():
            return slate
        result = _as_it_is_now(result.pk)
        if not results.takes_own_entry(result):
            raise Refused(_("This Passe is over. Please give your result to the organiser."))
        return add_slate(result, *_game_and_rules(result.roster.evening))


def _as_it_is_now(result_id: int) -> Result:
    return Result.objects.select_related("table__passe", "roster__evening").get(pk=result_id)


def _game_and_rules(evening: Evening) -> tuple[str, Json]:
    if evening.game == Evening.Game.DIFFERENZLER:
        return DifferenzlerSlate.name, {"deals": evening.deals}
    return PasseSlate.name, {"deals": evening.deals, "match_bonus": evening.match_bonus}


def _may_correct(slate: Slate, result: Result) -> bool:
    passe, evening = result.table.passe, result.roster.evening
    if results.stored_totals(result) != tuple(slate.handed_in) or evening.revealed_from is not None:
        return False
    drawn_since = Passe.objects.filter(evening=evening, number__gt=passe.number, ahead=False)
    ended = filter(None, [passe.finished_at, *drawn_since.values_list("drawn_at", flat=True)])
    return all(timezone.now() < at + CORRECTED_WITHIN for at in ended)


class HallTable(Owner):
    is_fixed = True
    template = "rooms/evenings/table_slate.html#hand_in"

    def context(self, slate: Slate, standing: SlateStanding) -> dict[str, Any]:
        result = _as_it_is_now(slate.result_id)
        stored = results.stored_totals(result)
        return {
            "result": result,
            "stored": stored,
            "agrees": bool(standing.winners) and stored == standing.score,
            "may_hand_in": _may_correct(slate, result) if stored else results.takes_own_entry(result),
        }

    def rules_of(self, slate: Slate) -> Json:
        """The organiser can change the Match bonus during a Passe. A total that is in stays as it is."""
        return slate.rules if slate.result.finished_at else _game_and_rules(slate.roster.evening)[1]

    @contextmanager
    def changing(self, slate: Slate, standing: SlateStanding) -> Iterator[None]:
        """Tells only the table's phones of a deal, or every deal would redraw all pages in the hall."""
        with changing_evening(slate.roster.evening.pk) if standing.winners else transaction.atomic():
            yield
            announce_change(_topic(slate))

    def watch_address(self, slate: Slate) -> str:
        return watch_address(_topic(slate))

    def write_score(self, slate: Slate, standing: SlateStanding, player_id: int | None) -> None:
        if not standing.winners:
            return
        result = _as_it_is_now(slate.result_id)
        evening = result.roster.evening
        # The deal stays on the slate, whose page says that the organiser has another total or none.
        with suppress(Refused):
            totals = results.checked_totals(evening, *standing.score)
            if result.finished_at is None:
                results.enter_own_result(evening, result, totals)
            elif _may_correct(slate, result):
                results.set_result(result, totals, Editor(slate.roster.person_of(player_id), is_keeper=True))
            else:
                return
            slate.handed_in = list(totals)
            slate.save(update_fields=["handed_in"])


def _topic(slate: Slate) -> str:
    return f"slate.{slate.pk}"
