from tests.support.evenings import confirm_list, errors, numbered_names, page_of
from tests.support.groups import group_of, the_group


def members():
    return list(the_group().roster.active_people().values_list("name", "residence"))


def test_a_pasted_list_adds_only_those_who_are_missing(db):
    [sepp] = group_of("Sepp")
    assert sepp.press("people/paste/", players="\ufeff1. Anna\r\n2. SEPP\r\n\r\n3. Muster, Beat") == ""
    assert members() == [("Sepp", ""), ("Anna", ""), ("Muster, Beat", "")]


def test_a_spreadsheet_is_shown_as_it_was_read_first(db):
    [sepp] = group_of("Sepp")
    path = sepp.link + "people/paste/"
    page = page_of(sepp.post(path, {"players": "Name\tWohnort\nAnna Roth\tThun\nBeat Wyss\tBern"}))
    assert len(members()) == 1
    confirm_list(sepp, path, page)
    assert members()[1:] == [("Anna Roth", "Thun"), ("Beat Wyss", "Bern")]


def test_a_list_that_does_not_fit_adds_nobody_and_stays_in_its_field(db):
    [sepp] = group_of("Sepp")
    for names, reason in (
        (numbered_names(100), "at most 100 people"),
        (["Anna", "Hans-Ueli von Allmen-Abderhalden"], "“Hans-Ueli"),
        ([], "type a name"),
    ):
        page = page_of(sepp.post(sepp.link + "people/paste/", {"players": "\n".join(names)}))
        assert reason in errors(page)
        assert page.select_one("textarea").text.strip() == "\n".join(names)
    assert len(members()) == 1
