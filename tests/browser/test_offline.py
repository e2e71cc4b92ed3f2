"""Offline: the real service worker, and a browser that is cut off or a server that has stopped."""

import re
import socket
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, control_faults, start_solo
from tests.support.people import PASSWORD
from tests.support.site import SeededSite
from tests.support.slate_pages import (
    SMALL,
    eventually,
    open_slate,
    totals_are,
    touch,
    wait_for_the_worker,
    write,
)

KEPT_PATHS = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map(({ url }) => new URL(url).pathname);
}"""


@pytest.fixture
def new_page(new_page):
    return partial(new_page, service_workers="allow")


def test_an_evening_in_a_hut_reaches_the_other_phone_and_a_conflict_is_asked_about(site, new_page):
    hut, valley = new_page(**SMALL, locale="de"), new_page()
    open_slate(hut, site)
    valley.goto(hut.url)
    write(hut, 100)
    totals_are([100, 57], hut, valley)
    wait_for_the_worker(hut)

    hut.context.set_offline(True)
    expect(hut.locator("#offline")).to_contain_text("Du bist offline")
    hut.locator("[name=mode][value=D]").check()
    touch(hut, "weis-1-50", times=2)
    totals_are([100, 157], hut)
    hut.reload()
    totals_are([100, 157], hut)
    write(hut, 200)
    expect(hut.get_by_test_id("slate-word")).to_contain_text("200")
    write(hut, 157)
    hut.get_by_test_id("answer-yes").press("Enter")
    totals_are([614, 157], hut)
    write(hut, 7)
    totals_are([621, 307], hut)
    hut.get_by_test_id("undo").click()
    totals_are([614, 157], hut)
    assert control_faults(hut) == accessibility_findings(hut) == []
    # The token that the page was given no longer counts.
    hut.context.clear_cookies()
    hut.context.set_offline(False)
    expect(hut.get_by_test_id("slate-waiting")).to_be_hidden()
    totals_are([614, 157], hut, valley)

    hut.context.set_offline(True)
    for points in (80, 10):
        write(hut, points)
    totals_are([704, 381], hut)
    write(valley, 81)
    totals_are([695, 233], valley)
    hut.context.set_offline(False)
    expect(hut.get_by_test_id("slate-conflict")).to_contain_text(re.compile("81 : 76.*80 : 77.*10 : 147"))
    hut.reload()
    expect(hut.get_by_test_id("slate-conflict")).to_be_visible()
    assert control_faults(hut) == accessibility_findings(hut) == []
    hut.get_by_test_id("discard-mine").click()
    totals_are([705, 380], hut, valley)


def test_offline_the_rules_open_and_slates_are_begun_and_later_opened(site, new_page):
    page = new_page(**SMALL, locale="fr")
    page.goto(f"{site.url}/club/")
    wait_for_the_worker(page)
    page.context.set_offline(True)
    page.get_by_test_id("new-slate").click()
    page.wait_for_url("**/slate/1*/")
    for _ in range(4):
        page.locator("[name=mode][value=obenabe]").check()
        write(page, 257)
    totals_are([3084, 0], page)
    first = page.url
    page.get_by_test_id("next-match").press("Enter")
    totals_are([0, 0], page)
    write(page, 57)
    totals_are([57, 100], page)
    second = page.url

    page.goto(f"{site.url}/rules/")
    page.locator(".guide a[href^='/fr/']").last.click()
    expect(page.locator(".guide h1")).to_be_visible()
    assert page.locator("html").get_attribute("lang") == "fr"
    page.goto(f"{site.url}/lobby/")
    expect(page.get_by_test_id("continue-slate")).to_contain_text(["57 : 100", "3084 : 0"])
    assert control_faults(page) == accessibility_findings(page) == []
    page.get_by_test_id("new-slate-coiffeur").click()
    page.locator("[name=mode][value='3']").check()
    write(page, 90, "points-1")
    totals_are([0, 270], page)

    page.context.set_offline(False)
    expect(page.locator(".sharing")).to_be_visible()
    other = new_page()
    for url, totals in ((page.url, [0, 270]), (first, [3084, 0]), (second, [57, 100])):
        other.goto(url)
        totals_are(totals, other)
    expect(other.get_by_test_id("slate-matches").get_by_role("link")).to_have_count(2)


def test_logging_out_drops_slates_and_hands_but_no_entry_and_a_deleted_slate_shows_what_was_not_saved(
    site, new_page
):
    page = new_page()
    page.goto(f"{site.url}/account/register/")
    page.locator("[name=username]").fill("huttenwart")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "register" not in url)
    start_solo(page, site)
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("You are offline")
    page.context.set_offline(False)
    open_slate(page, site)
    wait_for_the_worker(page)
    path = page.url.removeprefix(site.url)
    eventually(lambda: path in page.evaluate(KEPT_PATHS))

    page.context.route(
        page.url, lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    write(page, 100)
    expect(page.get_by_test_id("slate-waiting")).to_be_visible()
    page.goto(f"{site.url}/account/")
    page.locator("form[action$='/logout/'] button").click()
    eventually(lambda: path not in page.evaluate(KEPT_PATHS))
    assert all(one.startswith(("/static/", "/offline/", "/en/")) for one in page.evaluate(KEPT_PATHS))
    assert [key.split(":")[0] for key in page.evaluate("Object.keys(localStorage)")] == ["jass-unsent"]

    site.query("delete from scorebook_link where key = ?", path.split("/")[2])
    page.context.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_test_id("unsaved")).to_contain_text("100 : 57")
    page.get_by_test_id("discard-unsaved").click()
    expect(page.get_by_test_id("unsaved")).to_be_hidden()


def release_with_another_name_for(script, files):
    """It spares the seconds that collecting a changed script would take."""
    old, new = script.split(".")[-2], "0123456789ab"
    for file in list(files.rglob(f"*.{old}.*")):
        file.rename(file.with_name(file.name.replace(old, new)))
    names = files / "staticfiles.json"
    names.write_text(re.sub(r'"hash": "\w+"', '"hash": "next"', names.read_text().replace(old, new)))
    return script.replace(old, new)


def test_an_upgrade_loses_no_entry_and_leaves_no_old_script(tmp_path, new_page):
    with SeededSite(tmp_path) as site:
        page = new_page()
        open_slate(page, site)
        wait_for_the_worker(page)
        site.kill()
        write(page, 100)
        totals_are([100, 57], page)
        page.reload()
        write(page, 50)
        totals_are([150, 164], page)

        old = page.locator("script[src*='slates/slate.']").get_attribute("src")
        new = release_with_another_name_for(old, tmp_path / settings.STATIC_ROOT.name)
        site.start()

        expect(page.locator(f"script[src='{new}']")).to_have_count(1)
        eventually(lambda: {old, new} & set(page.evaluate(KEPT_PATHS)) == {new})
        other = new_page()
        other.goto(page.url)
        totals_are([150, 164], page, other)


class CaddyWithNoUpstream(BaseHTTPRequestHandler):
    """Once its health checks have failed, Caddy answers with an empty 503."""

    def do_GET(self):
        self.send_response(503)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *line):
        pass


@contextmanager
def only_the_proxy_at(port):
    with ThreadingHTTPServer(("127.0.0.1", port), CaddyWithNoUpstream) as proxy:
        Thread(target=proxy.serve_forever).start()
        try:
            yield
        finally:
            proxy.shutdown()


def test_the_copies_follow_the_language_and_stand_in_for_a_503_and_a_connection_that_hangs(
    tmp_path, new_page
):
    with SeededSite(tmp_path) as site:
        page = new_page(failing_requests=True)
        open_slate(page, site)
        wait_for_the_worker(page)
        slate = page.url
        page.goto(site.url)
        page.locator(".language-menu summary").click()
        page.locator(".language-menu [value=fr]").click()
        kept = "async (url) => (await (await caches.match(url))?.text()) ?? ''"
        eventually(lambda: '<html lang="fr"' in page.evaluate(kept, slate))
        site.kill()

        with only_the_proxy_at(site.port):
            page.goto(site.url)
            expect(page.get_by_test_id("offline-page")).to_be_visible()
        # It takes connections, and never answers.
        with socket.create_server(("127.0.0.1", site.port)):
            page.goto(site.url, wait_until="commit")
            page.get_by_test_id("continue-slate").click()
            totals_are([0, 0], page)
            assert page.locator("html").get_attribute("lang") == "fr"
        site.start()


def test_what_was_written_under_a_link_that_was_renewed_is_saved_under_the_new_one(site, new_page):
    page, key = new_page(), "r" * 26
    open_slate(page, site, game="differenzler")
    wait_for_the_worker(page)
    page.context.set_offline(True)
    for seat in range(4):
        page.get_by_test_id(f"prediction-{seat}").fill("40")
    for seat, points in ((1, "50"), (2, "60")):
        page.get_by_test_id(f"points-{seat}").fill(points)
    write(page, 7)
    totals_are([33, 10, 20, 0], page)
    site.query("update scorebook_link set key = ? where key = ?", key, page.url.split("/")[-2])
    page.context.set_offline(False)
    expect(page.get_by_test_id("unsaved")).to_contain_text("7 : 50 : 60 : 40")
    expect(page.get_by_test_id("slate")).to_have_count(0)
    page.goto(f"{site.url}/slate/{key}/")
    totals_are([33, 10, 20, 0], page)
    version = (
        "select version from slates_slate where id = (select object_id from scorebook_link where key = ?)"
    )
    eventually(lambda: site.query(version, key) == [(1,)])
