import csv
from datetime import timedelta

import pytest
from django.db import connection
from django.template import RequestContext, Template
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from rooms.evenings import limits
from rooms.evenings.models import Evening as StoredEvening
from rooms.evenings.models import Passe
from rooms.evenings.personal_data import KEPT
from rooms.evenings.tasks import open_and_close_tables
from rooms.models import Player
from rooms.privacy.cleanup import GUESTS_KEPT, clean_up
from rooms.privacy.removal import erase
from rooms.scorebook.models import Line, Link, Person
from tests.support.evenings import Evening, errors, numbered_names, page_of
from tests.support.people import Device, guest, registered

pytestmark = pytest.mark.django_db


def names_of(evening):
    return list(evening.stored.roster.people.values_list("name", flat=True))


def test_names_alone_make_an_evening_of_four_passen_in_a_hall_with_nothing_drawn():
    evening = Evening(["1. Gast\tEins", "", "2. Zwei, Gast"])
    stored = evening.stored
    assert (stored.venue, stored.passen, stored.deals, stored.fixed_partners) == ("hall", 4, 12, False)
    assert evening.standings() == {"Gast Eins": 0, "Zwei, Gast": 0}
    assert "at least 8 people" in errors(evening.draw())
    assert evening.tables() == []


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"players": "\n".join(numbered_names(201))}, "201 names, and an evening has room for 200"),
        ({"players": "\n".join(numbered_names(999))}, "999 names, and an evening has room for 200"),
        ({"players": "x\n" * 50_000}, "too much text"),
        ({"players": "\n".join("\ufdfa" * 56 + f" {n}" for n in range(400))}, "400 names"),
        ({"players": "x" * 61}, "at most 60 characters"),
        ({"players": "Gast", "passen": 9}, "1 to 8 Passen"),
        ({"players": "Gast", "deals": 25}, "1 to 24 deals"),
    ],
)
def test_what_is_past_a_limit_is_refused_and_stays_in_the_form(fields, reason):
    page = page_of(Device().post("/e/new/", fields))
    assert reason in errors(page)
    assert page.select_one("[name=players]").text.strip() == fields["players"].strip()
    assert not StoredEvening.objects.exists()


def test_an_organiser_keeps_only_so_many_evenings(monkeypatch):
    monkeypatch.setattr(limits, "EVENINGS_OF_AN_ORGANISER", 1)
    assert "delete an old one" in errors(page_of(Evening().organiser.post("/e/new/")))


@pytest.mark.parametrize(
    ("answer", "names"), [("same", ["Gäst", "B"]), ("another", ["Gäst", "B", "GÄST (2)"])]
)
def test_equal_names_get_a_question(answer, names):
    page = page_of(Device().post("/e/new/", {"players": "Gäst\nB\n GÄST"}))
    assert not StoredEvening.objects.exists()
    [question] = {radio["name"] for radio in page.select(".question input")}
    assert names_of(Evening(["Gäst", "B", "GÄST"], **{question: answer})) == names


def test_a_double_tap_draws_once_and_takes_back_once():
    evening = Evening()
    for number in (1, 1, 2, 2):
        evening.post("draw/", number=number)
    first, second = evening.stored.drawn.all()
    assert "not the next" in errors(evening.post("draw/", number=4))
    for _ in range(2):
        evening.post("withdraw/", passe=second.pk)
    assert list(evening.stored.drawn.all()) == [first]


def test_a_passe_with_a_result_can_be_taken_back_only_once_that_is_taken_out():
    evening = Evening()
    evening.draw()
    evening.save(1, 1000)
    passe = evening.stored.drawn.get()
    assert "has a result" in errors(evening.post("withdraw/", passe=passe.pk))
    evening.save(1, 1000, clear="")
    evening.post("withdraw/", passe=passe.pk)
    assert not Line.objects.exists()


def test_no_more_passen_are_drawn_than_planned_until_the_plan_is_changed():
    evening = Evening(passen=1)
    assert not evening.draw().select("[data-testid=draw]")
    assert "not the next" in errors(evening.draw())
    assert "closed" in errors(evening.sign_up("Gast Zuspät")[1])
    evening.post("options/", passen=2, deals=4, venue="online")
    evening.draw()
    assert "no fewer than are drawn" in errors(evening.post("options/", passen=1))
    assert StoredEvening.objects.values_list("passen", "deals", "venue").get() == (2, 12, "hall")


@pytest.mark.parametrize(
    ("typed", "other", "points"),
    [("1000", "", 1000), (" 1'000", "884", 1000), ("", "884", 1000), ("0", "", 0)],
)
def test_a_result_credits_the_first_players_team_and_the_rest_to_the_other(typed, other, points):
    evening = Evening()
    evening.draw()
    seated = evening.tables()
    evening.save(1, typed, other_points=other)
    assert [evening.standings()[name] for name in seated[0]] == [points, 1884 - points] * 2
    assert evening.tables() == seated


