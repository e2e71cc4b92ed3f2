"""A ranking as a download: an Excel workbook, or a CSV file that Swiss Excel opens."""

import csv
from io import BytesIO, StringIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from xlsxwriter import Workbook

from rooms.scorebook.published import Part, PublishedRanking, points_text

# Excel reads numbers by the computer's region. In CLDR, fr-CH has a decimal comma, and de-CH, it-CH and
# en-CH a point. Django's own formats have a comma for German and Italian too.
LANGUAGES_WITH_DECIMAL_COMMA = {"fr"}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Cell = str | Part


def csv_response(ranking: PublishedRanking) -> HttpResponse:
    """Returns the ranking as UTF-8 with a BOM and semicolons."""
    file = StringIO()
    decimal_mark = "," if get_language() in LANGUAGES_WITH_DECIMAL_COMMA else "."

    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            # A spreadsheet would take these signs for the start of a formula.
            return f"'{cell}" if cell.startswith(tuple("=+-@＝＋－＠")) else cell
        return "" if cell.points is None else points_text(cell.points).replace(".", decimal_mark)

    csv.writer(file, delimiter=";").writerows(map(written, row) for row in _cells(ranking))
    return _download(ranking, file.getvalue().encode("utf-8-sig"), "csv", "text/csv; charset=utf-8")


def xlsx_response(ranking: PublishedRanking) -> HttpResponse:
    """Returns the ranking as a workbook, with numbers as numbers and dropped ones struck out."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": ranking.title, "subject": ranking.subtitle})
        sheet = book.add_worksheet(pgettext("evening", "Standings"))
        bold, struck = book.add_format({"bold": True}), book.add_format({"font_strikeout": True})
        for row, cells in enumerate(_cells(ranking)):
            for column, cell in enumerate(cells):
                if isinstance(cell, str):
                    sheet.write_string(row, column, cell, None if row else bold)
                elif cell.points is not None:
                    points = float(points_text(cell.points))
                    sheet.write_number(row, column, points, struck if cell.dropped else None)
        sheet.freeze_panes(1, 2)
        sheet.autofit()
    return _download(ranking, file.getvalue(), "xlsx", XLSX)


def _cells(ranking: PublishedRanking) -> list[list[Cell]]:
    """Returns the headings and the rows. The place of residence has a column only if someone has one."""
    texts = 2 if any(row.residence for row in ranking.rows) else 1
    names = [pgettext("evening", "Name"), _("Place of residence")][:texts]
    rows: list[list[Cell]] = [[pgettext("standings", "Rank"), *names, _("Points"), *ranking.headings]]
    for row in ranking.rows:
        rows.append([Part(row.rank), *[row.name, row.residence][:texts], Part(row.total), *row.parts])
    return rows


def _download(ranking: PublishedRanking, content: bytes, extension: str, content_type: str) -> HttpResponse:
    name = slugify(ranking.title, allow_unicode=True) or "jass"
    disposition = str(content_disposition_header(True, f"{name}.{extension}"))
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
