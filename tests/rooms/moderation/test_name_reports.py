from bs4 import BeautifulSoup
from django.template import Context, Template

from rooms.models import Player
from rooms.moderation.models import Report
from rooms.moderation.name_links import report_address
from tests.support.moderation import Moderator
from tests.support.people import Device, guest


def test_a_passer_by_reports_a_name_once_and_a_moderator_takes_it_away(db):
    rude, visitor = Player.objects.create(name='<b>"Cow'), Device()
    shown = Template("{% load moderation %}{% report_name_link one.pk one.name %}")
    link = BeautifulSoup(shown.render(Context({"one": rude})), "html.parser").a
    assert link["aria-label"] == 'Report the name “<b>"Cow”'
    page = visitor.get(link["href"], headers={"Referer": "http://testserver/rules/?a=1"})
    assert page.context["back"] == "/rules/?a=1"
    assert "<b>" not in page.text
    assert "report-sent" in visitor.post(link["href"], {"note": " Rude "}).text
    assert "already reported" in visitor.post(link["href"]).text
    report, moderator = Report.objects.get(), Moderator()
    assert (report.accused, report.ground, report.note) == (rude, "name", "Rude")
    assert "on a leaderboard" in moderator.get("/admin/reports/").text
    moderator.decide(report, "warning", ground="name")
    assert Player.objects.get(pk=rude.pk).name != rude.name


def test_a_changed_link_ones_own_name_and_an_erased_players_are_refused(db):
    me = guest()
    own = report_address(me.player.pk, "Me")
    assert me.post(own[:-3] + "/").status_code == 404
    assert "cannot report yourself" in me.post(own).text
    assert "no longer in use" in me.post(report_address(999, "Gone")).text
    assert not Report.objects.exists()
