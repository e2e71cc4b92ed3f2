"""Getting the game, playing it with the server stopped, and finding the match afterwards."""

import re

from playwright.sync_api import expect

from tests.support.browser import hand, open_options, play_quickly, start_solo, wait_for_turn
from tests.support.device import need_runtime
from tests.support.site import SeededSite
from tests.support.slate_pages import eventually

RUNTIME_FILES = "caches.open('jass-device-files').then((cache) => cache.keys()).then((all) => all.length)"
HOME_COPY = "caches.match('/').then((copy) => copy.text())"
STORED_MATCHES = """new Promise((done) => (indexedDB.open("jass-device").onsuccess = ({ target }) => {
  const counting = target.result.transaction("matches").objectStore("matches").count();
  counting.onsuccess = () => done(counting.result);
}))"""


def download_onto_a_disk_that_is_full_at_first(page, site):
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": site.url, "quotaSize": 16_000_000})
    page.goto(f"{site.url}/me/")
    expect(page.get_by_test_id("offline-prepare")).to_contain_text("MB")
    assert page.evaluate("caches.has('jass-device-files')") is False
    page.get_by_test_id("offline-prepare").click()
    expect(page.get_by_test_id("offline-full")).to_be_visible(timeout=60_000)
    expect(page.get_by_test_id("offline-ready")).to_be_hidden()
    assert page.evaluate(RUNTIME_FILES) > 0
    tools.send("Storage.overrideQuotaForOrigin", {"origin": site.url})
    page.get_by_test_id("offline-prepare").click()
    expect(page.get_by_test_id("offline-ready")).to_be_visible(timeout=60_000)


def test_a_match_played_with_the_server_stopped_is_in_my_matches_once(tmp_path, new_page):
    need_runtime()
    page = new_page(service_workers="allow")
    with SeededSite(tmp_path) as site:
        download_onto_a_disk_that_is_full_at_first(page, site)
        start_solo(page, site)
        on_the_server = page.url
        page.context.add_cookies([{"name": "jass_language", "value": "it", "url": site.url}])
        page.reload()
        eventually(lambda: 'lang="it"' in page.evaluate(HOME_COPY))

        site.kill()
        expect(page.get_by_test_id("play-meanwhile")).to_be_visible()
        page.goto(on_the_server)
        expect(page.get_by_test_id("stays-on-server")).to_be_visible()
        page.get_by_test_id("play-meanwhile").click()
        expect(page.get_by_test_id("plays-on-device")).to_be_visible()
        expect(page.get_by_test_id("invite-friends")).to_be_disabled()
        page.locator("[name=game][value=differenzler]").check()
        open_options(page)
        page.locator("[name=level][value=easy]").check()
        page.get_by_test_id("play-solo").click()
        page.wait_for_url("**/device/?match=*", timeout=90_000)
        wait_for_turn(page)
        assert len(hand(page)) == 9
        play_quickly(page)
        assert page.evaluate(STORED_MATCHES) == 1
        page.goto(site.url)
        expect(page.locator("[name=game][value=differenzler]")).to_be_checked()

        site.start()
        second = page.context.new_page()
        for tab in (page, second):
            tab.goto(f"{site.url}/matches/")
        expect(page.get_by_test_id("played-on-device")).to_have_count(1)
        assert page.evaluate(STORED_MATCHES) == 0
        # An upload that leaving the page has cut off may have left an unfinished copy for the clean-up.
        assert site.query("SELECT count(*) FROM rooms_match WHERE finished_at IS NOT NULL") == [(1,)]
        second.close()

        page.goto(f"{site.url}/me/")
        page.get_by_test_id("offline-always").check()
        page.goto(site.url)
        expect(page.get_by_test_id("plays-on-device")).to_be_visible()
        page.get_by_test_id("play-solo").click()
        page.wait_for_url("**/device/?match=*", timeout=90_000)
        page.goto(site.url)
        expect(page.get_by_test_id("continue-match").last).to_have_attribute("href", re.compile("^/device/"))

        page.goto(f"{site.url}/me/")
        page.once("dialog", lambda dialog: dialog.accept())
        page.get_by_test_id("offline-remove").click()
        expect(page.get_by_test_id("offline-prepare")).to_be_visible()
        assert page.evaluate("caches.has('jass-device-files')") is False
        assert page.evaluate(STORED_MATCHES) == 1
