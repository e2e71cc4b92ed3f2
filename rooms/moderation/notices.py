"""Notices to a player about their sanctions and the outcomes of their reports."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rooms.moderation.fingerprints import hold_on
from rooms.moderation.models import Ground, Report, Sanction

Kind = Sanction.Kind
HEADLINES: dict[str, object] = {
    Kind.WARNING: gettext_lazy("A moderator has warned you."),
    Kind.MUTE: gettext_lazy("You cannot write or talk at public tables."),
    Kind.BAN: gettext_lazy("Online play is closed to you. You can still play alone or with friends."),
    Kind.REMOVAL: gettext_lazy("A moderator has removed you from the table."),
    Kind.CLOSURE: gettext_lazy("A moderator has closed the table."),
}


class Notice(NamedTuple):
    sanction: int | None
    """The sanction's id. None for a hold, which comes from someone else's sanction."""
    headline: str
    reason: str
    term: str
    name_reset: str = ""

    def __str__(self) -> str:
        return f"{self.headline} {self.term} {self.reason}"


class ReportOutcome(NamedTuple):
    report: int
    text: str


def unread_outcomes(player_id: int) -> tuple[ReportOutcome, ...]:
    decided = Report.objects.filter(reporter=player_id, decided_at__isnull=False, outcome_read_at=None)
    return tuple(
        ReportOutcome(pk, _outcome(name, upheld=sanction is not None))
        for pk, name, sanction in decided.values_list("pk", "accused_name", "sanction")
    )


def mark_outcomes_read(player_id: int, report_ids: Iterable[int]) -> None:
    decided = Report.objects.filter(reporter=player_id, pk__in=report_ids, decided_at__isnull=False)
    decided.update(outcome_read_at=timezone.now())


def _outcome(name: str, *, upheld: bool) -> str:
    """Returns the reporter's message. It does not reveal the sanction or the moderator's note."""
    if upheld:
        text = _("Thank you for reporting “%(name)s”. A moderator has taken action.")
    else:
        text = _("Thank you for reporting “%(name)s”. A moderator has looked at it and taken no action.")
    return text % {"name": name}


def unread(player_id: int) -> tuple[Notice, ...]:
    """Returns the notices of the player's sanctions that they have not confirmed yet."""
    worth_telling = Sanction.active() | Sanction.name_resets()
    return tuple(map(_notice, worth_telling.filter(player=player_id, read_at=None)))


def mark_read(player_id: int, up_to: int) -> None:
    Sanction.objects.filter(player=player_id, pk__lte=up_to, read_at=None).update(read_at=timezone.now())


def in_force(player_id: int, kind: Sanction.Kind) -> Notice | None:
    """Returns the notice of the player's longest mute or ban, or else of a hold on their fingerprint."""
    own = Sanction.active().filter(player=player_id, kind=kind)
    if sanction := own.order_by(F("until").desc(nulls_first=True)).first():
        return _notice(sanction)
    if hold := hold_on(player_id, kind):
        reason = _(
            "You are new here, and a moderator has sanctioned someone with the same internet connection and "
            "kind of browser. If that was not you, we are sorry. "
            "With an older account you can log in and play."
        )
        return Notice(None, str(HEADLINES[kind]), reason, _term(hold.until))
    return None


def _notice(sanction: Sanction) -> Notice:
    reason = _("Reason: %(reason)s") % {"reason": sanction.reason}
    name_reset = ""
    if sanction.ground == Ground.NAME and sanction.kind != Kind.CLOSURE:
        text = _("Your name “%(name)s” has been replaced. You can choose another, but not that one again.")
        name_reset = text % {"name": sanction.name}
    if sanction.has_run_out:
        return Notice(sanction.pk, name_reset, reason, "")
    term = _term(sanction.until) if sanction.lasts else ""
    return Notice(sanction.pk, str(HEADLINES[sanction.kind]), reason, term, name_reset)


def _term(until: datetime | None) -> str:
    if until is None:
        return _("This has no end date.")
    local = timezone.localtime(until)
    when = {"day": date_format(local), "time": f"{local:%H:%M}"}
    return _("This lasts until %(day)s, %(time)s Swiss time.") % when
