"""Forms that a script sends show their error at the field too. tests/rooms/test_forms.py has the others."""

from playwright.sync_api import expect


def test_a_room_and_a_slate_mark_the_refused_field_until_it_is_corrected(site, new_page):
    page = new_page()
    page.goto(site.url)
    page.get_by_test_id("invite-friends").click()
    expect(page.locator("#name-form button")).to_be_enabled()
    name, error = page.get_by_label("Your name"), page.locator("#name-form .error")
    name.fill("Rigi")
    name.press("Enter")
    expect(error).to_be_in_viewport()
    expect(name).to_have_attribute("aria-invalid", "true")
    expect(name).to_have_value("Rigi")
    name.fill("Vreni")
    name.press("Enter")
    expect(error).to_have_count(0)

    page.goto(site.url + "/club/")
    page.get_by_test_id("new-slate").click()
    points = page.get_by_test_id("points-0")
    points.fill("300")
    page.get_by_test_id("write").click()
    expect(page.get_by_test_id("slate-word")).to_be_in_viewport()
    expect(page.locator("[aria-invalid=true]")).to_have_value("300")
    points.fill("30")
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
