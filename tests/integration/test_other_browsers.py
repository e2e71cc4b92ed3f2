"""A match and a slate in Firefox and in WebKit. Screenshots are left in pytest's temporary folder."""

import json

import pytest

from tests.integration.browsers import Firefox, WebKit
from tests.support.browser import ENABLED
from tests.support.site import Site

MOVES_BY_POINTER = 4
SEQ = "document.querySelector('[data-testid=table]').dataset.seq"
RESULT = "!!document.querySelector('[data-testid=result]')"
TOTALS = "[...document.querySelectorAll('[data-testid^=total-]')].map((one) => one.textContent.trim()).join()"
PLAY_ON = f"""(() => {{
    let played;
    const playing = setInterval(() => {{
        const offered = document.querySelector({json.dumps(ENABLED)});
        if ({RESULT}) clearInterval(playing);
        else if (offered && {SEQ} !== played) {{
            played = {SEQ};
            offered.click();
        }}
    }}, 10);
}})()"""


@pytest.fixture(scope="module", params=[Firefox, WebKit], ids=["firefox", "webkit"])
def browser(request):
    with request.param() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), "--settings=tests.integration.noting_faults") as running:
        yield running


async def choose(page, **options):
    if not await page.evaluate("document.getElementById('rules-and-level').open"):
        await page.click("[data-testid=open-options]")
    for name, value in options.items():
        await page.click(f"label:has([name={name}][value='{value}'])")


async def play_a_match(page, site, screenshot):
    await page.goto(site.url)
    await choose(page, scoring="classic", target=1000)
    await page.click("[data-testid=play-solo]")
    for _ in range(MOVES_BY_POINTER):
        before = await page.until(f"document.querySelector({json.dumps(ENABLED)}) && {SEQ}")
        await page.click(ENABLED)
        await page.until(f"{SEQ} !== '{before}'")
    await page.until(f"!!document.querySelector({json.dumps(ENABLED)})")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    screenshot.write_bytes(await page.screenshot())
    await page.evaluate(PLAY_ON)
    await page.until(RESULT, seconds=300)
    scores = await page.evaluate(
        "[...document.querySelectorAll('[data-score]')].map((one) => +one.innerText)"
    )
    assert max(scores) >= 1000


async def keep_a_slate(page, site, screenshot):
    await page.goto(f"{site.url}/club/")
    await page.click("[data-testid=new-slate]")
    await page.click("[data-testid=weis-1-50]")
    await page.until(f"{TOTALS} === '0,50'")
    await page.click("[data-testid=points-0]")
    await page.type("97")
    await page.click("[data-testid=write]")
    await page.until(f"{TOTALS} === '97,110'")
    # The page counts ahead by itself. A deal gets its link once the server has it.
    await page.until("!!document.querySelector('[data-testid=entries] a[href*=deal]')")
    assert await page.evaluate(TOTALS) == "97,110"
    await page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    screenshot.write_bytes(await page.screenshot())


async def test_a_match_is_played_and_a_slate_kept_with_no_script_error(browser, site, tmp_path):
    async with browser.page() as page:
        await play_a_match(page, site, tmp_path / "table.png")
        await keep_a_slate(page, site, tmp_path / "slate.png")
        assert await page.faults() == []

        # Shows that a fault would have been noted.
        await page.evaluate("document.body.setAttribute('style', 'color: red')")
        await page.until("sessionStorage.faults?.includes('refused by style-src')")
        await page.evaluate("reportError(new Error('on purpose'))")
        assert len(await page.faults()) == 2
