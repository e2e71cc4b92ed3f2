"""The standings as a file that Swiss Excel opens: UTF-8 with a BOM, semicolons and decimal points."""

import csv
from io import StringIO

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rooms.events.overview import Overview


def standings_csv(overview: Overview) -> bytes:
    file = StringIO()
    writer = csv.writer(file, delimiter=";")
    passen = [_("Passe %(number)s") % {"number": passe.number} for passe in overview.counted]
    writer.writerow([pgettext("standings", "Rank"), pgettext("evening", "Name"), _("Points"), *passen])
    for row in overview.standings:
        writer.writerow([row.rank, _as_text(row.name), row.total, *(credit.points for credit in row.credits)])
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@＝＋－＠")) else name
