"""The presenter for Coiffeur."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.game import Json
from engine.games.coiffeur import PASS, CoiffeurView, Row, Rules
from engine.games.coiffeur import Choice as Offer
from engine.games.coiffeur.board import Rows
from engine.games.schieber.rules import team_of
from engine.play import DEAL_POINTS
from rooms.common.regions import Region, region
from rooms.presenters.building_blocks import (
    NOTHING,
    Cell,
    button,
    call,
    deal_link,
    deal_of,
    figures,
    final_score,
    mode_button,
    named,
    paragraph,
    question,
    scores,
    words,
)
from rooms.presenters.card_names import turning_name
from rooms.presenters.fields import OptionField, number
from rooms.presenters.presenter import Presenter
from rooms.presenters.regions import GameRegions, Prompt


def row_name(row: Row) -> Region:
    first = row.calls[0]
    if len(row.calls) == 1:
        return named(first)
    return words(_("Joker") if row.joker else turning_name(first))


class CoiffeurRegions(GameRegions[CoiffeurView]):
    @property
    def teams(self) -> tuple[int, int]:
        """Both teams, the viewer's first."""
        return team_of(self.me), 1 - team_of(self.me)

    def score(self) -> Region:
        view = self.view
        progress = deal_of(len(view.sheet), 2 * view.rules.rows, in_play=view.to_act is not None)
        ours, theirs = self._labelled(self._score_so_far())
        return scores(ours, theirs, progress)

    def mode(self) -> Region:
        if (entry := self.view.entry) is None:
            return self.mode_chip(None)
        note = turning_name(entry.call)
        return self.mode_chip(self.view.mode, entry.factor, entry.seat, note)

    def calls(self, seat: int) -> Iterator[Region]:
        view = self.view
        if view.taken or (view.trick and view.trick.cards):
            return
        if view.entry and seat == view.entry.seat:
            yield call(named(view.entry.call))
        elif seat in view.passed:
            yield call(_("Pass"), "quiet")

    def prompt(self) -> Prompt:
        return Prompt(_("You choose a row"), _("%(name)s is choosing a row") % self.name_to_act())

    def question(self) -> Region:
        view = self.view
        buttons = [self._offer(row) for row in view.open_rows(self.teams[0])]
        if PASS not in view.legal:
            return question(_("All have passed: you must choose"), buttons)
        return question(_("Which row?"), [*buttons, button(PASS, _("Pass"), kind="push")])

    def slate(self) -> Region:
        entries = {(entry.team, entry.factor): words(entry.gained) for entry in self.view.sheet}
        if self.view.to_act is not None and (entry := self.view.entry):
            entries[entry.team, entry.factor] = words(entry.gained, "in-play")
        rows = (
            (
                (words(f"{row.factor}× ", "factor"), row_name(row)),
                *(entries.get((team, row.factor), "") for team in self.teams),
            )
            for row in self.view.rules.board
        )
        total: Sequence[Cell] = (_("Total"), *(self._score_so_far()[team] for team in self.teams))
        return region("presenters/scores#board").filled(
            board=figures(("", *self.we_and_they()), rows, [total])
        )

    def sheet(self) -> Region:
        rows = [
            (
                deal_link(index, named(entry.call, entry.factor)),
                *(entry.gained if team == entry.team else "" for team in self.teams),
            )
            for index, entry in enumerate(self.view.sheet)
        ]
        return figures((_("Deal"), *self.we_and_they()), rows) if rows else NOTHING

    def deals_counted(self) -> int:
        return len(self.view.sheet)

    def count_up_of(self, index: int) -> tuple[Region, ...]:
        view, entry = self.view, self.view.sheet[index]
        later = view.sheet[index:][1:]
        totals = (
            view.score[team] - sum(one.gained for one in later if one.team == team) for team in self.teams
        )

        def in_playing_teams_column(cell: Cell) -> list[Cell]:
            return [cell if team == entry.team else "" for team in self.teams]

        rows = [
            (
                _("Match!") if entry.points > DEAL_POINTS else _("Points"),
                *in_playing_teams_column(entry.points),
            )
        ]
        foot: Sequence[Sequence[Cell]] = (
            (_("This deal") + f" ×{entry.factor}", *in_playing_teams_column(entry.gained)),
            (_("Total"), *totals),
        )
        return (figures((named(entry.call), *self.we_and_they()), rows, foot),)

    def result(self) -> tuple[Region, ...]:
        return final_score(*self._labelled(self.view.score)), paragraph(
            _("Both teams have played every row.")
        )

    def _labelled(self, score: Sequence[int]) -> list[tuple[str, int]]:
        return [(label, score[team]) for label, team in zip(self.we_and_they(), self.teams, strict=True)]

    def _score_so_far(self) -> list[int]:
        """Returns the score including the deal in play."""
        view, score = self.view, list(self.view.score)
        if view.entry and view.to_act is not None:
            score[view.entry.team] += view.entry.gained
        return score

    def _offer(self, row: Row) -> Region:
        if len(row.calls) == 1:
            return mode_button(row.calls[0].action, row.calls[0], row.factor)
        offers = tuple((Offer(row, one).action, one) for one in row.calls)
        return region(
            "presenters/questions#row_of_calls", offers=offers, factor=row.factor, key=row.factor
        ).filled(name=row_name(row))


class CoiffeurPresenter(Presenter):
    name = "coiffeur"
    title = gettext_lazy("Coiffeur")
    summary = gettext_lazy("Two teams each play every row of the slate once.")
    regions_type = CoiffeurRegions
    has_partners = True

    def setting(self, rules: Json) -> str:
        return _("%(rows)d rows") % rules

    def option_fields(self) -> dict[str, OptionField]:
        more = gettext_lazy("Ten rows add Slalom and Guschti.")
        return {"rows": number(gettext_lazy("Rows"), Rows, Rules().rows, help_text=more)}
