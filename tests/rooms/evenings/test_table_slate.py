"""A hall table's slate, and the total that it hands in."""

import pytest
from django.db.models import F

from rooms.evenings.models import Passe
from rooms.evenings.table_slate import CORRECTED_WITHIN
from rooms.scorebook.models import Correction
from rooms.slates.models import Slate
from tests.support.evenings import Evening, page_of
from tests.support.people import Device
from tests.support.slates import Phone

pytestmark = pytest.mark.django_db


def slate_of(evening, table=1):
    device = Device()
    page = page_of(device.get(evening.table_links()[table - 1]))
    return Phone(device.post(page.select_one("[data-testid=table-slate]").find_parent("form")["action"]).url)


def drawn(**options):
    evening = Evening(8, **{"deals": 2} | options)
    evening.draw()
    return evening


def points_at(evening, table=1):
    lines = evening.stored.drawn.first().tables.get(number=table).result.lines
    return list(lines.order_by("seat").values_list("points", flat=True))


def test_every_phone_gets_the_same_slate_whose_last_deal_hands_in_the_total():
    evening = drawn(match_bonus=50)
    phone, names = slate_of(evening), evening.tables()[0]
    assert slate_of(evening).url == phone.url != slate_of(evening, 2).url
    assert f"{names[0]} & {names[2]}" in phone.text("slate")
    assert phone.press(points_0="207").totals == [207, 0]
    phone.press(points_1="157")
    assert points_at(evening) == [None] * 4, "it may have been a Match"
    assert "has this total" in phone.tap("answer-no").text("hand-in")
    assert [evening.standings()[name] for name in names] == [207, 157, 207, 157]


def test_a_differenzler_of_any_length_hands_in_four_totals():
    evening = drawn(game="differenzler", deals=1)
    said = {f"prediction_{seat}": "40" for seat in range(4)}
    slate_of(evening).press(**said, points_0="40", points_1="50", points_2="60")
    assert points_at(evening) == [0, 10, 20, 33]


def test_a_correction_carries_through_until_shortly_after_the_passe():
    evening = drawn()
    phone = slate_of(evening).press(points_0="100").press(points_0="90")
    evening.save(2, 150)
    assert "stands until" in phone.tap("undo").text("hand-in")
    assert points_at(evening)[:2] == [190, 124]
    phone.press(points_0="80").press(below=phone.correction_of(1), points_0="10")
    assert (points_at(evening)[:2], Correction.objects.get().score_before) == ([90, 224], [190, 124])
    Passe.objects.update(finished_at=F("finished_at") - CORRECTED_WITHIN)
    assert "has 90 : 224" in phone.press(below=phone.correction_of(1), points_0="20").text("hand-in")
    assert points_at(evening)[:2] == [90, 224]


@pytest.mark.parametrize(("typed_first", "typed"), [(True, 190), (True, 200), (False, 200)])
def test_it_never_replaces_what_the_organiser_typed(typed_first, typed):
    evening = drawn()
    phone = slate_of(evening).press(points_0="100")
    if typed_first:
        evening.save(1, typed)
    phone.press(points_0="90")
    if not typed_first:
        evening.save(1, typed)
    phone.press(below=phone.correction_of(1), points_0="10")
    assert f"The organiser has {typed} : {314 - typed}" in phone.text("hand-in")
    assert (phone.totals[0], points_at(evening)[0]) == (100, typed)


def test_once_the_passe_is_over_it_hands_in_nothing_and_no_slate_opens():
    evening = drawn()
    phone, other = slate_of(evening).press(points_0="100"), evening.table_links()[1]
    Passe.objects.update(finished_at=F("drawn_at"))
    assert "Passe is over" in phone.press(points_0="90").text("hand-in")
    assert "Passe is over" in Device().post(other + "slate/", follow=True).text
    assert (points_at(evening)[0], Slate.objects.count()) == (None, 1)


def test_its_link_changes_no_rule_and_the_watchers_link_does_not_lead_to_the_table():
    evening = drawn()
    phone = slate_of(evening).press(points_0="100")
    for below in ("set-up/", "next/", "delete/"):
        Phone(phone.url).press(below=below, game="schieber", name_0="Eva")
    Device().post(f"/slate/{'1' * 26}/open/", {"game": "schieber", "follows": phone.url.split("/")[2]})
    slate = Slate.objects.get()
    assert (slate.rules, slate.names) == ({"deals": 2, "match_bonus": 0}, evening.tables()[0])
    assert "/e/" not in Device().get(slate.view_url).text


def test_it_follows_a_new_bonus_and_goes_with_the_draw():
    evening = drawn()
    phone = slate_of(evening).press(points_0="257")
    type(evening.stored).objects.update(match_bonus=20)
    assert phone.look().totals == [177, 0]
    evening.post("withdraw/", passe=evening.stored.drawn.get().pk)
    assert phone.look().status == 404
