from django.template.loader import render_to_string
from django.utils import translation

from tests.support.languages import two_more_languages
from tests.support.site import ROOT


def test_four_languages_fit_the_smallest_phone(new_page, rf, tmp_path):
    with two_more_languages(tmp_path), translation.override("de"):
        request = rf.get("/")
        request.session = {}
        html = render_to_string("error.html", request=request)
    page = new_page(viewport={"width": 320, "height": 568})
    page.set_content(html)
    for name in ("site", "shell"):
        page.add_style_tag(path=ROOT / f"static/css/common/{name}.css")
    brand, menu = page.locator(".brand").bounding_box(), page.locator(".language-menu summary")
    assert menu.bounding_box()["y"] < brand["y"] + brand["height"]
    menu.click()
    buttons = page.locator(".language-switch button").all()
    assert len(buttons) >= 3
    for box in (one.bounding_box() for one in (menu, *buttons)):
        assert 0 <= box["x"] <= 320 - box["width"]
        assert min(box["width"], box["height"]) >= 44
    assert page.evaluate("document.documentElement.scrollWidth") == 320
