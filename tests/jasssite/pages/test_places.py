"""The four places, and the home page's form."""

import pytest
from bs4 import BeautifulSoup

pytestmark = pytest.mark.django_db

HOOKS = ["nav-play", "nav-practise", "nav-club", "nav-me"]


def page_of(response):
    return BeautifulSoup(response.text, "html.parser")


@pytest.mark.parametrize(
    ("path", "place"),
    [
        ("/", "play"),
        ("/lobby/", "play"),
        ("/practise/", "practise"),
        ("/daily/", "practise"),
        ("/club/", "club"),
        ("/groups/", "club"),
        ("/e/new/", "club"),
        ("/me/", "me"),
        ("/matches/", "me"),
        ("/settings/", "me"),
    ],
)
def test_every_page_has_the_four_places_and_marks_its_own(client, path, place):
    page = page_of(client.get(path))
    assert [link["data-testid"] for link in page.select(".places a")] == HOOKS
    assert [link["data-testid"] for link in page.select(".places [aria-current]")] == [f"nav-{place}"]


def test_an_empty_leaderboard_is_not_offered(client):
    assert not page_of(client.get("/practise/")).select("[data-testid=leaderboard]")


@pytest.mark.parametrize(
    ("language", "first"),
    [("de-CH", "classic"), ("fr-CH", "pique-double"), ("it", "schwarz-doppelt"), ("de-AT,de", "kreuzjass")],
)
def test_the_scorings_of_the_visitors_region_come_first(client, language, first):
    page = page_of(client.get("/", headers={"accept-language": language}))
    assert page.select_one("[name=scoring]")["value"] == first
    assert len(page.select("[name=scoring]")) == 7


@pytest.mark.parametrize("path", ["/play/", "/invite/", "/my-rules/"])
def test_a_refused_target_is_shown_at_its_field_with_all_else_as_it_was(client, path):
    client.post("/my-rules/", {"save": "yes", "set_name": "Stamm"})
    response = client.post(path, {"target": "own", "own_target": "12", "level": "hard"})
    page = page_of(response)
    assert response.status_code == 400
    field = page.select_one("#rules-and-level[open] [name=own_target][aria-invalid]")
    assert field["value"] == "12"
    assert "whole number" in field.find_parent("label").find_next_sibling().text
    assert page.select_one("[name=level][checked]")["value"] == "hard"
    assert page.select_one("[name=use]").text == "Stamm"
    assert page.select_one("#chosen-setting").text == "Please check the rules"


def test_saving_choosing_and_deleting_a_set_say_so_and_keep_the_levels(client):
    page = page_of(
        client.post("/my-rules/", {"save": "yes", "set_name": "Stamm", "target": "1000"}, follow=True)
    )
    assert page.select_one(".done").text == "“Stamm” is saved."
    chosen = page.select_one("[name=use]")["value"]
    assert page.select_one("[name=delete]")["data-confirm"]
    typed = {"level": "hard", "target": "own", "own_target": "?"}
    page = page_of(client.post("/my-rules/", typed | {"use": chosen}, follow=True))
    assert page.select_one("#chosen-setting").text == "Classic, to 1000 · Hard"
    page = page_of(client.post("/my-rules/", {"delete": chosen, "level": "easy"}, follow=True))
    assert page.select_one(".done").text == "“Stamm” is deleted."
    assert page.select_one("#rules-and-level[open] [name=level][checked]")["value"] == "easy"
