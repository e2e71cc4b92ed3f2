"""Turns an appraisal into the rows that the board shows: each option's bar, grade and reason."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from bots.analysis.appraisal import Appraisal, Grade, RankedOption, multiplier_of, ranked
from bots.analysis.drawbacks import drawback_of
from bots.reasons import SIMULATED, reason_against, reason_for
from engine.cards import BY_CODE, Card
from engine.games.schieber import SchieberView
from engine.games.schieber.rules import CALLS
from engine.turning import Call
from rooms.analysis.words import GRADES, drawback_in_words, option_name
from rooms.presenters.reasons import reason_sentence

AS_GOOD = (Grade.BEST, Grade.CLOSE)
SHORTEST_SCALE = 40
"""The points that the bars' width stands for at least, so that a small gap looks small."""
WORST_CARDS_SCALE = 1.1
"""Leaves the worst card a stub of a bar."""


class Row(NamedTuple):
    option: RankedOption
    name: str
    card: Card | None
    call: Call | None
    grade: str
    reason: str
    bar: tuple[float, float]
    """Its start and its width, in percent."""

    @property
    def win_percent(self) -> int | None:
        return None if self.option.win_chance is None else round(100 * self.option.win_chance)


class Verdict(NamedTuple):
    rows: list[Row]
    zero: float
    """Where the bars start, in percent."""

    @property
    def as_good(self) -> list[Row]:
        return [row for row in self.rows if row.option.grade in AS_GOOD]

    @property
    def margin(self) -> int:
        """Two standard errors of the least certain worth."""
        return max(1, round(2 * max(row.option.error for row in self.rows)))


def verdict_on(view: SchieberView, appraisal: Appraisal, deck: str) -> Verdict:
    options = ranked(view, appraisal)
    worths = [option.worth for option in options]
    shortest = SHORTEST_SCALE * multiplier_of(view)
    if view.trick:
        # Cards differ by little beside the whole deal's lead, so their bars show only the gaps.
        zero = least = max(worths) - max(WORST_CARDS_SCALE * (max(worths) - min(worths)), shortest)
    else:
        zero, least = 0, min(0, *worths)
    span = max(max(zero, *worths) - least, shortest)

    def bar(option: RankedOption) -> tuple[float, float]:
        if option.win_chance is not None:
            return 0, 100 * option.win_chance
        return 100 * (min(option.worth, zero) - least) / span, 100 * abs(option.worth - zero) / span

    rows = [
        Row(
            option,
            option_name(option.action, deck),
            BY_CODE.get(option.action),
            CALLS.get(option.action),
            str(GRADES[option.grade]) if len(options) > 1 else "",
            _reason(view, option, options, deck),
            bar(option),
        )
        for option in options
    ]
    return Verdict(rows, 0 if appraisal.wins else 100 * (zero - least) / span)


def _reason(view: SchieberView, option: RankedOption, options: list[RankedOption], deck: str) -> str:
    """Returns what speaks for a good option, or what speaks against a worse one."""
    best = options[0].action
    if option.grade in AS_GOOD:
        worse = [other.action for other in options if other.grade not in AS_GOOD]
        reason = reason_against(view, option.action, worse if view.trick else [])
        if reason.kind in SIMULATED:
            # A worse card of the same suit may share the reason, which does not make it wrong.
            reason = reason_for(view, option.action)
        is_told = reason.kind not in SIMULATED or option.grade is Grade.BEST
        return reason_sentence(reason, deck) if is_told else ""
    reason = reason_for(view, best, instead_of=option.action)
    for_the_best = reason_sentence(reason, deck) if view.trick and reason.kind not in SIMULATED else ""
    if option.grade is Grade.AGAINST_A_HABIT:
        # It lost nothing, so only the habit speaks against it.
        return for_the_best
    if drawback := drawback_of(view, option.action, better=best):
        return drawback_in_words(drawback, deck)
    return for_the_best or _("Only the simulations show this.")
