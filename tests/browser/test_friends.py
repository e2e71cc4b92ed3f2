import time

from playwright.sync_api import expect

from tests.support.browser import (
    ENABLED,
    accessibility_findings,
    hand,
    layout_faults,
    open_options,
    play_one,
    play_quickly,
    score,
    seq,
)


def play_together(pages, until):
    deadline = time.monotonic() + 240
    while not until():
        assert time.monotonic() < deadline, "the table has stopped"
        for page in pages:
            if page.locator(ENABLED).count():
                play_one(page)
        time.sleep(0.1)


def place(page, name):
    return page.locator("button.who", has_text=name)


def test_four_friends_join_move_chat_drop_out_and_finish_a_match(site, new_page):
    host = new_page(viewport={"width": 1280, "height": 900})
    host.goto(site.url)
    open_options(host)
    host.get_by_role("radio", name="1000").check()
    host.get_by_test_id("invite-friends").click()
    code = host.get_by_test_id("room-code").inner_text()

    pages = {"North": host}
    for name in ("East", "South", "West"):
        page = pages[name] = new_page()
        if name == "West":
            page.goto(site.url)
            page.get_by_test_id("join-code").fill(f"{code[:3]}-{code[3:]} ".lower())
            page.get_by_test_id("join").click()
        else:
            page.goto(host.url)
        expect(page.get_by_test_id("table")).to_have_attribute("data-seat", str(len(pages) - 1))
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        expect(place(host, name)).to_be_visible()

    def sits_at(name, seat):
        expect(pages[name].get_by_test_id("table")).to_have_attribute("data-seat", str(seat))
        expect(host.locator(f"[data-place='{seat}']")).to_contain_text(name)

    place(host, "East").click()
    place(host, "South").click()
    sits_at("East", 2)
    place(host, "West").drag_to(place(host, "East"))
    sits_at("West", 2)
    place(host, "South").press("Enter")
    place(host, "East").press("Enter")
    sits_at("South", 3)
    assert accessibility_findings(host) == []

    host.get_by_test_id("chat-input").fill("Hoi <b>zäme</b>")
    host.keyboard.press("Enter")
    expect(pages["East"].get_by_test_id("chat-log")).to_contain_text("Hoi <b>zäme</b>")
    host.get_by_test_id("start").click()
    host.set_viewport_size({"width": 375, "height": 667})
    play_together(pages.values(), lambda: seq(host) > 8)
    assert layout_faults(pages["East"]) == []

    dropped = pages.pop("West")
    held, browser = hand(dropped), dropped.context
    dropped.close()
    play_together(
        pages.values(), lambda: "stands in" in host.locator("#seat_top").inner_text() and seq(host) > 16
    )
    back = pages["West"] = browser.new_page()
    back.goto(host.url)
    expect(host.locator("#seat_top")).not_to_contain_text("stands in")
    assert set() < set(hand(back)) < set(held)

    play_quickly(*pages.values())
    assert score(host) == score(back) == score(pages["East"])[::-1]
