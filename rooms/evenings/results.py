"""Entering a hall's results. Call what stores them inside `changing_evening`."""

from django.utils import timezone
from django.utils.translation import gettext as _

from engine.games.schieber.rules import TEAMS
from engine.seats import highest
from rooms.common.errors import Refused
from rooms.evenings.models import Evening, Passe
from rooms.scorebook.models import Result
from rooms.scorebook.results import Editor, seat_scores, void_result, write_result

Totals = tuple[int, int]


class ResultChanged(Refused):
    """The table has another result than the organiser saw when they began to type."""

    def __init__(self, evening: Evening, stored: int) -> None:
        text = _("This table’s result has meanwhile been saved as %(first)s : %(second)s.")
        super().__init__(text % {"first": stored, "second": evening.points_in_a_passe - stored})
        self.stored = stored


def checked_totals(evening: Evening, first: int | None, second: int | None) -> Totals:
    """Returns both teams' totals. One that is left out follows from the other."""
    whole = evening.points_in_a_passe
    if any(total is not None and total > whole for total in (first, second)):
        text = _("In %(deals)d deals a team can make at most %(whole)d points.")
        raise Refused(text % {"deals": evening.deals, "whole": whole})
    if first is None:
        if second is None:
            raise Refused(_("Please type the points."))
        return whole - second, second
    if second is not None and first + second != whole:
        text = _(
            "%(first)d and %(second)d make %(sum)d, but the two totals must make %(whole)d. "
            "Please count again."
        )
        raise Refused(text % {"first": first, "second": second, "sum": first + second, "whole": whole})
    return first, whole - first


def stored_points(result: Result) -> int | None:
    """Returns the first team's total."""
    points = result.lines.get(seat=0).points
    return None if points is None else int(points)


def check_unchanged(evening: Evening, result: Result, totals: Totals | None, seen: int | None) -> None:
    """Raises ResultChanged if `totals` would replace a result other than the one that was `seen`."""
    stored = stored_points(result)
    if stored is not None and stored != seen and (totals is None or stored != totals[0]):
        raise ResultChanged(evening, stored)


def set_result(result: Result, totals: Totals | None, by: Editor) -> None:
    """Stores or corrects a table's totals. None takes them out."""
    if totals:
        write_result(result, seat_scores(TEAMS, totals, highest(totals)), by)
    else:
        void_result(result, by)
    passe = Passe.objects.filter(pk=result.table.passe_id)
    # A correction must not reopen a Passe that was ended with results missing.
    if totals is None:
        passe.update(finished_at=None)
    elif not result.table.passe.tables.filter(result__finished_at=None).exists():
        passe.filter(finished_at=None).update(finished_at=timezone.now())


def enter_own_result(evening: Evening, result: Result, totals: Totals) -> None:
    """Stores a table's own entry: once, and only in the running Passe. Sending it again does no harm."""
    passe = result.table.passe
    if result.finished_at is None and (evening.drawn.last() != passe or passe.finished_at):
        raise Refused(_("This Passe is over. Please give your result to the organiser."))
    if stored_points(result) != totals[0]:
        set_result(result, totals, Editor())
