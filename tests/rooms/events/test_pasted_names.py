import unicodedata

import pytest

from rooms.events.pasted_names import names_in, partners_in

NAMES = ["Gast Änneli", "Gast, Zwei", "Gast d’Trois", "Gast Vier-Fünf"]


def lines(pattern, between="\n"):
    return between.join(pattern.format(name=name, n=number) for number, name in enumerate(NAMES, 9))


@pytest.mark.parametrize(
    "pasted",
    [
        lines("{name}", "\r\n"),
        lines("{name}", "\r"),
        "\ufeff" + lines("{n}. {name}"),
        "\n \n" + lines("  {name}\t ", "\n\n\t\n"),
        lines("{name}").replace(" ", "\t"),
        lines("{name}").replace(" ", "\xa0 "),
        unicodedata.normalize("NFD", lines("{name}")),
        *(
            lines(start + "{name}")
            for start in ["{n}.", "{n}) ", "({n}) ", "{n}: ", "{n} - ", "{n} ", "{n};"]
        ),
        *(
            lines(start + "{name}")
            for start in ["{n}\t", "{n}.\t", "#{n} ", "- ", "* ", "•\t", "> ", ">> {n}. "]
        ),
        lines('"{name}"'),
        lines("{name} <gast{n}@example.org>;"),
        lines("{name}\tgast{n}@example.org"),
        "Nr.\tVorname\tNachname\n" + lines("{n}\t{name}") + "\n13\t\t\n14.",
        "Jassabend 2026\n\nVorname;Nachname;Bemerkung\n" + lines("{name};").replace("Gast ", "Gast;"),
        "Nom, prénom\n" + lines("{name}"),
    ],
)
def test_a_list_reads_the_same_however_it_was_written(pasted):
    assert names_in(pasted) == NAMES


def test_what_only_looks_like_numbering_or_a_formula_is_part_of_the_name():
    names = ["50 Rappen", "=1+1", "-1+1", "@gast", "2-Takt", '"Gast" Zwei', "<b>Gast</b>", "Gast; Drei", "7"]
    assert names_in("\n".join(names)) == names


@pytest.mark.parametrize("heading", ["", "Vorname\tName\n"])
def test_a_word_that_begins_several_lines_is_no_heading(heading):
    assert names_in(f"{heading}Spieler\tEins\nSpieler\tZwei") == ["Spieler Eins", "Spieler Zwei"]


def test_two_partners_can_share_a_line():
    assert [partners_in(line) for line in ["A & B", "A / B", "A&B"]] == [["A", "B"], ["A", "B"], ["A&B"]]
