"""Filing and deciding reports."""

from typing import cast

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from engine.play import TrickView
from rooms.chat.models import Message
from rooms.chat.names import shown_names
from rooms.common.errors import Refused
from rooms.common.names import clean_text
from rooms.common.rate_limits import Limit
from rooms.core.policy import policy_of
from rooms.core.public_tables import lock_seating
from rooms.core.table import Table, load_table
from rooms.models import Player, Room
from rooms.moderation import fingerprints, sanctions
from rooms.moderation.models import MAX_NOTE, AuditLogEntry, Ground, Report, Sanction
from rooms.moderation.sanctions import Verdict, name_with_id
from rooms.moderation.words import threat_in

LINES_BEFORE, LINES_AFTER = 20, 10
REPORTS_OF_A_PLAYER = Limit("reports of a player", "10/hour")
REPORTS_OF_AN_ADDRESS = Limit("reports of an address", "40/hour")
THREATS_OF_A_PLAYER = Limit("threats of a player", "5/hour")


def clean_note(typed: str) -> str:
    note = clean_text(typed)
    if len(note) > MAX_NOTE:
        raise Refused(_("A note can have at most %(limit)d characters.") % {"limit": MAX_NOTE}, field="note")
    return note


@transaction.atomic
def file_report(
    table: Table,
    reporter_id: int,
    accused_id: int,
    *,
    message_id: int | None,
    ground: str,
    note: str,
    address: str,
) -> None:
    """Files a report from a table: once for a message, and for a player once until it is decided."""
    if ground not in Ground.values:
        raise Refused(_("Please choose a reason."))
    note = clean_note(note)
    reporter = _check_new_report(reporter_id, accused_id, table.room, message_id, address)
    _store(table, reporter=reporter, accused_id=accused_id, message_id=message_id, ground=ground, note=note)


@transaction.atomic
def report_name(reporter_id: int, accused_id: int, name: str, *, note: str, address: str) -> None:
    """Reports a name that was seen outside any room."""
    note = clean_note(note)
    if not Player.objects.filter(pk=accused_id).exists():
        raise Refused(_("That name is no longer in use."))
    reporter = _check_new_report(reporter_id, accused_id, None, None, address)
    _create(
        accused_id,
        name,
        reporter=reporter,
        reporter_name=reporter.name,
        ground=Ground.NAME,
        note=note,
        public=True,
        chat=[],
        seats=[],
        score=[],
    )


def _check_new_report(
    reporter_id: int, accused_id: int, room: Room | None, message_id: int | None, address: str
) -> Player:
    """Checks that the report is new and within the rate limits, and returns the reporter."""
    if reporter_id == accused_id:
        raise Refused(_("You cannot report yourself."))
    # The lock serialises two tabs that send the same report.
    reporter = Player.objects.select_for_update(no_key=True).get(pk=reporter_id)
    same = Report.objects.filter(reporter=reporter, accused=accused_id, room=room, message=message_id)
    if (same if message_id else same.filter(decided_at=None)).exists():
        raise Refused(_("You have already reported that. A moderator will look at it."))
    if not (REPORTS_OF_A_PLAYER.take(reporter_id) and REPORTS_OF_AN_ADDRESS.take(address)):
        raise Refused(_("That is too many reports. Please wait an hour."))
    return reporter


def report_if_threatening(message: Message, **signal: object) -> None:
    """Files an automatic report of a possible threat. The message stays, since it may be banter."""
    if not (policy_of(message.room).among_strangers and message.text and message.player_id):
        return
    if (words := threat_in(message.text)) and THREATS_OF_A_PLAYER.take(message.player_id):
        _store(
            load_table(message.room_id),
            reporter=None,
            accused_id=message.player_id,
            message_id=message.pk,
            ground=Ground.INSULT,
            note=words,
        )


