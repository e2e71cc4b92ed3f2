import gzip

import pytest
from django.contrib.staticfiles import finders

from jasssite.device import files
from tests.support.device import need_runtime
from tests.support.people import Device, call_it_finished, guest, room_of

pytestmark = pytest.mark.django_db


def test_the_manifest_has_icons_that_exist_and_one_that_may_be_cropped(client):
    icons = client.get("/site.webmanifest").json()["icons"]
    assert all(finders.find(icon["src"].removeprefix("/static/")) for icon in icons)
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}


@pytest.mark.parametrize("language", ["de", "it"])
def test_every_page_of_the_plan_has_a_copy_in_the_readers_language(client, language):
    client.cookies["jass_language"] = language
    for page in client.get("/offline/plan.json").json()["pages"]:
        assert f'<html lang="{language}"' in client.get("/offline/copy.txt", {"of": page["path"]}).text


def test_a_copy_of_the_rules_knows_nothing_of_the_readers_table():
    device = guest()
    room = room_of(device)
    device.get(room.get_absolute_url())
    assert room.code in device.get("/en/rules/").text
    assert room.code not in device.get("/offline/copy.txt?of=/en/rules/").text


@pytest.mark.parametrize("path", ["/me/", "/account/", "/r/ABCD/", "/offline/copy.txt", "", "\x00"])
def test_no_other_page_has_a_copy(client, path):
    assert client.get("/offline/copy.txt", {"of": path}).status_code == 404


def test_other_saved_rules_outdate_the_blank_slates_and_nothing_else():
    device = Device()
    before = device.get("/offline/plan.json").json()["pages"]
    device.post("/slate/", {"target": "1500"})
    outdated = [
        page["path"] for page in device.get("/offline/plan.json").json()["pages"] if page not in before
    ]
    assert outdated == [
        f"/offline/blank-{game}" for game in ("schieber", "coiffeur", "differenzler", "sidi", "free")
    ]
    assert '"target": 1500' in device.get(f"/offline/copy.txt?of={outdated[0]}").text


def test_no_personal_page_may_be_stored_by_the_browser():
    device = guest()
    for path in ("/", "/account/", room_of(device).get_absolute_url(), device.post("/slate/").url):
        assert "no-store" in device.get(path)["Cache-Control"], path


def test_the_home_pages_copy_leads_to_the_device_and_knows_nothing_of_the_reader():
    need_runtime()
    device = guest()
    room = room_of(device, kind="solo")
    assert room.code in device.get("/").text
    copy = device.get("/offline/copy.txt?of=/").text
    assert 'action="/device/"' in copy
    assert room.code not in copy


def test_the_tables_copy_is_of_the_plans_version_and_another_language_outdates_it(client):
    need_runtime()
    plan = client.get("/offline/device.json").json()
    answer = client.get("/offline/copy.txt?of=/device/", headers={"Accept-Encoding": "gzip"})
    assert plan["version"] in gzip.decompress(answer.content).decode()
    client.cookies["jass_language"] = "it"
    later = client.get("/offline/device.json").json()
    assert later["stamp"] != plan["stamp"]
    assert later["files"] == plan["files"]


def test_a_site_without_the_runtime_offers_no_play_on_the_device(monkeypatch, tmp_path):
    need_runtime()
    device = guest()
    result = f"/matches/{call_it_finished(room_of(device, kind='solo')).match.key}/own-result/"
    offers = {"/me/": "offline-prepare", result: "offline-offer"}
    assert all(hook in device.get(path).text for path, hook in offers.items())
    monkeypatch.setattr(files, "INDEX", tmp_path / "index.json")
    assert not any(hook in device.get(path).text for path, hook in offers.items())
    for path in ("/offline/device.json", "/offline/copy.txt?of=/", "/offline/copy.txt?of=/device/"):
        assert device.get(path).status_code == 404
