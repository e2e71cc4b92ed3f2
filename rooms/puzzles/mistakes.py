"""Turns the mistakes that reviews found in a player's own matches into practice positions."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple, cast

from django.db.models import QuerySet
from django.utils import timezone

from bots.players import OLDEST_COUNTED_REVIEW
from bots.puzzles import Theme
from bots.puzzles.themes import theme_of_decision
from engine.games.schieber import SchieberView
from rooms.core import lineup
from rooms.core.records import finished_deals
from rooms.models import Action, Participant, Player
from rooms.puzzles.models import PractisedMistake
from rooms.replay.models import Review
from rooms.replay.reviews import own_participations

NEWEST_DEALS = 100
"""Only this many reviewed deals are searched, since each match has to be replayed."""
GOOD_ENOUGH = 0.25
"""A move is accepted if it costs at most this fraction of the mistake. There may be several."""


class ReviewedMistake(NamedTuple):
    review: Review
    step: int
    view: SchieberView
    made: str
    best: str
    costs: dict[str, int]

    @property
    def answers(self) -> list[str]:
        most = GOOD_ENOUGH * self.costs[self.made]
        return [action for action, cost in self.costs.items() if cost <= most and action != self.made]

    @property
    def theme(self) -> Theme | None:
        return theme_of_decision(self.view, self.made, self.best)


def next_mistake(player: Player | None, theme: Theme | None = None) -> ReviewedMistake | None:
    """Returns the theme's newest untried mistake, or else the unsolved one that was tried longest ago."""
    if player is None:
        return None
    practised = {(one.review_id, one.step): one for one in PractisedMistake.objects.filter(player=player)}
    failed = []
    for mistake in _mistakes_in(_reviews_of(player)[:NEWEST_DEALS], player):
        if theme not in (None, mistake.theme):
            continue
        tried = practised.get((mistake.review.pk, mistake.step))
        if tried is None:
            return mistake
        if not tried.solved:
            failed.append((tried.at, mistake))
    return min(failed, key=lambda pair: pair[0])[1] if failed else None


def own_mistake(player: Player | None, review_id: int, step: int) -> ReviewedMistake | None:
    mistakes = _mistakes_in(_reviews_of(player).filter(pk=review_id), player) if player else ()
    return next((one for one in mistakes if one.step == step), None)


def store_practice(player: Player, mistake: ReviewedMistake, action: str) -> None:
    answer = {"action": action, "solved": action in mistake.answers, "at": timezone.now()}
    PractisedMistake.objects.update_or_create(
        player=player, review=mistake.review, step=mistake.step, defaults=answer
    )


def _reviews_of(player: Player) -> QuerySet[Review]:
    matches = own_participations(player).values("match")
    reviews = Review.objects.filter(match__in=matches, version__gte=OLDEST_COUNTED_REVIEW)
    return reviews.select_related("match").order_by("-match_id", "deal")


def _mistakes_in(reviews: QuerySet[Review], player: Player) -> Iterator[ReviewedMistake]:
    marked = [(review, one) for review in reviews for one in review.decisions or () if one["mistake"]]
    for match, decisions in groupby(marked, key=lambda pair: pair[0].match):
        deals, own = finished_deals(match), Participant.objects.get(match=match, player=player)
        for review, decision in decisions:
            deal, step = deals[review.deal], decision["step"]
            seq = deal.steps[step + 1]
            if (
                deal.moments[step].to_act == own.seat
                and deal.by[step] == Action.By.PERSON
                and lineup.played_during(own.stints, range(seq, seq + 1))
            ):
                view = cast(SchieberView, deal.moments[step].view(own.seat))
                yield ReviewedMistake(
                    review=review,
                    step=step,
                    view=view,
                    made=deal.actions[step],
                    best=decision["best"],
                    costs=_costs(decision),
                )


def _costs(decision: dict[str, Any]) -> dict[str, int]:
    leads = {action: lead for action, (lead, _error) in decision["options"].items()}
    return {action: max(0, round(leads[decision["best"]] - lead)) for action, lead in leads.items()}
