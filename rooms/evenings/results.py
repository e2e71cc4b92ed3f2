"""Entering a hall's results. Call what stores them inside `changing_evening`."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from engine.play import DEAL_POINTS
from engine.seats import highest
from rooms.common.errors import Refused
from rooms.evenings.models import Evening, Passe
from rooms.scorebook.models import Result
from rooms.scorebook.results import Editor, seat_scores, void_result, write_result

Totals = tuple[int, ...]
"""One for each side: two teams in a Schieber, four players in a Differenzler."""

# After a result, the table's other players may still scan their own sheets to enter the same one.
MINUTES_BETWEEN_RESULTS = 5


class ResultChanged(Refused):
    """The table has another result than the scorer saw when they began to type."""

    def __init__(self, evening: Evening, stored: Totals) -> None:
        text = _("This table’s result has meanwhile been saved as %(first)s : %(second)s.")
        super().__init__(text % {"first": stored[0], "second": " : ".join(map(str, stored[1:]))})
        self.stored = as_seen(evening, stored)


def as_seen(evening: Evening, totals: Totals | None) -> str:
    """Returns a result as its form holds it: all totals, or the first alone where the other follows."""
    return " : ".join(map(str, (totals or ())[: None if evening.needs_every_total else 1]))


def checked_totals(evening: Evening, *typed: int | None) -> Totals:
    """Returns every side's total. Without a Match bonus, a team's that is left out follows from the other."""
    whole, totals = evening.points_in_a_passe, tuple(total for total in typed if total is not None)
    if not totals:
        raise Refused(_("Please type the points."))
    if evening.lowest_wins:
        if len(totals) < len(evening.sides):
            raise Refused(_("Please type every player’s total."))
        # A total can be negative, where the club takes points off for an exact prediction.
        if max(map(abs, totals)) > whole:
            text = _("In %(deals)d deals a player can be off by at most %(whole)d points.")
            raise Refused(text % {"deals": evening.deals, "whole": whole})
        return totals
    if min(totals) < 0:
        raise Refused(_("Please type the points as a whole number, such as 942."))
    if evening.match_bonus:
        if len(totals) == 1:
            raise Refused(_("Please type both teams’ totals."))
        _check_with_match_bonus(evening, *totals)
        return totals
    if max(totals) > whole:
        text = _("In %(deals)d deals a team can make at most %(whole)d points.")
        raise Refused(text % {"deals": evening.deals, "whole": whole})
    first = whole - totals[0] if typed[0] is None else totals[0]
    if len(totals) == 2 and sum(totals) != whole:
        text = _(
            "%(first)d and %(second)d make %(sum)d, but the two totals must make %(whole)d. "
            "Please count again."
        )
        raise Refused(text % {"first": first, "second": totals[1], "sum": sum(totals), "whole": whole})
    return first, whole - first


def _check_with_match_bonus(evening: Evening, first: int, second: int) -> None:
    whole, bonus = evening.points_in_a_passe, evening.match_bonus
    matches, rest = divmod(first + second - whole, bonus)
    most_matches = first // (DEAL_POINTS + bonus) + second // (DEAL_POINTS + bonus)
    if rest or not 0 <= matches <= min(most_matches, evening.deals):
        text = _(
            "%(first)d and %(second)d make %(sum)d, but the two totals must make %(whole)d, "
            "and %(bonus)d more for each Match. Please count again."
        )
        raise Refused(
            text % {"first": first, "second": second, "sum": first + second, "whole": whole, "bonus": bonus}
        )


def stored_totals(result: Result) -> Totals | None:
    by_side = dict(result.lines.filter(result__finished_at__isnull=False).values_list("side", "points"))
    return tuple(int(points) for _side, points in sorted(by_side.items()) if points is not None) or None


def check_unchanged(evening: Evening, result: Result, totals: Totals | None, seen: str) -> None:
    """Raises ResultChanged if `totals` would replace a result other than the one that was `seen`."""
    stored = stored_totals(result)
    if stored and stored != totals and as_seen(evening, stored) != seen:
        raise ResultChanged(evening, stored)


def set_result(result: Result, totals: Totals | None, by: Editor) -> None:
    """Stores or corrects a table's totals. None takes them out."""
    if totals:
        evening = result.roster.evening
        winners = highest([-total for total in totals] if evening.lowest_wins else totals)
        write_result(result, seat_scores(evening.sides, totals, winners), by)
        finish_if_complete(result.table.passe)
    else:
        void_result(result, by)
        Passe.objects.filter(pk=result.table.passe_id).update(finished_at=None)


def finish_if_complete(passe: Passe) -> None:
    # It only ever finishes: a correction must not reopen a Passe that was ended with results missing.
    if not passe.tables.filter(result__finished_at=None).exists():
        Passe.objects.filter(pk=passe.pk, finished_at=None).update(finished_at=timezone.now())


def takes_own_entry(result: Result) -> bool:
    """True if the table may still enter its result: once, and until the next draw that is not ahead."""
    passe = result.table.passe
    drawn_since = Passe.objects.filter(evening=passe.evening_id, number__gt=passe.number, ahead=False)
    return not (result.finished_at or passe.finished_at or drawn_since.exists())


def is_too_early(result: Result) -> bool:
    """True in a Passe drawn ahead while a player's earlier result is still open, or only just in."""
    passe, evening = result.table.passe, result.roster.evening
    if not passe.ahead:
        return False
    # A Passe of very few deals is over sooner.
    lately = timezone.now() - timedelta(minutes=min(MINUTES_BETWEEN_RESULTS, evening.deals))
    earlier = Result.objects.filter(
        Q(finished_at=None) | Q(finished_at__gt=lately),
        lines__person__in=result.lines.exclude(person=None).values("person"),
        table__passe__number__lt=passe.number,
    )
    return any(one.finished_at or takes_own_entry(one) for one in earlier.select_related("table__passe"))


def enter_own_result(evening: Evening, result: Result, totals: Totals) -> None:
    """Stores a table's own entry. Sending it again does no harm."""
    if result.finished_at is None and not takes_own_entry(result):
        raise Refused(_("This Passe is over. Please give your result to the organiser."))
    if result.finished_at is None and is_too_early(result):
        raise Refused(
            _("It is too early for this Passe’s result. If you have played it, tell the organiser.")
        )
    if stored_totals(result) != totals:
        set_result(result, totals, Editor())
