"""Crediting the entrants of an online Passe with their points."""

from collections import Counter
from decimal import Decimal
from statistics import mean

from django.db.models import F, QuerySet
from django.utils import timezone

from engine.game import Game
from engine.games.schieber.match import Schieber
from engine.games.schieber.rules import SEATS, TEAMS, TRICKS, team_of
from rooms.core.table import load_table
from rooms.evenings.models import EveningTable, Passe
from rooms.models import Action, Match
from rooms.scorebook.models import Line, Result
from rooms.scorebook.results import seat_scores, write_result

CENT = Decimal("0.01")


def cards_played(actions: QuerySet[Action]) -> list[Counter[int]]:
    """Counts each seat's cards among the actions, deal by deal. The actions must include the deals."""
    seat_of: dict[str, int] = {}
    deals: list[Counter[int]] = []
    for step in actions.values_list("step", flat=True):
        if not isinstance(step, str):
            seat_of = {card: seat for seat, hand in enumerate(step["hands"]) for card in hand}
            deals.append(Counter())
        elif step in seat_of:
            deals[-1][seat_of[step]] += 1
    return deals


def points_by_seat(match: Match, game: Game) -> list[int]:
    """Returns each seat's team points, without the deals in which a computer played most of its cards."""
    assert isinstance(game, Schieber)
    by_computers = cards_played(match.actions.exclude(by=Action.By.PERSON))
    deals = list(zip(game.sheet, by_computers, strict=True))
    return [
        sum(line.gained[team_of(seat)] for line, cards in deals if 2 * cards[seat] <= TRICKS)
        for seat in range(SEATS)
    ]


def credit_table(table: EveningTable, match: Match, points: list[int], *, same_deals: bool) -> bool:
    """Stores a finished table's points, inside `changing_evening`. Returns True if that ends the Passe."""
    passe = table.passe
    # With the same deals the result stays unfinished, or it would tell the others what the cards are worth.
    _write_points(match, points, finished=not same_deals)
    # A table that is not open yet has no match, and counts as unfinished.
    if passe.tables.filter(match__finished_at=None).exists():
        return False
    if same_deals:
        _credit_against_the_mean(passe)
    Passe.objects.filter(pk=passe.pk).update(finished_at=timezone.now())
    return True


def _write_points(match: Match, points: list[int], *, finished: bool) -> None:
    result = Result.objects.get(table__match=match)
    result.match = match
    scores = seat_scores(TEAMS, match.score, match.winners)
    own = [score._replace(points=earned) for score, earned in zip(scores, points, strict=True)]
    write_result(result, own, finished=finished)


def _credit_against_the_mean(passe: Passe) -> None:
    """Subtracts the mean of the teams that held the same cards. So a missed deal costs that mean."""
    matches = Match.objects.filter(evening_table__passe=passe)
    lines = Line.objects.filter(result__table__passe=passe)
    # Tables that finished before an upgrade from 0.4.0 have no points yet.
    for match in matches.filter(evening_table__result__in=lines.filter(points=None).values("result")):
        _write_points(match, points_by_seat(match, load_table(match.played_in_id).game), finished=False)
    for team, totals in enumerate(zip(*matches.values_list("score", flat=True), strict=True)):
        lines.filter(side=team).update(points=F("points") - mean(map(Decimal, totals)).quantize(CENT))
    now = timezone.now()
    Result.objects.filter(table__passe=passe).update(finished_at=now, first_finished_at=now)