@pytest.mark.parametrize(
    ("typed", "other", "reason"),
    [
        ("1000", "885", "make 1885, but the two totals must make 1884"),
        ("1885", "", "at most 1884"),
        ("", "", "type the points"),
        *((nonsense, "", "whole number") for nonsense in ["-1", "94.2", "²", "9" * 5000, "\x00"]),
    ],
)
def test_totals_that_cannot_be_are_refused(typed, other, reason):
    evening = Evening()
    evening.draw()
    assert reason in errors(evening.save(1, typed, other_points=other))
    assert not Line.objects.exclude(points=None).exists()


def test_an_earlier_passe_can_be_corrected():
    evening = Evening(deals=4)
    evening.draw()
    first = evening.tables()[0][0]
    evening.save(1, 300)
    evening.draw()
    evening.save(1, 400, passe=1)
    assert evening.tables("?passe=1")[0][0] == first
    assert evening.standings()[first] == 400


def test_a_tables_link_enters_only_its_own_current_result_once():
    evening, phone = Evening(), Device()
    evening.draw()
    (first, *_), (link, late_link) = evening.tables()[0], evening.table_links()

    def enter(link, points, other):
        return errors(page_of(phone.post(link, {"points": points, "other_points": other}, follow=True)))

    assert "both teams" in enter(link, 1000, "")
    assert "count again" in enter(link, 1000, 800)
    assert enter(link, 1000, 884) == enter(link, 1000, 884) == ""
    assert "Only the organiser" in enter(link, 884, 1000)
    evening.draw()
    assert "is over" in enter(late_link, 1000, 884)
    assert Line.objects.exclude(points=None).count() == 4
    assert evening.standings()[first] == 1000


def test_only_the_organiser_organises_or_sees_the_secret_links():
    evening = Evening()
    evening.draw()
    entrant, _ = evening.sign_up("Gast Neu")
    other = Evening()
    passe, person = evening.stored.drawn.get(), evening.entrant("Gast 001")
    changing = [
        "draw/",
        "withdraw/",
        "delete/",
        "end/",
        f"people/{person.pk}/consent/",
        "renew-link/",
        f"result/{passe.pk}/1/",
        "options/",
        "people/",
    ]
    for device in (Device(), entrant, other.organiser):
        for path in [*changing, f"people/{person.pk}/", f"people/{person.pk}/presence/"]:
            assert device.post(evening.path + path).status_code == 403
        for path in ("options/", "people/", "cards/", "sheets/"):
            assert device.get(evening.path + path).status_code == 403
        for path in ("", "projector/", "standings/"):
            text = device.get(evening.path + path).text
            assert "noindex" in text
            secrets = [passe.seed, *Link.objects.exclude(role="join").values_list("key", flat=True)]
            assert not [secret for secret in secrets if secret in text]
    other.post(f"result/{passe.pk}/1/", points=5)
    other.post(f"people/{person.pk}/", name="Changed")
    assert (evening.entrant("Gast 001"), Line.objects.exclude(points=None).count()) == (person, 0)


def test_the_organisers_link_moves_the_job_until_it_is_replaced():
    evening, tablet = Evening(), Device()
    link = evening.page("options/").select_one("#organiser-link")["value"]
    tablet.get(link)
    assert evening.page().select("[data-testid=draw]")
    tablet.post(link)
    assert evening.page(device=tablet).select("[data-testid=draw]")
    assert not evening.page().select("[data-testid=draw]")
    evening.post("renew-link/", tablet)
    assert evening.organiser.post(link).status_code == 404


def test_latecomers_and_leavers_count_from_the_next_draw():
    evening = Evening(9, deals=4)
    evening.draw()
    [sitter] = set(numbered_names(9)) - {name for table in evening.tables() for name in table}
    leaver = evening.tables()[0][0]
    for table in (1, 2):
        evening.save(table, 400)
    evening.post("people/", players="Gast Spät")
    evening.post(f"people/{evening.entrant(leaver).pk}/presence/", present="no")
    assert "stays on the list" in errors(evening.post(f"people/{evening.entrant(leaver).pk}/", remove=""))
    evening.draw()
    seated = {name for table in evening.tables() for name in table}
    assert {sitter, "Gast Spät"} <= seated
    assert leaver not in seated
    for table in (1, 2):
        evening.save(table, 314)
    standings = evening.standings()
    assert (standings[sitter], standings["Gast Spät"], standings[leaver]) == (628, 314, 400)


