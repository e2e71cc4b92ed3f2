from datetime import timedelta
from unittest.mock import patch

import pytest
from asgiref.sync import sync_to_async
from django.utils import timezone

from rooms.admission.models import Block
from rooms.chat.models import Message, Mute
from rooms.chat.reading import read_chat
from rooms.common.rate_limits import Limit
from rooms.core.changes import change_room
from rooms.core.log import append
from rooms.core.table import load_table
from rooms.friends import handover
from rooms.models import Action, Match, Participant, Player
from rooms.moderation import reports
from rooms.moderation.models import AuditLogEntry, DeviceFingerprint, Hold, Report, Sanction
from rooms.moderation.retention import LOG_KEPT, REPORTS_KEPT
from rooms.privacy.cleanup import CHAT_KEPT, clean_up
from tests.engine.positions import dealt
from tests.support.chat import lines, say, shows
from tests.support.moderation import Moderator, reported
from tests.support.people import guest, room_of
from tests.support.sockets import gather, strangers


async def report(tab, **fields):
    def answers():
        return [signal for signal in tab.signals if signal["type"] == "report-answer"]

    before = len(answers())
    await tab.send(type="report", **{"ground": "insult"} | fields)
    await tab.until(lambda: len(answers()) > before)
    return answers()[-1].get("refusal")


def clean_up_after(period):
    with patch("django.utils.timezone.now", return_value=timezone.now() + period + timedelta(minutes=1)):
        clean_up()


async def test_a_report_among_friends_is_checked_limited_and_not_doubled(new_visitor, monkeypatch):
    monkeypatch.setattr(reports, "REPORTS_OF_A_PLAYER", Limit("reports", "2/hour"))
    _, (me, rude, third) = await gather(new_visitor, 3)
    _, (outsider,) = await gather(new_visitor, 1)
    await say(rude, "Cow")
    await shows(me, "Cow")
    message = int(lines(me)[0]["data-id"])
    assert "no longer in the room" in await report(outsider, message=message)
    assert "yourself" in await report(rude, message=message)
    assert "choose a reason" in await report(me, message=message, ground="")
    assert "at most 500" in await report(me, message=message, note="x" * 501)
    for about in ({"message": message}, {"member": rude.member}):
        assert await report(me, **about) is None
        assert "already reported" in await report(me, **about)
    assert "too many reports" in await report(me, member=third.member)
    assert [one.public async for one in Report.objects.all()] == [False, False]
    assert not me.select("[data-blocks]")


async def test_blocking_mutes_and_is_undone_on_the_list(new_visitor):
    visitors, (me, rude, *_) = await strangers(new_visitor)
    await say(rude, "Cow")
    await shows(me, "Cow")
    await me.send(type="block", message=int(lines(me)[0]["data-id"]), blocked=True)
    await shows(me)
    await me.until(lambda: "Unblock" in me.text("room-people"))
    block = await Block.objects.select_related("target").aget()
    assert block.target.name in (await visitors[0].get("/blocked/")).text
    await visitors[1].post("/blocked/", row=block.pk)
    assert await Block.objects.aexists()
    await visitors[0].post("/blocked/", row=block.pk)
    await shows(me, "Cow")
    assert not await Block.objects.aexists()
    assert not await Mute.objects.aexists()


def test_a_moderator_reads_only_the_reported_part_of_a_private_chat_and_as_text(db):
    me, rude, moderator = guest(), guest(), Moderator()
    room = room_of(me, rude)
    Message.objects.bulk_create(Message(room=room, player=me.player, text=f"line {n}.") for n in range(25))
    reported(room, me, rude, "<b>Cow</b>")
    Message.objects.create(room=room, player=me.player, text="afterwards")
    page = moderator.get("/admin/reports/").text
    assert [n for n in range(25) if f"line {n}." in page] == list(range(5, 25))
    assert "&lt;b&gt;Cow" in page
    assert "afterwards" not in page
    assert moderator.get(f"/admin/tables/{room.pk}/").status_code == 404
    assert moderator.at_table(room, "close").status_code == 404


def test_a_report_outlives_the_chat_and_both_people_for_the_stated_time(transactional_db):
    me, rude, moderator = guest(), guest(), Moderator()
    rude.post("/quick/")
    report = reported(room_of(me, rude, kind="quick"), me, rude)
    assert me.export()["reports"][0]["ground"] == "insult"
    assert rude.export()["reports"] == []
    for device in (me, rude):
        device.post("/account/delete/")
    clean_up_after(CHAT_KEPT)
    assert (Player.objects.count(), Message.objects.count(), Match.objects.count()) == (1, 0, 1)
    assert "like a cow" in moderator.get("/admin/reports/").text
    moderator.decide(report, "ban", span="permanent")
    assert guest().get("/quick/").status_code == 403
    clean_up_after(REPORTS_KEPT)
    assert [model.objects.count() for model in (Report, Match, DeviceFingerprint, Hold, Sanction)] == [
        0,
        0,
        0,
        0,
        1,
    ]
    clean_up_after(LOG_KEPT)
    assert (Sanction.objects.count(), AuditLogEntry.objects.count()) == (0, 0)


def test_the_clean_up_leaves_a_permanent_ban(db):
    me, rude = guest(), guest()
    Moderator().decide(reported(room_of(me, rude), me, rude), "ban", span="permanent")
    clean_up_after(LOG_KEPT)
    assert "no end date" in rude.get("/quick/").text


