"""Schieber on a slate: Weis and Stöck as they are called, then the deal's card points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.game import Json
from engine.games import new_game
from engine.games.schieber.rules import CALLS, SEATS, Rules
from engine.games.schieber.scoring import (
    Addition,
    Outcome,
    Score,
    SheetLine,
    Source,
    Tally,
    counted,
    outcome_on,
)
from engine.games.schieber.strokes import berg_reached, feats_on
from engine.play import DEAL_POINTS
from engine.seats import highest
from engine.slates.entries import DEAL, STOECK, WEIS, Announcement, SchieberDeal
from engine.slates.standing import CountedEntry, Doubt, EntryMistake, Miswritten, OpenQuestion, SlateStanding
from engine.turning import Call
from engine.weis import STOECK_POINTS, stoeck_cards


class WrittenDeal(NamedTuple):
    announced: tuple[Announcement, ...]
    cards: SchieberDeal | None
    """None while the deal is in play."""

    @property
    def call(self) -> Call | None:
        return CALLS.get((self.cards or self.announced[-1]).mode)

    def of_kind(self, kind: str) -> list[Announcement]:
        return [one for one in self.announced if one.kind == kind]


class CountedDeal(NamedTuple):
    line: SheetLine
    outcome: Outcome | None
    doubts: list[Doubt]


def full_rules(stated: Json) -> Json:
    return new_game("schieber", stated).full_rules


def count(stated: Json, entries: Sequence[Json], first_chooser: int) -> SlateStanding:
    rules = Rules.parse(stated)
    sheet: list[SheetLine] = []
    lines: list[CountedEntry] = []
    questions: list[OpenQuestion] = []
    score, outcome, deals, over = (0, 0), None, 0, False
    for number, written in enumerate(_deal_by_deal(entries)):
        if mistake := _mistake_in(written, rules):
            raise Miswritten(mistake, number)
        if over:
            continue
        line, outcome, doubts = _count_deal(written, rules, (first_chooser + number) % SEATS, score)
        sheet.append(line)
        lines += _entry_by_entry(written, line, number)
        questions += (OpenQuestion(doubt, len(lines) - 1) for doubt in doubts)
        score, deals = line.after, deals + (written.cards is not None)
        over = deals == rules.tournament if rules.tournament else max(score) >= rules.target
    winners = () if questions or not over else (outcome.winner,) if outcome else highest(score)
    return SlateStanding(
        score=score,
        counted=tuple(lines),
        deals=deals,
        deals_in_all=rules.tournament or None,
        first_chooser=first_chooser,
        finished=over,
        winners=winners,
        question=questions[0] if questions else None,
        matches=tuple(sum(line.match_by == team for line in sheet) for team in (0, 1)),
        feats=tuple(feats_on(sheet, winners, outcome if winners else None)) if rules.striche else (),
        outcome=outcome if winners else None,
    )


def _deal_by_deal(entries: Sequence[Json]) -> Iterator[WrittenDeal]:
    announced: tuple[Announcement, ...] = ()
    for entry in entries:
        if entry.get("kind") == DEAL:
            yield WrittenDeal(announced, SchieberDeal.parse(entry))
            announced = ()
        else:
            announced += (Announcement.parse(entry),)
    if announced:
        yield WrittenDeal(announced, None)


def _mistake_in(written: WrittenDeal, rules: Rules) -> EntryMistake | None:
    call, stoeck = written.call, written.of_kind(STOECK)
    if call is None or call not in rules.calls:
        return EntryMistake.MODE_NOT_PLAYED
    if written.announced and not rules.with_weis:
        return EntryMistake.NO_WEIS
    if len({weis.team for weis in written.of_kind(WEIS)}) > 1:
        return EntryMistake.WEIS_OF_BOTH
    if len(stoeck) > 1:
        return EntryMistake.SECOND_STOECK
    if stoeck and not stoeck_cards(call.mode):
        return EntryMistake.STOECK_WITHOUT_TRUMP
    if written.cards and sum(written.cards.points) > DEAL_POINTS:
        return EntryMistake.WRONG_SUM
    return None


def _count_deal(written: WrittenDeal, rules: Rules, chooser: int, before: Score) -> CountedDeal:
    call, cards, targets = written.call, written.cards, rules.targets
    assert call is not None
    blank = SheetLine(call.mode, rules.multiplier(*call), chooser, False, before, turning=call.turning)
    line, outcome = counted(blank, _stoeck_and_weis(written), targets)
    berg_counts = rules.striche and targets is not None
    berg = berg_reached(blank, _stoeck_and_weis(written), rules.target) if berg_counts else None
    if cards is None or outcome:
        return CountedDeal(replace(line, berg_by=berg), outcome, [])

    doubts = [Doubt.MATCH] if cards.may_be_a_match else []
    tricks = [
        Addition(Source.TRICK, team, cards.tally(team, match_bonus=rules.with_match_bonus)) for team in (0, 1)
    ]

    def first_of(teams: list[int], said: int | None, doubt: Doubt) -> int | None:
        """Returns the team that got there first. If both did, people have to say: no tricks are written."""
        if len(teams) < 2:
            return teams[0] if teams else None
        if said is None:
            doubts.append(doubt)
        return said

    if berg_counts and berg is None:
        climbers = [one.team for one in tricks if berg_reached(line, [one], rules.target) is not None]
        berg = first_of(climbers, cards.first_at_berg, Doubt.FIRST_AT_BERG)
    arrivers = [one.team for one in tricks if counted(line, [one], targets)[1]]
    winner = first_of(arrivers, cards.first_at_target, Doubt.FIRST_AT_TARGET)
    line, _ = counted(line, tricks, None)
    outcome = outcome_on(line, winner, Source.TRICK, targets) if targets and winner is not None else None
    return CountedDeal(replace(line, berg_by=berg, match_by=cards.match_by), outcome, doubts)


def _stoeck_and_weis(written: WrittenDeal) -> Iterator[Addition]:
    for stoeck in written.of_kind(STOECK):
        yield Addition(Source.STOECK, stoeck.team, Tally(stoeck=STOECK_POINTS))
    if weis := written.of_kind(WEIS):
        yield Addition(Source.WEIS, weis[0].team, Tally(weis=sum(one.points for one in weis)))


def _entry_by_entry(written: WrittenDeal, line: SheetLine, number: int) -> Iterator[CountedEntry]:
    """Shares the line's points out over its entries. What came after the finish gets none."""

    def entry(points: Sequence[int]) -> CountedEntry:
        return CountedEntry(number, tuple(one * line.multiplier for one in points), line.multiplier)

    for one in written.announced:
        tally = line.tallies[one.team]
        points = tally.stoeck if one.kind == STOECK else min(one.points, tally.weis)
        yield entry([points if team == one.team else 0 for team in (0, 1)])
    if written.cards:
        yield entry([tally.cards + tally.match for tally in line.tallies])
