"""Reads stored reviews from one seat's point of view."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from bots.reasons import reason_for
from engine.play import TrickView
from rooms.core.records import PlayedDeal
from rooms.models import Action
from rooms.presenters.reasons import SIMULATED_MARK, reason_sentence
from rooms.replay.words import action_name


class RatedOption(NamedTuple):
    action: str
    name: str
    lead: float
    error: float
    made: bool


class Decision(NamedTuple):
    step: int
    seat: int
    trick: int
    """Counted from 1; 0 for the choice of the mode."""
    options: list[RatedOption]
    """The options, with the highest lead first."""
    best: RatedOption
    """The option to recommend. It breaks no convention that the move made had kept."""
    mistake: bool
    reason: str
    """The sentence that explains a mistake."""
    stood_in: bool
    """True if a computer made this move in place of the seat's player."""

    @property
    def made(self) -> RatedOption:
        return next(option for option in self.options if option.made)

    @property
    def loss(self) -> float:
        return max(0.0, self.best.lead - self.made.lead)

    def is_mistake_of(self, seat: int) -> bool:
        return self.mistake and self.seat == seat and not self.stood_in


def decisions_in(
    deal: PlayedDeal, stored: Sequence[dict[str, Any]], deck: str, people: set[int]
) -> Iterator[Decision]:
    for one in stored:
        step = one["step"]
        view = deal.moments[step].view(None)
        assert isinstance(view, TrickView)
        assert view.to_act is not None
        options = {
            action: RatedOption(action, action_name(action, deck), lead, error, action == deal.actions[step])
            for action, (lead, error) in one["options"].items()
        }
        # Until it is made again, a review from before they had versions advises the highest lead.
        best = one.get("best") or max(options, key=lambda action: options[action].lead)
        yield Decision(
            step=step,
            seat=view.to_act,
            trick=len(view.taken) + 1 if view.trick else 0,
            options=sorted(options.values(), key=lambda option: (-option.lead, not option.made)),
            best=options[best],
            mistake=one["mistake"],
            reason=_reason(deal, step, best, deck) if one["mistake"] and "best" in one else "",
            stood_in=view.to_act in people and deal.by[step] != Action.By.PERSON,
        )


def _reason(deal: PlayedDeal, step: int, best: str, deck: str) -> str:
    game = deal.moments[step]
    reason = reason_for(game.view(game.to_act), best, instead_of=deal.actions[step])
    return reason_sentence(reason, deck, if_simulated=SIMULATED_MARK)


class LeadBreakdown(NamedTuple):
    """One team's lead from a deal, or from several, and where it came from."""

    lead: int
    over_par: float
    """The points by which the team did better than the par of its cards."""

    @property
    def play(self) -> int:
        return round(self.over_par)

    @property
    def cards(self) -> int:
        return self.lead - self.play

    def plus(self, other: "LeadBreakdown") -> "LeadBreakdown":
        return LeadBreakdown(self.lead + other.lead, self.over_par + other.over_par)


def breakdown_of(deal: PlayedDeal, play: float, seat: int) -> LeadBreakdown:
    """Returns the breakdown for the seat's team, given team 0's points from the play."""
    before, after = deal.moments[0], deal.moments[-1]
    ours = after.sides[seat]
    gained = [now - was for now, was in zip(after.score, before.score, strict=True)]
    return LeadBreakdown(2 * gained[ours] - sum(gained), -play if ours else play)


def running_totals(accounts: Sequence[LeadBreakdown]) -> list[LeadBreakdown]:
    """Returns the running totals, starting with zero before the first deal."""
    return list(accumulate(accounts, LeadBreakdown.plus, initial=LeadBreakdown(0, 0)))
