"""The table under Pyodide, in each browser."""

import json

import pytest

from engine.games import GAMES
from tests.integration.browsers import Chromium, Firefox, WebKit
from tests.support.browser import ENABLED
from tests.support.device import Page, need_runtime, seeded_match
from tests.support.site import Site

SEQ = "document.querySelector('[data-testid=table]').dataset.seq"
MY_TURN = f"!!document.querySelector({json.dumps(ENABLED)}) && {SEQ}"
HAND = "[...document.querySelectorAll('#hand [data-card]')].map((card) => card.dataset.card)"
# It also loads the decks, which a service worker would have kept.
OPEN_THE_STORE = """void (async () => {
    const setup = JSON.parse(document.getElementById("device-setup").textContent);
    await Promise.all(Object.values(setup.static).map(async (url) => (await fetch(url)).text()));
    window.store = await import("/static/js/device/store.js");
})()"""
# Another tab makes a move of which this one does not hear. It is known by its time.
MOVE_ELSEWHERE = f"""void (async () => {{
    const step = [...document.querySelectorAll({json.dumps(ENABLED)})].at(-1).dataset.action;
    const id = new URLSearchParams(location.search).get("match");
    store.changes.postMessage = () => {{}};
    const move = {{ step, by: "person", at: 7 }};
    await store.changeMatch(id, (match) => ({{ ...match, log: [...match.log, move] }}));
    delete store.changes.postMessage;
    window.movedElsewhere = true;
}})()"""
READ_THE_LOG = "void store.listMatches().then(([match]) => (window.log = match.log))"
# Replaces the open match in the store, as another tab might, and makes the person's moves from `steps`.
PLAY = """void (async (match, steps) => {
    const id = new URLSearchParams(location.search).get("match");
    window.played = null;
    document.getElementById("table").hidden = true;
    await store.changeMatch(id, () => ({ ...match, id }));
    const playing = new AbortController();
    document.addEventListener("htmx:wsBeforeMessage", async ({ detail }) => {
        const [, seq] = detail.message.match(/<div id="state" hidden data-seq="(\\d+)"/) ?? [];
        if (seq >= steps.length) {
            playing.abort();
            window.played = (await store.getMatch(id)).log.map((logged) => logged.step);
        } else if (seq === "0") {
            detail.socketWrapper.send(JSON.stringify({ type: "next-deal" }));
        } else if (detail.message.includes("data-my-turn")) {
            detail.socketWrapper.send(JSON.stringify({ type: "act", action: steps[seq], seq: Number(seq) }));
        }
    }, { signal: playing.signal });
})(%s, %s)"""


@pytest.fixture(scope="module")
def native_matches():
    """A whole Schieber, and the first deal of each other game."""
    matches = []
    for game in sorted(GAMES, key="schieber".__eq__):
        match, page = seeded_match(game, {"target": 1000} if game == "schieber" else {}), Page()
        page.send("open", match=match)
        page.play_like_normal(until=lambda state: state.game.name != "schieber" and state.deals > 1)
        matches.append((match, page.steps))
    return matches


@pytest.fixture(params=[Chromium, Firefox, WebKit], ids=["chromium", "firefox", "webkit"])
def browser(request):
    need_runtime()
    with request.param() as running:
        yield running


async def test_a_match_survives_a_reload_and_a_second_tab_and_with_no_server_goes_as_natively(
    browser, native_matches, tmp_path
):
    with Site(tmp_path, "--settings=tests.integration.noting_faults") as site:
        async with browser.page() as page:
            await page.goto(f"{site.url}/device/?game=schieber&level=easy")
            before = await page.until(MY_TURN)
            await page.click(ENABLED)
            await page.until(f"{MY_TURN} > {before}")
            shown = await page.evaluate(f"[{SEQ}, {HAND}]")
            await page.goto(await page.evaluate("location.href"))
            await page.until(MY_TURN)
            assert await page.evaluate(f"[{SEQ}, {HAND}]") == shown
            await page.evaluate(OPEN_THE_STORE)
            await page.until("!!window.store")

            site.process.kill()
            await page.click("[data-testid=hint]")  # It is Hard's.
            await page.until("!!document.querySelector('[data-hinted]')")
            (tmp_path / "table.png").write_bytes(await page.screenshot())

            await page.evaluate(MOVE_ELSEWHERE)
            await page.until("window.movedElsewhere")
            await page.evaluate(f"document.querySelector({json.dumps(ENABLED)}).click()")
            await page.until(f"{MY_TURN} > {shown[0]}")
            await page.evaluate(READ_THE_LOG)
            assert (await page.until("window.log"))[int(shown[0])]["at"] == 7

            for match, steps in native_matches:
                await page.evaluate(PLAY % (json.dumps(match), json.dumps(steps)))
                assert await page.until("window.played", seconds=120) == steps
            await page.until("!!document.querySelector('[data-testid=result]')")
            assert await page.faults() == []
