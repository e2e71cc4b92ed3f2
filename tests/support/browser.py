"""Playing in a real browser, through the documented page hooks."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

ENABLED = "button[data-action]:not([aria-disabled=true]):not([disabled])"


def start_solo(page, site, **options):
    page.goto(site.url)
    for name, value in options.items():
        option = page.locator(f"input[name={name}][value='{value}']")
        if not option.is_visible():
            page.locator("summary:visible").click()
        option.check()
    page.get_by_test_id("play-solo").click()
    wait_for_turn(page)


def seq(page):
    return int(page.get_by_test_id("table").get_attribute("data-seq"))


def hand(page):
    return (
        page.get_by_test_id("hand").locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
    )


def wait_for_turn(page):
    """True on the viewer's turn, False once the match is over."""
    expect(page.locator(f"{ENABLED}, [data-testid=result]").first).to_be_visible()
    return not page.get_by_test_id("result").count()


def play_one(page):
    before = seq(page)
    page.locator(ENABLED).first.click()
    expect(page.get_by_test_id("table")).not_to_have_attribute("data-seq", str(before))


def play_until(page, condition=lambda: False):
    while wait_for_turn(page) and not condition():
        play_one(page)


def play_quickly(*pages, pick="any"):
    """To the result, with clicks made inside the page and nothing painted, in a tenth of the time."""
    for page in pages:
        page.get_by_test_id("table").evaluate(
            """(table, [enabled, pick]) => {
                let played;
                table.hidden = true;
                const playing = setInterval(() => {
                    const offered = document.querySelectorAll(enabled);
                    if (document.querySelector("[data-testid=result]")) {
                        clearInterval(playing);
                        table.hidden = false;
                    } else if (offered.length && table.dataset.seq !== played) {
                        played = table.dataset.seq;
                        offered[pick === "first" ? 0 : played % offered.length].click();
                    }
                }, 10);
            }""",
            [ENABLED, pick],
        )
    for page in pages:
        page.get_by_test_id("result").wait_for(timeout=240_000)


def in_mid_trick(page):
    return page.locator("#trick:not([data-taker]) [data-card]").count() > 0


def score(page):
    return [int(text) for text in page.locator("[data-score]").all_inner_texts()]


def accessibility_findings(page):
    violations = Axe().run(page).response["violations"]
    return [(found["id"], node["html"][:150]) for found in violations for node in found["nodes"]]


def layout_faults(page):
    """Whatever scrolls, leaves the screen, or covers a card in the hand or the trick."""
    page.evaluate(
        "Promise.allSettled(document.getAnimations().filter(a => !a.animationName).map(a => a.finished))"
    )
    return page.evaluate("""() => {
        const faults = [], root = document.documentElement;
        if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
        const shown = (selector) => [...document.querySelectorAll(selector)]
            .filter((one) => one.checkVisibility({visibilityProperty: true}))
            .map((one) => [one, one.getBoundingClientRect()]);
        const name = (one) => one.dataset.card ?? one.parentNode.dataset.card ?? one.id + "." + one.className;
        const others = shown(".plate, .call, .mode, .mat-button, .panel, .messages > *, .bar > *, .bubble");
        const cards = shown("#hand .face, #trick .face");
        for (const [one, box] of [...others, ...cards]) {
            if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
                faults.push(`${name(one)} leaves the screen`);
            if (one.matches(".panel") && one.scrollHeight > one.clientHeight + 1)
                faults.push("a panel scrolls");
        }
        for (const [card, a] of cards) for (const [one, b] of others)
            if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
                faults.push(`${name(one)} covers ${name(card)}`);
        for (const [button, box] of shown("#hand button"))
            if (box.width < 24) faults.push(`${name(button)} is too narrow to tap`);
        return faults;
    }""")


def prefer(page, site, **preferences):
    page.context.add_cookies(
        [{"name": f"jass_{name}", "value": value, "url": site.url} for name, value in preferences.items()]
    )