def test_signing_up_adds_a_name_or_takes_a_listed_one_after_a_question():
    evening = Evening(["Gast Eins"])
    new, page = evening.sign_up(" Gast  Zwei ")
    assert "Gast Zwei" in page.select_one("[data-testid=own-entry]").text
    evening.post("sign-up/", new, name="Gast Zwei")
    assert "Is that you?" in evening.sign_up("gast eins")[1].text
    taker, _ = evening.sign_up("Gast Eins", listed="")
    assert "signed up as Gast Eins already" in errors(evening.sign_up("Gast Eins", listed="")[1])
    assert [evening.holder(name) for name in names_of(evening)] == [taker.player, new.player]
    evening.post(f"people/{evening.entrant('Gast Eins').pk}/", free="")
    evening.post("options/", sign_up_open=False)
    assert "closed" in errors(evening.sign_up("Gast Drei")[1])
    assert evening.sign_up("Gast Eins", listed="")[0].player == evening.holder("Gast Eins")


def test_an_entrant_can_go_come_back_and_give_up_a_name():
    evening = Evening([])
    phone, _ = evening.sign_up("Gast")
    for change, now in [("leave", (False, True)), ("return", (True, True)), ("free", (True, False))]:
        evening.post("me/", phone, change=change)
        assert (evening.entrant("Gast").is_active, bool(evening.holder("Gast"))) == now


def test_a_whole_hall_signs_up_from_one_address_and_no_more():
    evening = Evening([])
    for name in numbered_names(200):
        assert Device().post(evening.path + "sign-up/", {"name": name}).status_code == 302
    assert "room for 200" in errors(evening.sign_up("Gast Zuviel")[1])


def test_fixed_pairs_come_from_the_list_the_sign_up_and_the_organiser():
    evening = Evening(["A", "B & C", "D", "E", "F", "G"], fixed_partners=True, passen=3)
    evening.sign_up("H", partner="G")
    assert "another partner" in errors(evening.sign_up("I", partner="A")[1])

    def drawn_teams():
        evening.draw()
        return {"".join(sorted(table[side::2])) for table in evening.tables() for side in (0, 1)}

    assert drawn_teams() == {"AD", "BC", "EF", "GH"}
    evening.post(f"people/{evening.entrant('A').pk}/", name="A", partner=evening.entrant("B").pk)
    assert drawn_teams() == {"AB", "CD", "EF", "GH"}
    evening.post(f"people/{evening.entrant('H').pk}/presence/", present="no")
    evening.post("people/", players="K")
    assert drawn_teams() == {"AB", "CD", "EF", "GK"}
    assert evening.entrant("G").pair == evening.entrant("H").pair


def test_the_file_opens_in_swiss_excel_and_names_stay_text_everywhere():
    names = ["=1+1", "+41", "-1+1", "@gast", "Gäst; Zwei", '<b>"Gast"</b>', "Gast, Drei", "Gast & Co"]
    evening = Evening(names)
    evening.draw()
    for table in (1, 2):
        evening.save(table, 1000 + table)
    file = evening.organiser.get(evening.page().select_one("[data-testid=standings-csv]")["href"]).content
    assert file.startswith(b"\xef\xbb\xbfRank;Name;Points;Passe 1\r\n")
    _, *rows = csv.reader(file.decode("utf-8-sig").splitlines(), delimiter=";")
    assert {row[1] for row in rows} == {"'" + name for name in names[:4]} | set(names[4:])
    assert [(row[1].lstrip("'"), float(row[2])) for row in rows] == list(evening.standings().items())
    assert [row[0] for row in rows] == list("11335577")
    for path in ("", "projector/", "projector/?show=seats", "cards/", "sheets/", "standings/", "people/"):
        assert all(name in evening.page(path).text for name in names)


def test_online_the_organiser_enters_no_points_and_waits_for_the_tables():
    evening = Evening(9, venue="online")
    evening.sign_up("Gast 001", listed="")
    assert "Signed up: 1 of 9." in evening.page().text
    assert not evening.draw().select("[data-testid=draw], [name=points]")
    assert sum(table.count("Computer") for table in evening.tables()) == 3
    assert "once all tables have finished" in errors(evening.draw())
    evening.save(1, 1000)
    assert not Line.objects.exclude(points=None).exists()


def test_the_projector_follows_the_evening():
    evening = Evening(26)
    assert evening.page("projector/").select(".qr")
    evening.draw()
    rows = [row.get_text(" ", strip=True) for row in evening.page("projector/").select(".slide li")]
    assert [row[:8] for row in rows] == numbered_names(26)
    assert f"{evening.tables()[2][1]} 3 B" in rows
    evening.save(3, 884)
    assert "1000" in evening.page("projector/").select_one(".slide li").text


