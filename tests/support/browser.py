"""Playing in a real browser, through the documented page hooks."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

ENABLED = "button[data-action]:not([aria-disabled=true]):not([disabled])"


def open_options(page):
    """Unfolds the home page's rules and levels."""
    if not page.locator("#rules-and-level[open]").count():
        page.get_by_test_id("open-options").click()


def open_from(page, place, hook):
    """Goes to one of the four places, and on from there."""
    page.get_by_test_id(f"nav-{place}").click()
    page.get_by_test_id(hook).click()


def start_solo(page, site, **options):
    page.goto(site.url)
    for name, value in options.items():
        option = page.locator(f"input[name={name}][value='{value}']")
        if not option.is_visible():
            open_options(page)
        if not option.is_visible():
            page.locator("[id^=more-] > summary:visible").click()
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
    page.wait_for_load_state("domcontentloaded")
    return not page.get_by_test_id("result").count()


def play_one(page):
    before = seq(page)
    page.locator(ENABLED).first.click()
    expect(page.get_by_test_id("table")).not_to_have_attribute("data-seq", str(before))


def play_until(page, condition=lambda: False):
    while wait_for_turn(page) and not condition():
        play_one(page)


def play_quickly(*pages, pick="any"):
    """Plays to the result with clicks inside the page and no painting, in a tenth of the time."""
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
    page.wait_for_load_state("domcontentloaded")
    violations = Axe().run(page).response["violations"]
    return [(found["id"], node["html"][:150]) for found in violations for node in found["nodes"]]


def layout_faults(page):
    """Returns whatever scrolls, leaves the screen, or covers a card in the hand or the trick."""
    page.wait_for_load_state("domcontentloaded")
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


def covered_on_the_mat(page):
    """Returns what hides the trump sign, and what a match's question hides of the other players."""
    return page.evaluate("""() => {
        const shown = (selector) => [...document.querySelectorAll(selector)]
            .filter((one) => one.checkVisibility({visibilityProperty: true}));
        const overlaps = (above, below) => shown(above).flatMap((one) => shown(below).filter((other) => {
            const a = one.getBoundingClientRect(), b = other.getBoundingClientRect();
            return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        }).map((other) => `${one.className} covers ${other.className}`));
        return [
            ...overlaps(".seat :is(.portrait, .plate)", ".mode"),
            ...overlaps("#table .panel.choose", ".seat:not(.bottom) :is(.plate, .figure, .call)"),
        ];
    }""")


def prefer(page, site, **preferences):
    page.context.add_cookies(
        [{"name": f"jass_{name}", "value": value, "url": site.url} for name, value in preferences.items()]
    )


def control_faults(page, within="body", may_scroll=True):
    """Each control that a finger would miss at its middle, and whatever is wider than the room it has."""
    page.wait_for_load_state("domcontentloaded")
    return page.evaluate(
        """([within, mayScroll]) => {
        for (const animation of document.getAnimations()) animation.finish();
        const faults = [], root = document.querySelector(within);
        const words = (one) => one.textContent.trim().split(/\\s+/).join(" ").slice(0, 20);
        const name = (one) => `${one.localName}#${one.id}.${one.className} ${words(one)}`;
        const shown = (selector) => [...root.querySelectorAll(selector)].filter(
            (one) => one.checkVisibility({visibilityProperty: true}) && !one.closest(".unseen"));
        scrollTo(0, 0);
        if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
        for (const one of shown("a[href], button, input, select, textarea, summary, .clock")) {
            if (mayScroll) one.scrollIntoView({block: "center", behavior: "instant"});
            // A link that wraps has a box for each line.
            const box = one.getClientRects()[0];
            const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
            if (!hit) faults.push(`${name(one)} is off the screen`);
            else if (!one.contains(hit) && hit.closest("label")?.control !== one)
                faults.push(`${name(one)} lies under ${name(hit)}`);
        }
        const holders = shown(".panel, .lobby, .messages > *, .place, .plate, .sheet, .button");
        for (const one of [root, ...holders]) {
            const box = one.getBoundingClientRect();
            const clips = getComputedStyle(one).textOverflow === "ellipsis";
            if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${name(one)} leaves the screen`);
            if (!clips && !one.matches(".plate") && one.scrollWidth > one.clientWidth + 1)
                faults.push(`${name(one)} overflows`);
            if (one.matches(".panel") && one.scrollHeight > one.clientHeight + 1)
                faults.push(`${name(one)} has to be scrolled`);
        }
        for (const cross of shown(".place .remove")) {
            const text = cross.parentNode.querySelector("b").getBoundingClientRect();
            if (text.right > cross.getBoundingClientRect().left + 1) faults.push("a cross lies over a name");
        }
        return faults;
    }""",
        [within, may_scroll],
    )


def tap(page, locator, across=0.5):
    """Taps by coordinates, as a finger does: it hits whatever is on top, and waits only for the page."""
    locator.wait_for(state="attached")
    page.wait_for_load_state("domcontentloaded")
    box = locator.bounding_box()
    place = box["x"] + across * box["width"], box["y"] + box["height"] / 2
    page.touchscreen.tap(*place)
    return place
