"""Forms answer where the finger is. The forms are found by following links, so a new one is tried too."""

from collections import deque
from urllib.parse import urljoin, urlsplit

import pytest
from django.db import transaction
from django.urls import resolve

from rooms.common.rate_limits import limiter
from rooms.groups.limits import CHANGES_OF_A_PLAYER
from tests.support.evenings import Evening, fields_of, page_of
from tests.support.groups import GroupDevice, group_of
from tests.support.people import Device
from tests.support.slates import Phone

TYPED_IN = "input[name]:not([type]), input[name][type=text], input[name][type=date], textarea[name]"
TOO_LONG = "X" + "x" * 1000
USUAL = {"points": "900", "other_points": "984"}


def forms_from(device, *starts):
    """Yields the path and each POST form of the pages that the starts lead to within their feature."""
    paths, seen = deque(starts), set()
    while paths:
        path = paths.popleft()
        if not path.startswith(("/g", "/e/", "/slate/")) or (route := resolve(path).url_name) in seen:
            continue
        seen.add(route)
        if "html" in (answer := device.get(path))["Content-Type"]:
            page = page_of(answer)
            paths += (urlsplit(urljoin(path, link["href"])).path for link in page.select("main a[href]"))
            # A script sends a hall's results, and shows their errors.
            yield from ((path, form) for form in page.select("main form[method=post]:not([data-whole])"))


def tried(device, path, fields):
    limiter().storage.reset()
    with transaction.atomic():
        page = page_of(device.post(path, fields, follow=True))
        transaction.set_rollback(True)
    return page


def error_at(page, name):
    """The error that describes the field, if the field is marked as invalid."""
    field = page.select_one(f"[name={name}][aria-invalid=true]")
    ids = field.get("aria-describedby", "").split() if field else []
    return " ".join(one.text for key in ids for one in page.select(f"#{key}.error, #{key} .error"))


def filled_in(form):
    typed = {field["name"]: USUAL.get(field["name"], "Ueli") for field in form.select(TYPED_IN)}
    given = fields_of(form)
    return given | {name: value for name, value in typed.items() if not "".join(given[name])}


def faults_of(device, *starts):
    """Sends each form with one bad field at a time. Returns what went wrong, and how many were tried."""
    faults, count = [], 0
    for path, form in forms_from(device, *starts):
        action, fields = form.get("action", path), filled_in(form)
        names = [
            field["name"] for field in form.select(TYPED_IN) if not field.find_parent(class_="own-option")
        ]
        fields |= {name: "" for name in names if name.startswith("points-")}
        fields |= {"day": "2000-01-01"} if "day" in names else {}
        for name in names:
            count += 1
            sent = fields | ({} if name == "day" else {name: TOO_LONG})
            page = tried(device, action, sent)
            if not error_at(page, name):
                faults.append((resolve(action).url_name, name, "no error at the field"))
                continue
            kept = fields_of(page.select_one(f"[name={name}][aria-invalid=true]").find_parent("form"))
            lost = [one for one in names if "".join(kept[one]) != "".join(sent[one])]
            faults += [(resolve(action).url_name, name, f"{one} is lost") for one in lost]
    return faults, count


def test_a_groups_errors_are_at_their_fields_and_nothing_typed_is_lost(db):
    [founder] = group_of("Vreni")
    assert faults_of(founder, "/groups/", founder.link) == ([], 9)
    assert faults_of(GroupDevice(), founder.link) == ([], 1)


def test_an_evenings_errors_are_at_their_fields_and_nothing_typed_is_lost(db):
    evening = Evening(fixed_partners=True)
    evening.draw()
    assert faults_of(evening.organiser, "/e/new/", evening.path) == ([], 30)


@pytest.mark.parametrize(("game", "fields"), [("schieber", 8), ("coiffeur", 8)])
def test_a_slates_errors_are_at_their_fields_and_nothing_typed_is_lost(db, game, fields):
    phone = Phone.with_a_new_slate(game=game).press(points_0=100)
    assert faults_of(phone.device, phone.url) == ([], fields)


def test_a_slates_refused_rule_is_marked(db):
    phone = Phone.with_a_new_slate().press(below="set-up/", target="own", own_target="7")
    assert error_at(phone.page, "own_target")


def test_a_name_chosen_twice_is_marked_at_its_second_seat(db):
    [founder] = group_of("Vreni")
    seats = {"seat_0": founder.me.pk, "seat_1": 0, "seat_2": founder.me.pk, "seat_3": 0}
    page = tried(founder, founder.link + "slate/", {"game": "schieber", **seats})
    assert error_at(page, "seat_2") == "Vreni is chosen twice."


def test_too_many_changes_keep_what_was_typed(db):
    [founder] = group_of("Vreni")
    while CHANGES_OF_A_PLAYER.take(founder.player.pk):
        pass
    page = page_of(founder.post(founder.link + "people/", {"name": "Ueli"}))
    assert page.select_one("main form .error").text.startswith("Too many")
    assert page.select_one("[name=name]")["value"] == "Ueli"


def test_a_refused_name_keeps_the_chosen_partner(db):
    evening = Evening(fixed_partners=True)
    first, other = evening.entrant("Gast 001"), evening.entrant("Gast 005")
    page = evening.post(f"people/{first.pk}/", name="Gast 002", partner=other.pk)
    assert error_at(page, "name")
    assert page.select_one("[name=partner] [selected]").text == "Gast 005"


def test_saving_says_so(db):
    [founder], evening = group_of("Vreni"), Evening()
    saved = [
        tried(founder, founder.link + "people/", {"name": "Ueli"}),
        tried(founder, founder.link + "date/cancel/", {}),
        evening.post("options/", title="Preisjass"),
        evening.post("people/", players="Ueli"),
        evening.post(f"people/{evening.entrant('Ueli').pk}/", name="Uli"),
        tried(Device(), "/settings/", fields_of(page_of(Device().get("/settings/")).select_one("main form"))),
    ]
    assert [len(page.select(".done")) for page in saved] == [1] * len(saved)


def test_you_is_not_put_before_a_verb_in_the_third_person(db):
    founder, member = group_of("Vreni", "Sepp")
    roles = [
        [" ".join(one.text.split()) for one in device.page("people/").select("[data-player=Vreni] small")]
        for device in (founder, member)
    ]
    assert roles == [["You run the group"], ["runs the group"]]
