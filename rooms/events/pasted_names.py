"""Reading a list of names as it comes from a mail or a spreadsheet."""

import re

from rooms.common.names import clean_text

MOST_TITLE_LINES = 3

_MAIL_QUOTING = re.compile(r"^(?:>\s*)+(?=\s|$)")
_NUMBER_OR_BULLET = re.compile(
    r"^(?:[(#]?\d{1,3}(?:\.\)|[.):](?!\d)| *\t|\s+[-–]\s)|[-*–](?:\s|$)|[•·◦▪\uf0b7])"
)
_BARE_NUMBER = re.compile(r"^#?\d{1,3}[\s,]+")
_MAIL_ADDRESS = re.compile(r"\s<?[\w.+-]+@[\w-]+(?:\.[\w-]+)+>?[;,]?(?=\s|$)")
_BETWEEN_PARTNERS = re.compile(r" [&/+] ")
# What stands above the names in a spreadsheet, in the site's languages.
_HEADING = re.compile(
    r"(?:(?:#|nr|no|n°|(?:vor|nach|familien|first |last |sur)?namen?|names|(?:pré|sur)?noms?|(?:cog)?nom[ei]"
    r"|e-?mail|teilnehmer|teilnehmende|spieler|players?|participants?|joueurs?|partecipanti|giocatori)"
    r"[\s.:;,/]*)+",
    re.IGNORECASE,
)


def names_in(pasted: str) -> list[str]:
    """One for each line that holds a name. Columns are joined by a space, and commas are kept."""
    lines = [_MAIL_QUOTING.sub("", line.lstrip("\ufeff").lstrip()).lstrip() for line in pasted.splitlines()]
    lines = [line for line in lines if clean_text(line)]
    # A semicolon, or the number in "50 Rappen", is part of a name unless most of the list is written so.
    if _mostly([";" in line for line in lines]):
        lines = [line.replace(";", "\t") for line in lines]
    lines = _below_the_heading(lines)
    bare_numbers = _mostly([bool(_BARE_NUMBER.match(line)) for line in lines])
    return [name for line in lines if (name := _name_in(line, bare_numbers))]


def partners_in(line: str) -> list[str]:
    """The two of "Anna & Beat", or the one name of any other line."""
    names = _BETWEEN_PARTNERS.split(line)
    return names if len(names) == 2 else [line]


def _mostly(facts: list[bool]) -> bool:
    return sum(facts) > max(1, len(facts) / 2)


def _below_the_heading(lines: list[str]) -> list[str]:
    """A table with several columns may also have a title above its heading."""
    first_columns = [_unquoted(clean_text(line.partition("\t")[0])) for line in lines]
    for index, first in enumerate(first_columns[: MOST_TITLE_LINES + 1]):
        is_a_name = first_columns.count(first) > lines.count(lines[index])  # Other lines begin with it too.
        if ("\t" in lines[index] or index == 0) and _HEADING.fullmatch(first) and not is_a_name:
            return lines[index + 1 :]
    return lines


def _name_in(line: str, bare_numbers: bool) -> str:
    line, numbered = _NUMBER_OR_BULLET.subn("", line)
    if bare_numbers and not numbered:
        line = _BARE_NUMBER.sub("", line)
    name = " ".join(_unquoted(cell.strip()) for cell in line.split("\t"))
    return clean_text(_MAIL_ADDRESS.sub("", clean_text(name)))


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', cell)
    return quoted[1].replace('""', '"') if quoted else cell
