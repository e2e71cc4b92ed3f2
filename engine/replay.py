"""Refereeing a file of records, a line at a time."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from itertools import count

from engine.errors import Malformed
from engine.game import Json
from engine.records import MAX_RECORD_BYTES, IllegalInRecord, read_record, referee

ReadLine = Callable[[int], bytes]
"""A binary file's `readline`: the next line, but no more bytes than asked for."""

_LONGEST_LINE = len(BOM_UTF8) + MAX_RECORD_BYTES + len(b"\r\n")


def verdicts(readline: ReadLine) -> Iterator[Json]:
    """For each record, where its match stands or why it is refused."""
    for number, line in _records(readline):
        try:
            record = read_record(line)
            yield referee(record).verdict() | ({"fair": True} if record.get("fair") else {})
        except IllegalInRecord as error:
            yield {"error": f"line {number}: {error}", "deal": error.deal, "action": error.action}
        except Malformed as error:
            yield {"error": f"line {number}: {error}"}


def _records(readline: ReadLine) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank. Of one that is too long only the start is kept, enough to refuse it."""
    for number in count(1):
        line = rest = readline(_LONGEST_LINE)
        if not line:
            return
        if len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
            yield number, line
            while rest and not rest.endswith(b"\n"):
                rest = readline(_LONGEST_LINE)
        elif record := line.removeprefix(BOM_UTF8).rstrip():
            yield number, record