def test_a_pages_queries_do_not_grow_with_the_evening():
    def queries(people, passen):
        evening = Evening(people, passen=8)
        phone, _ = evening.sign_up("Gast 001", listed="")
        for _ in range(passen):
            evening.draw()
            evening.save(1, 1000)
        paths = ["", "projector/", "cards/", "sheets/", "standings/", "standings.csv", "people/", "options/"]
        visits = [(evening.organiser, evening.path + path) for path in paths]
        counts = []
        for device, path in [*visits, (phone, evening.path), (phone, evening.table_links()[1])]:
            with CaptureQueriesContext(connection) as made:
                assert device.get(path).status_code == 200
            counts.append(len(made))
        return counts

    assert queries(20, 1) == queries(200, 4)


def test_organiser_and_entrant_find_the_evening_again_and_a_stranger_costs_no_query(
    django_assert_num_queries,
):
    def offered(session):
        request = RequestFactory().get("/")
        request.session = session
        return Template("{% load evenings %}{% my_evenings %}").render(RequestContext(request))

    evening = Evening()
    phone, _ = evening.sign_up("Gast Neu")
    assert evening.path in offered(evening.organiser.session)
    assert evening.path in offered(phone.session)
    assert evening.path not in offered(guest().session)
    with django_assert_num_queries(0):
        assert offered({}).strip() == ""


def test_an_evening_goes_when_deleted_when_unused_and_as_a_draft_without_an_organiser():
    deleted, unused, kept = Evening(), Evening(), Evening()
    StoredEvening.objects.update(used_at=timezone.now() - KEPT - timedelta(days=1))
    for evening in (deleted, kept):
        evening.draw()
    deleted.post("delete/")
    erase(Evening().organiser.player.pk)
    assert clean_up()["evenings"] == 2
    open_and_close_tables()
    assert Passe.objects.get().evening == kept.stored
    assert (StoredEvening.objects.get(), Person.objects.count()) == (kept.stored, 8)
    assert unused.organiser.get(unused.path).status_code == 404


def test_an_erased_entrants_points_stay_without_the_name():
    evening = Evening(7)
    phone, _ = evening.sign_up("Gast Weg")
    evening.draw()
    for table in (1, 2):
        evening.save(table, 942)
    erase(phone.player.pk)
    assert "Gast Weg" not in evening.page().text
    assert evening.standings()["Name deleted"] == 942


def test_the_partner_of_an_erased_entrant_is_free_for_another():
    evening = Evening(fixed_partners=True)
    phone, _ = evening.sign_up("Gast Weg", partner="Gast Bleibt")
    erase(phone.player.pk)
    evening.sign_up("Gast Neu", partner="Gast Bleibt")
    assert evening.entrant("Gast Neu").pair == evening.entrant("Gast Bleibt").pair is not None


def test_an_evening_in_use_does_not_go_with_an_organiser_who_does_nothing_else():
    evening = Evening()
    Player.objects.update(seen_at=timezone.now() - GUESTS_KEPT - timedelta(days=1))
    evening.draw()
    clean_up()
    assert len(evening.tables()) == 2


@pytest.mark.django_db(transaction=True)
def test_logging_in_brings_a_guests_evenings_along_and_the_export_lists_them():
    owner, tablet = registered(), Device()
    own, both = Evening(organiser=tablet, title="Eigener"), Evening([])
    own.post("sign-up/", name="Gast Eins")
    both.post("sign-up/", owner, name="Gast Konto")
    both.post("sign-up/", tablet, name="Gast Tablet")
    tablet.log_in()
    assert own.page(device=owner).select("[data-testid=draw]")
    assert both.holder("Gast Tablet") is None
    data = owner.export()
    assert [one["title"] for one in data["organised_evenings"]] == ["Eigener"]
    assert [one["name"] for one in data["evenings"]] == ["Gast Eins", "Gast Konto"]
    first = data["evenings"][0]
    assert (first["event_title"], first["event_key"], first["present"]) == ("Eigener", own.stored.key, True)


def test_no_field_of_an_evenings_forms_gives_a_server_error():
    evening = Evening(fixed_partners=True)
    evening.draw()
    person = f"people/{evening.entrant('Gast 001').pk}/"
    fields = [
        "name",
        "partner",
        "players",
        "title",
        "passen",
        "passe",
        "number",
        "points",
        "change",
        "present",
        "seen",
        "residence",
        "reading",
        "line",
        "column-0",
    ]
    paths = ["sign-up/", "me/", "people/", person, person + "presence/", "options/", "draw/", "withdraw/"]
    paths += [f"result/{evening.stored.drawn.get().pk}/1/", f"people/{'9' * 30}/consent/"]
    paths += [f"people/{'9' * 30}/", f"people/{'9' * 30}/presence/", f"result/{'9' * 30}/{'9' * 30}/"]
    for address in [*(evening.path + path for path in paths), evening.table_links()[0], "/e/read-list/"]:
        for nonsense in ["", "a\x00b", "²", "9" * 5000, "%(name)s {0} <b>"]:
            assert evening.organiser.post(address, dict.fromkeys(fields, nonsense)).status_code < 500
