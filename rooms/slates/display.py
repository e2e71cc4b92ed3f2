"""What a slate's pages show."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from engine.game import Json
from engine.games.schieber.scoring import Source
from engine.slates.entries import STOECK
from rooms.common.regions import RenderOptions
from rooms.presenters import strokes
from rooms.presenters.building_blocks import deal_of
from rooms.slates.entries import SlateEntry, announced_before, is_deal, newest
from rooms.slates.games import GAMES
from rooms.slates.games.base import Offer
from rooms.slates.models import Slate
from rooms.slates.words import seat_names, side_names
from rooms.slates.writing import is_in_mid_deal


class SheetRow(NamedTuple):
    """An entry, as the list under the slate shows it."""

    id: str
    deal: int
    """Counts from 1."""
    announcement: str
    """Such as "Weis 50"; empty for a deal's card points."""
    offer: Offer | None
    label: str
    gained: Sequence[int]
    details: Sequence[str | None]
    note: str
    """Stands in place of the points."""
    counts: bool

    @property
    def cells(self) -> list[tuple[int | str, str]]:
        """For each side, the points gained and what was typed. An entry for one team leaves a gap."""
        return [
            ("" if not points and (self.announcement or detail == "") else points, detail or "")
            for points, detail in zip_longest(self.gained, self.details)
        ]


class SlateDisplay:
    def __init__(self, slate: Slate, preferred: RenderOptions) -> None:
        self.slate, self.standing = slate, slate.standing()
        self.game = GAMES[slate.game](slate, preferred)
        self.names = side_names(slate.names, self.standing.sides)

    @cached_property
    def own(self) -> dict[str, Any]:
        return self.game.context(self.standing)

    @property
    def sides(self) -> list[dict[str, Any]]:
        standing = self.standing
        latest = standing.counted[-1].gained if standing.counted else ()
        columns = zip_longest(self.names, standing.score, latest, self.own.get("chalk", ()))
        return [
            {"name": name, "total": total, "latest": gained, "chalk": chalk, "won": side in standing.winners}
            for side, (name, total, gained, chalk) in enumerate(columns)
        ]

    @property
    def progress(self) -> str:
        standing = self.standing
        if standing.deals_in_all:
            return deal_of(standing.deals, standing.deals_in_all, in_play=not standing.finished)
        return _("Deal %(number)d") % {"number": standing.deals + 1}

    @property
    def choosers(self) -> list[str]:
        """The names by seat, or the teams' names if no name is typed."""
        names = self.slate.names
        return seat_names(names) if any(names) else self.names

    @property
    def turn(self) -> str:
        return self.game.turn() % {"name": self.choosers[self.standing.chooser % len(self.choosers)]}

    @property
    def verdict(self) -> str:
        winners = [self.names[side] for side in self.standing.winners]
        if len(winners) == len(self.names):
            return _("A draw")
        return _("Won by %(names)s!") % {"names": ", ".join(winners)}

    @property
    def remarks(self) -> Iterator[str]:
        outcome, target = self.standing.outcome, {"target": self.slate.rules.get("target")}
        if outcome and outcome.decided_by is Source.STOECK:
            yield _("Stöck reached %(target)s: it counts before Weis and trick.") % target
        if outcome and outcome.decided_by is Source.WEIS:
            yield _("Weis reached %(target)s: it counts before the trick.") % target
        if outcome and outcome.schneider:
            yield _("Schneider: the losers are below half the target.")
        if self.standing.feats:
            yield from strokes.in_words(self.standing.feats, (0, 1), self.names)

    @property
    def question(self) -> dict[str, Any] | None:
        if (question := self.standing.question) is None:
            return None
        row, points = self.rows[question.entry], self.game.facts[question.entry]["points"]
        sweeper = self.names[points.index(max(points))]
        return {"doubt": question.doubt.value, "entry": row.id, "deal": row.deal, "sweeper": sweeper}

    @property
    def in_mid_deal(self) -> bool:
        return is_in_mid_deal(self.slate, self.standing)

    @cached_property
    def deals_written(self) -> int:
        return sum(not row.announcement for row in self.rows)

    @cached_property
    def rows(self) -> list[SheetRow]:
        """A row for each entry."""
        entries, rows, deal = self.slate.entries, [], 1
        for entry, counted in zip_longest(entries, self.standing.counted):
            facts = entry["facts"]
            rows.append(
                SheetRow(
                    id=entry["id"],
                    deal=deal,
                    announcement="" if is_deal(entry) else _announcement(entry),
                    offer=self.game.offer_in(facts) if is_deal(entry) else None,
                    label=self.game.label(facts) if is_deal(entry) else "",
                    gained=counted.gained if counted else (0,) * len(self.names),
                    details=self.game.details(facts),
                    note=self.game.note(facts),
                    counts=counted is not None,
                )
            )
            deal += is_deal(entry)
        return rows

    @property
    def newest(self) -> dict[str, str] | None:
        entry = newest(self.slate.entries)
        return {"id": entry["id"], "text": self.in_words(entry["id"])} if entry else None

    def announced_in(self, deal_id: str) -> list[dict[str, str]]:
        place = [row.id for row in self.rows].index(deal_id)
        return [
            {"id": entry["id"], "text": f"{_announcement(entry)}, {self.names[entry['facts']['team']]}"}
            for entry in announced_before(self.slate.entries, place)
        ]

    def in_words(self, entry_id: str) -> str:
        """Describes an entry, as in "Deal 3: Roses, 80 : 77". Empty if it is gone."""
        entries = zip(self.rows, self.game.facts, strict=True)
        return next((self._described(row, facts) for row, facts in entries if row.id == entry_id), "")

    def _described(self, row: SheetRow, facts: Json) -> str:
        if row.announcement:
            what = [row.announcement, self.names[facts["team"]]]
        else:
            points = self.game.points_in_words(facts)
            what = [row.label, points, _("Match!") if facts.get("match") else ""]
        return _("Deal %(number)d: %(what)s") % {"number": row.deal, "what": ", ".join(filter(None, what))}


def _announcement(entry: SlateEntry) -> str:
    if entry["facts"]["kind"] == STOECK:
        return _("Stöck")
    return _("Weis") + f" {entry['facts']['points']}"
