import os
import re
import shutil

import pytest
from django.utils import translation
from playwright.sync_api import expect, sync_playwright

import jasssite.celery  # noqa: F401  (or jobs would be sent to Celery's default broker)
from rooms.common.rate_limits import limiter
from tests.support import chance
from tests.support.site import SeededSite
from tests.support.sockets import Visitor

PHONE = {"width": 375, "height": 667}
# The headless shell is the same engine without a browser's windows, and takes a fifth less time.
CHROMIUM_PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--allow-loopback-in-peer-connection",
]
NO_NETWORK = (
    "Failed to load resource: net::ERR_",
    "WebSocket connection to .* failed",
    "An unknown error occurred when fetching the script",  # The browser's own look for a new service worker.
)
# Playwright clicks as soon as a button is there, sooner than any person. On a busy machine that is before the
# page's scripts have run, and the test would then try the page's plain forms by chance.
NO_CLICK_BEFORE_THE_SCRIPTS = """if (location.host) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important; }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""


@pytest.fixture(scope="session", autouse=True)
def seed_file(tmp_path_factory):
    """Seeds this process's chance, and returns the file from which seeded sites read their seed."""
    path = tmp_path_factory.mktemp("chance") / "seed"
    path.touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(chance.FILE_VARIABLE, str(path))
        chance.seed_the_rooms(patch, chance.seed_of_this_test)
        # Room codes, links and form tokens, in which a test may find a card's code by chance.
        patch.setattr("secrets.choice", lambda among: chance.chance_for("codes").choice(among))
        yield path


@pytest.fixture(autouse=True)
def seeded_sites(seed_file):
    seed_file.write_text(chance.seed_of_this_test())


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    limiter().storage.reset()


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its language active in the thread."""
    translation.deactivate()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with SeededSite(tmp_path_factory.mktemp("site"), first_start=True) as running:
        yield running


# Playwright runs an event loop of its own, which must be gone before any async test starts.
@pytest.fixture(scope="module")
def chromium():
    installed = filter(None, map(shutil.which, CHROMIUM_PROGRAMS))
    path = os.environ.get("CHROMIUM") or next(installed, None)
    if not path:
        pytest.skip("Chromium is not installed; put it on the PATH or name it in CHROMIUM")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


def is_a_provoked_failure(line, failing_requests):
    """Chromium itself logs each request that finds no network or is refused, however the page handles it."""
    if status := re.match(r"Failed to load resource: the server responded with a status of (\d)", line.text):
        return failing_requests if status[1] == "5" else "/static/" not in line.location["url"]
    return bool(re.match("|".join(NO_NETWORK), line.text))


@pytest.fixture
def new_page(chromium):
    """Opens a page in a browser with cookies of its own. Any error in its console fails the test.

    `failing_requests` is for a test that has the server answer with 5xx on purpose.
    """
    contexts, faults = [], []

    def open_page(*, failing_requests=False, **options):
        def note(line):
            if line.type == "error" and not is_a_provoked_failure(line, failing_requests):
                faults.append(f"{line.text} {line.location['url']}")

        # A service worker would answer past a test's routes. The tests of the offline site allow it.
        usual = {"viewport": PHONE, "locale": "en", "service_workers": "block"}
        context = chromium.new_context(**usual | options)
        if options.get("java_script_enabled", True):
            context.add_init_script(NO_CLICK_BEFORE_THE_SCRIPTS)
            context.add_init_script(chance.seeded_shuffle_script())
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
async def new_visitor(transactional_db):
    """Makes people who reach the site without a browser, in this process."""
    visitors = []

    def make():
        visitors.append(Visitor())
        return visitors[-1]

    yield make
    for visitor in visitors:
        await visitor.leave()
