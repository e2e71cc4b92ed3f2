"""What each entrant is credited for an online Passe."""

from collections import Counter
from decimal import Decimal
from statistics import mean

from django.utils import timezone

from engine.cards import BY_CODE
from engine.games.schieber.rules import TRICKS, team_of
from rooms.core.records import PlayedDeal, finished_deals
from rooms.events.models import EventTable, Passe, Place
from rooms.models import Action, Match

CENT = Decimal("0.01")


def credit_table(table: EventTable) -> bool:
    """Called when the table has finished. True if the Passe is over with that."""
    passe = table.passe
    over = not passe.tables.filter(match__isnull=False, match__finished_at=None).exists()
    if not passe.event.same_deals:
        _credit([table], less=(Decimal(0), Decimal(0)))
    elif over:
        # Until now a table's points would have told the others what the cards are worth.
        tables = list(passe.tables.exclude(match=None).select_related("match"))
        scores = [one.match.score for one in tables if one.match]
        _credit(tables, less=tuple(mean(map(Decimal, side)) for side in zip(*scores, strict=True)))
    if over:
        Passe.objects.filter(pk=passe.pk).update(finished_at=timezone.now())
    return over


def _credit(tables: list[EventTable], less: tuple[Decimal, ...]) -> None:
    """`less` is taken off each team's points. So a missed deal costs its mean, as if all were lost."""
    own = {table.pk: own_points(table.match) for table in tables if table.match}
    places = list(Place.objects.filter(table__in=own))
    for place in places:
        seat = place.seat or 0
        place.points = (own[place.table_id or 0][seat] - less[team_of(seat)]).quantize(CENT)
    Place.objects.bulk_update(places, ["points"])


def own_points(match: Match) -> list[int]:
    """For each seat its team's points, without the deals in which a computer played most of its cards."""
    points = [match.score[team_of(seat)] for seat in range(4)]
    if match.actions.exclude(by__in=[Action.By.DEALER, Action.By.PERSON]).exists():
        for deal in finished_deals(match):
            before, after = deal.moments[0].score, deal.moments[-1].score
            for seat in _mostly_computers(deal):
                points[seat] -= after[team_of(seat)] - before[team_of(seat)]
    return points


def _mostly_computers(deal: PlayedDeal) -> list[int]:
    cards = Counter(
        game.to_act or 0
        for game, action, by in zip(deal.moments, deal.actions, deal.by, strict=False)
        if action in BY_CODE and by != Action.By.PERSON
    )
    return [seat for seat, count in cards.items() if 2 * count > TRICKS]
