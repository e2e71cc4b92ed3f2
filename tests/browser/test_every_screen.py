"""Every page and every phase of a table, at six sizes, with the longest names."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from jasssite.pages.guide.pages import PAGES
from tests.support.browser import control_faults, covered_on_the_mat
from tests.support.site import ROOT, SeededSite

SCREENS = [(320, 568), (568, 320), (390, 844), (768, 1024), (1024, 768), (1280, 720)]
PLAIN_PAGES = [
    "/",
    "/?options",
    "/practise/",
    "/club/",
    "/me/",
    "/settings/",
    "/daily/",
    "/e/new/",
    "/puzzles/",
    "/analysis/?hand=HJ,H9,HA,H6,SA,S7,D8,CK,C6&moves=H,HJ,H7,H8,H10,H9&weis1=20",
    "/puzzles/choose/",
    "/strengths/",
    "/leaderboard/",
    "/lobby/",
    "/lobby/new/",
    "/learn/",
    "/learn/?step=3",
    "/matches/",
    "/privacy/",
    "/account/login/",
    "/account/register/",
    "/join/?code=nonsense",
    "/no-such-page/",
]

# Painting would take most of the time, and changes neither a size nor what a finger hits.
UNPAINTED = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { opacity: 0; background: none !important } use { display: none }");
    document.adoptedStyleSheets = [sheet];
"""


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    # At this pace nothing moves by itself.
    with SeededSite(tmp_path_factory.mktemp("staged"), JASS_PACE="1000") as site:
        command = [sys.executable, "-m", "tests.support.staging"]
        printed = subprocess.run(command, env=site.environment, cwd=ROOT, capture_output=True, text=True)
        assert printed.returncode == 0, printed.stderr
        yield site, json.loads(printed.stdout)


@pytest.fixture(params=["de", "fr", "it"])
def language(request):
    return request.param


@pytest.fixture
def visit(staged, new_page, language):
    site, made = staged
    page = new_page(locale=f"{language}-CH", reduced_motion="reduce")
    page.add_init_script(UNPAINTED)
    page.context.add_cookies([made["cookie"] | {"url": site.url}])

    def go_to(path):
        page.goto(site.url + path)
        return page

    return go_to


def faults_at_every_size(page, name, **options):
    faults = []
    # Longer words matter where there is least room, so the other languages get the two small screens.
    for width, height in SCREENS if page.evaluate("navigator.language") == "de-CH" else SCREENS[:2]:
        page.set_viewport_size({"width": width, "height": height})
        found = control_faults(page, **options) + covered_on_the_mat(page)
        faults += [f"{name} at {width}x{height}: {fault}" for fault in found]
    return faults


def test_every_page_fits_and_its_controls_can_be_reached(staged, visit, language):
    paths = [*PLAIN_PAGES, *staged[1]["pages"].values(), *(page.url(language) for page in PAGES)]
    faults = [fault for path in paths for fault in faults_at_every_size(visit(path), path)]
    assert not faults, "\n".join(faults)


def test_the_replays_controls_are_on_the_screen_without_scrolling(staged, visit):
    replays = [path for name, path in staged[1]["pages"].items() if name.endswith("replay")]
    faults = [
        fault
        for path in replays
        for fault in faults_at_every_size(visit(path), path, within=".stepper", may_scroll=False)
    ]
    assert not faults, "\n".join(faults)


def test_every_phase_of_every_table_fits_and_its_controls_can_be_reached(staged, visit):
    faults = []
    for name, path in staged[1]["tables"].items():
        page = visit(path)
        expect(page.locator("body.listening")).to_be_attached()
        if name.endswith("mine") and "solo" not in name:
            expect(page.locator(".clock")).to_be_attached()
        faults += faults_at_every_size(page, name, may_scroll=name.endswith("lobby"))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "table", ["schieber solo count-up", "schieber friends weis", "schnellen friends count-up"]
)
def test_every_dialog_fits_and_its_controls_can_be_reached(staged, visit, table):
    page, faults = visit(staged[1]["tables"][table]), []
    for dialog in page.locator("dialog").all():
        dialog.evaluate("dialog => dialog.showModal()")
        faults += faults_at_every_size(page, dialog.get_attribute("id"), within="dialog[open]")
        page.keyboard.press("Escape")
    assert not faults, "\n".join(faults)