def test_a_report_is_decided_once_with_a_reason_and_can_be_reopened(db):
    me, rude, moderator = guest(), guest(), Moderator()
    report = reported(room_of(me, rude), me, rude)
    assert "choose a reason" in moderator.decide(report, "ban", ground="other", note=" ").text
    assert "how long" in moderator.decide(report, "ban", span="").text
    assert "Open reports (0)" in moderator.decide(report, "dismiss").text
    assert "already decided" in moderator.decide(report, "ban").text
    assert "Open reports (1)" in moderator.decide(report, "reopen").text
    moderator.decide(report, "ban")
    assert "Be kind." in moderator.get("/admin/reports/?decided=1").text
    assert rude.get("/quick/").status_code == 403
    moderator.decide(report, "reopen")
    assert "Looking for players" in rude.get("/quick/").text
    log = list(AuditLogEntry.objects.order_by("pk").values_list("by", "what"))
    assert log == [("mod", what) for what in ("dismissed", "reopened", "ban", "lifted", "reopened")]


def test_a_dismissal_is_one_step_and_logs_its_reason(db):
    me, rude, moderator = guest(), guest(), Moderator()
    room = room_of(me, rude)
    moderator.decide(reported(room, me, rude), "dismiss", note="Banter")
    moderator.decide(reported(room, me, rude), "dismiss", ground="other", note="")
    assert list(AuditLogEntry.objects.values_list("ground", "note")) == [("other", ""), ("insult", "Banter")]


async def test_someone_who_left_without_a_word_can_be_reported_and_blocked(new_visitor):
    (_me, leaver, *_), (me, rude, *_) = await strangers(new_visitor)
    _, (outsider,) = await gather(new_visitor, 1)
    await rude.send(type="leave")
    await me.until(lambda: "has left" in me.text("room-people"))
    participant = int(me.select("[data-about-participant]")[0]["data-about-participant"])
    played_as = (await Participant.objects.aget(pk=participant)).name
    await leaver.post("/me/", name="Admin")
    assert "no longer in the room" in await report(outsider, participant=participant)
    assert await report(me, participant=participant) is None
    await me.send(type="block", participant=participant, blocked=True)
    await me.until(lambda: f"Unblock {played_as}" in me.text("room-people"))
    assert "Admin" not in "".join(me.received)
    assert (await Report.objects.aget()).accused_id == (await Block.objects.aget()).target_id


def test_a_friend_who_moved_to_another_device_has_not_left(db):
    me, phone, tablet = guest(), guest(), guest()
    room = room_of(me, phone)
    member = room.members.get(player=phone.player).pk
    change_room(room.pk, handover.accept, handover.offer(member), tablet.player.pk)
    assert [one.member for one in read_chat(load_table(room.pk), me.player.pk).people] == [member]


def test_a_report_shows_the_score_without_a_stoeck_that_is_still_secret(db):
    me, rude = guest(), guest()
    room = room_of(me, rude, kind="quick")
    table = load_table(room.pk)
    for step in [dealt("D7 DA", "D6 HK HQ", "D8", "D9"), "H", "DA", "D6", "D8", "D9"]:
        table = append(table, step, Action.By.PERSON)
    assert table.game.score[1] - reported(room, me, rude).score[1] == 20


def test_a_mute_is_raised_to_a_ban_from_its_report_and_reopening_lifts_both(db):
    me, rude, moderator = guest(), guest(), Moderator()
    report = reported(room_of(me, rude), me, rude)
    moderator.decide(report, "mute")
    assert "already decided" in moderator.decide(report, "warning").text
    assert "Raise to a ban" in moderator.get("/admin/reports/?decided=1").text
    moderator.decide(report, "ban")
    assert rude.get("/quick/").status_code == 403
    assert "Raise to" not in moderator.get("/admin/reports/?decided=1").text
    moderator.decide(report, "reopen")
    assert (Sanction.objects.count(), Sanction.active().count()) == (2, 0)


@pytest.mark.parametrize("path", ["/matches/", "/quick/"])
def test_the_reporter_alone_is_told_each_outcome_until_they_have_read_it(db, path):
    me, rude, moderator = guest(), guest(), Moderator()
    report = reported(room_of(me, rude), me, rude)
    assert "Thank you for reporting" not in me.get(path).text
    for do, outcome in [("dismiss", "taken no action"), ("warning", "has taken action")]:
        moderator.decide(report, do)
        rude.post("/understood/", {"report": report.pk})
        page = me.get(path).text
        assert (outcome in page, rude.player.name in page, "Be kind." in page) == (True, True, False)
        assert outcome not in rude.get(path).text
        assert me.post("/understood/", {"report": report.pk, "next": path}).url == path
        assert outcome not in me.get(path).text
        moderator.decide(report, "reopen")
    assert me.post("/understood/", {"report": "x", "next": "//example.org/"}).url == "/"


async def test_a_reporter_who_comes_straight_to_a_table_is_told_there(new_visitor):
    (visitor, _), (me, rude) = await gather(new_visitor, 2)
    await report(me, member=rude.member)
    filed = await Report.objects.aget()
    await sync_to_async(lambda: Moderator().decide(filed, "mute"))()
    tab = await visitor.open(visitor.path, language="de")
    assert "Die Moderation hat eingegriffen" in tab.text("sanctions")
    await tab.send(type="understood", up_to=None, reports=[filed.pk])
    await tab.until(lambda: not tab.text("sanctions"))
    assert not (await visitor.open(visitor.path)).text("sanctions")
