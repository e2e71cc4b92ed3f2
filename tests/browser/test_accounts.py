import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_findings, hand, open_from, play_one, start_solo, wait_for_turn
from tests.support.people import PASSWORD

PRINT_LINK = "from rooms.accounts.reset import *; print(reset_link_for(User.objects.get(username='vreni')))"


def submit(page, button, **fields):
    for name, value in fields.items():
        page.locator(f"input[name={name}]").fill(value)
    page.get_by_role("button", name=button).click()


def check(page):
    page.wait_for_load_state()
    assert accessibility_findings(page) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def test_a_guest_registers_resets_the_password_goes_on_elsewhere_and_deletes_it_all(site, new_page):
    phone, desk = new_page(viewport={"width": 320, "height": 568}), new_page(color_scheme="dark")
    start_solo(phone, site)
    cards = hand(phone)
    phone.goto(site.url)
    open_from(phone, "me", "my-matches")
    check(phone)
    phone.get_by_role("link", name="Create an account").click()
    submit(phone, "Create an account", username="Vreni", password="forgotten soon", again="a slip")
    expect(phone.get_by_role("alert")).to_contain_text("not the same")
    check(phone)
    submit(phone, "Create an account", again="forgotten soon")
    expect(phone.get_by_role("status")).to_contain_text("account is ready")
    for path in ("/privacy/", "/account/forgotten/", "/account/"):
        phone.goto(site.url + path)
        check(phone)

    desk.goto(site.url + site.manage("shell", "--no-imports", "-c", PRINT_LINK).stdout.strip())
    submit(desk, "Change password", password=PASSWORD, again=PASSWORD)
    expect(desk.get_by_role("status")).to_contain_text("password is changed")
    check(desk)
    phone.reload()
    expect(phone.get_by_role("link", name="Log in")).to_be_visible()
    submit(desk, "Log in", username="VRENI ", password=PASSWORD)
    desk.get_by_role("link", name="Continue").click()
    wait_for_turn(desk)
    assert hand(desk) == cards

    desk.goto(site.url + "/account/delete/")
    check(desk)
    submit(desk, "Delete for good", current=PASSWORD)
    expect(desk.get_by_role("status")).to_contain_text("deleted")


def test_a_table_outlasts_registering_in_another_tab_and_ends_with_logging_out(site, new_page):
    table = new_page()
    start_solo(table, site)
    url, other = table.url, table.context.new_page()
    other.goto(site.url + "/account/register/")
    with table.expect_websocket() as connecting:
        submit(other, "Create an account", username="two-tabs", password=PASSWORD, again=PASSWORD)
    connecting.value.wait_for_event("framereceived")
    play_one(table)
    assert table.url == url
    other.goto(site.url + "/account/")
    submit(other, "Log out")
    expect(table).to_have_url(site.url + "/")


@pytest.mark.parametrize("width", [320, 1280])
def test_each_button_of_a_match_can_be_tapped_and_one_removes_it(site, new_page, width):
    page = new_page(viewport={"width": width, "height": 720}, has_touch=True, locale="de")
    start_solo(page, site)
    room = "select id from rooms_room where code = ?"
    finish = "update rooms_match set finished_at = started_at, score = '[2500, 1999]', winners = '[0]'"
    site.query(f"{finish} where played_in_id = ({room})", page.url.split("/")[-2])
    page.goto(site.url + "/matches/")
    check(page)
    on_top = page.locator(".match-actions a").evaluate_all("""all => all.map((one) => {
        one.scrollIntoView({block: "center"});
        const box = one.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === one;
    })""")
    assert on_top == [True] * 3
    page.get_by_test_id("remove-match").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Diese Partie entfernen?")
    check(page)
    page.get_by_role("button", name="Entfernen").tap()
    expect(page.get_by_role("status")).to_contain_text("entfernt")
    expect(page.locator(".matches li")).to_have_count(0)