def _store(
    table: Table, reporter: Player | None, accused_id: int, message_id: int | None, ground: str, note: str
) -> None:
    room = table.room
    # For a reported message, use the name under which it was written.
    named = Message.objects.filter(pk=message_id) if message_id else Player.objects.filter(pk=accused_id)
    accused_name, lines = named.values_list("name", flat=True).get(), _chat_around(room, message_id)
    involved = [(accused_id, accused_name), *([(reporter.pk, reporter.name)] if reporter else [])]
    names = shown_names(table, [*involved, *((line.player_id, line.name) for line in lines)])
    people = [table.person_in(seat.index) for seat in table.seats]
    _create(
        accused_id,
        accused_name,
        accused_shown_as=names[accused_id, accused_name],
        reporter=reporter,
        reporter_name=names[reporter.pk, reporter.name] if reporter else "",
        ground=ground,
        note=note,
        room=room,
        public=table.policy.among_strangers,
        match=room.match,
        message_id=message_id,
        chat=[
            {
                "name": names[line.player_id, line.name],
                "text": line.text,
                "phrase": line.phrase,
                "time": f"{timezone.localtime(line.at):%H:%M}",
                "by_accused": line.player_id == accused_id,
                "reported": line.pk == message_id,
            }
            for line in lines
        ],
        seats=[table.name_of(person) if person else None for person in people],
        score=list(cast(TrickView, table.game.view(None)).score),
    )


def _create(accused_id: int, accused_name: str, **details: object) -> None:
    Report.objects.create(
        accused_id=accused_id,
        accused_name=accused_name,
        accused_trace=fingerprints.fingerprint_of(accused_id),
        newest_player=fingerprints.newest_player_id(),
        **details,
    )


def _chat_around(room: Room, message_id: int | None) -> list[Message]:
    earlier, later = room.messages.all(), room.messages.none()
    if message_id:
        earlier, later = earlier.filter(pk__lte=message_id), earlier.filter(pk__gt=message_id)
    return [*reversed(earlier.order_by("-pk")[: LINES_BEFORE + 1]), *later[:LINES_AFTER]]


@transaction.atomic
def dismiss(report: Report, verdict: Verdict) -> None:
    _close(report)
    verdict.log(AuditLogEntry.What.DISMISSED, name_with_id(report.accused_name, report.accused_id))


@transaction.atomic
def uphold(report: Report, kind: str, verdict: Verdict) -> None:
    """Upholds a report with a sanction. Doing so again escalates it, and the milder one stays in force."""
    lock_seating()  # Before the report's row, which a login or a deletion also changes.
    earlier = Sanction.objects.filter(report=report).first()
    if not (earlier and kind in earlier.harsher_kinds):
        _close(report)
    sanction = sanctions.impose(kind, report.accused_id, report.accused_name, verdict)
    Sanction.objects.filter(pk=sanction.pk).update(raised_from=earlier)
    Report.objects.filter(pk=report.pk).update(sanction=sanction)
    if sanction.lasts:
        # Use the fingerprint from the report, since they may have cleared their cookies since.
        fingerprints.hold(sanction, report.accused_trace, report.newest_player)
        sanction.holds.update(newest_player=report.newest_player)


@transaction.atomic
def reopen(report: Report, by: User, note: str) -> None:
    """Undoes the decision, and with it any sanction."""
    lock_seating()
    sanction = Sanction.objects.filter(report=report).first()
    if (
        not Report.objects.filter(pk=report.pk)
        .exclude(decided_at=None)
        .update(decided_at=None, sanction=None, outcome_read_at=None)
    ):
        raise Refused(_("Someone has already done that."))
    while sanction:
        if not sanction.lifted_at:
            sanctions.lift(sanction, by, note)
        sanction = sanction.raised_from
    AuditLogEntry.log(
        by, AuditLogEntry.What.REOPENED, name_with_id(report.accused_name, report.accused_id), note=note
    )


def _close(report: Report) -> None:
    if not Report.objects.filter(pk=report.pk, decided_at=None).update(decided_at=timezone.now()):
        raise Refused(_("Someone has already decided this report."))
