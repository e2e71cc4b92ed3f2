from fractions import Fraction
from io import BytesIO

from openpyxl import load_workbook

from rooms.scorebook.published import Part, PublishedRanking, PublishedRow
from rooms.scorebook.ranking_files import csv_response, xlsx_response

RANKING = PublishedRanking(
    "Preisjass",
    "Rössli",
    ["=Passe 1", "Passe 2"],
    [
        PublishedRow(
            1, "=1+1", "http://example.ch", Fraction(2000, 3), [Part(900, dropped=True), Part(None)]
        ),
        PublishedRow(2, "007", "", 5, [Part(0), Part(-5)]),
    ],
)


def test_the_workbook_has_numbers_as_numbers_and_text_as_text():
    headings, first, second = load_workbook(BytesIO(xlsx_response(RANKING).content)).active.rows
    assert [cell.value for cell in first] == [1, "=1+1", "http://example.ch", 666.67, 900, None]
    assert [cell.value for cell in second] == [2, "007", "", 5, 0, -5]
    assert {cell.data_type for cell in (*headings, *first[1:3], second[1])} == {"s"}
    assert first[2].hyperlink is None
    assert (first[4].font.strike, bool(second[4].font.strike)) == (True, False)


def test_the_csv_file_escapes_a_formula_in_a_heading_too_but_no_negative_number():
    lines = csv_response(RANKING).content.decode("utf-8-sig").splitlines()
    assert lines[0].endswith("Points;'=Passe 1;Passe 2")
    assert lines[1:] == ["1;'=1+1;http://example.ch;666.67;900;", "2;007;;5;0;-5"]


def test_the_top_ten_include_all_who_share_the_tenth_rank():
    ranks = [*range(1, 11), 10, 12]
    rows = [PublishedRow(rank, "Anna", "Bern", 100 - rank, []) for rank in ranks]
    lines = PublishedRanking("Preisjass", "", [], rows).top_as_text().splitlines()
    assert lines[:3] == ["Preisjass", "", "1. Anna, Bern: 99"]
    assert lines[-2:] == ["10. Anna, Bern: 90"] * 2
