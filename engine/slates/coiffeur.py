"""Coiffeur on a slate: for each deal, who played which row, and their card points."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import Json
from engine.games import new_game
from engine.games.coiffeur import Coiffeur, Entry
from engine.games.coiffeur.match import open_rows
from engine.play import DEAL_POINTS
from engine.slates.entries import CoiffeurDeal
from engine.slates.standing import CountedEntry, Doubt, EntryMistake, Miswritten, OpenQuestion, SlateStanding


def full_rules(stated: Json) -> Json:
    return new_game("coiffeur", stated).full_rules


def count(stated: Json, entries: Sequence[Json], first_chooser: int) -> SlateStanding:
    game, deals = Coiffeur.start({"rules": stated}), [CoiffeurDeal.parse(entry) for entry in entries]
    for number, deal in enumerate(deals):
        row = next((row for row in game.rules.board if row.factor == deal.row), None)
        if row is None:
            raise Miswritten(EntryMistake.MODE_NOT_PLAYED, number)
        if row not in open_rows(game.rules, game.sheet, deal.team):
            raise Miswritten(EntryMistake.ROW_PLAYED, number)
        if sum(deal.points) != DEAL_POINTS:
            raise Miswritten(EntryMistake.WRONG_SUM, number)
        # Which partner chose, and which of a row's calls, changes no points.
        played = Entry(deal.team, row.factor, row.calls[0], deal.tally(deal.team).total)
        game = replace(game, sheet=(*game.sheet, played))
    question = next(
        (OpenQuestion(Doubt.MATCH, at) for at, deal in enumerate(deals) if deal.may_be_a_match), None
    )
    return SlateStanding(
        score=game.score,
        counted=tuple(
            CountedEntry(number, tuple(one.gained if team == one.team else 0 for team in (0, 1)), one.factor)
            for number, one in enumerate(game.sheet)
        ),
        deals=len(deals),
        deals_in_all=2 * game.rules.rows,
        first_chooser=first_chooser,
        finished=game.over,
        winners=() if question else game.winners,
        question=question,
        matches=tuple(sum(deal.match_by == team for deal in deals) for team in (0, 1)),
    )
