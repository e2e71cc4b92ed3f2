"""Database operations on the queue. Each handles many players at once, and none takes the seating lock."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from rooms.admission.blocking import blocked_pairs
from rooms.quickmatch.games import COMMON
from rooms.quickmatch.matching import BlockedPairs, Waiting
from rooms.quickmatch.models import Ticket

# A browser sends a heartbeat every second. One that is silent for this long is skipped.
FRESH_FOR = timedelta(seconds=4)
# A player who returns later keeps their choices, but their wait starts again.
PLACE_KEPT_FOR = timedelta(minutes=2)


def fresh_tickets() -> QuerySet[Ticket]:
    return Ticket.objects.filter(seen_at__gt=timezone.now() - FRESH_FOR)


class PlaceInQueue(NamedTuple):
    since: datetime
    patient: bool = False
    games: tuple[str, ...] = (COMMON,)
    pair: str = ""
    rated: bool = False
    """The player's own switch, which a partner does not share."""
    partner: str = ""
    """The name of the pair's other half, once they are there."""
    crowd: tuple[tuple[tuple[str, ...], int], ...] = ()
    """For each choice of games, the number of waiting players who may sit with this one."""


class Snapshot:
    """The queue at one moment, with pairs joined into parties."""

    def __init__(self) -> None:
        self._now = timezone.now()
        self.tickets = {ticket.player_id: ticket for ticket in fresh_tickets().select_related("player")}
        self.apart: BlockedPairs = blocked_pairs(self.tickets)
        self.parties: list[Waiting] = []
        """Those who can be seated, the earliest first."""
        halves: dict[str, Ticket] = {}
        for ticket in self.tickets.values():
            if not ticket.pair:
                self.parties.append(self._party(ticket))
            elif (first := halves.pop(ticket.pair, None)) is None:
                halves[ticket.pair] = ticket
            elif frozenset((first.player_id, ticket.player_id)) in self.apart:
                halves[ticket.pair] = first
            else:
                self.parties.append(self._pair(first, ticket))
        self.parties.sort(key=lambda party: -party.waited)
        self._party_of = {player: party for party in self.parties for player in party.players}
        self._crowd = Counter(party.games for party in self._party_of.values())

    def awaits_partner(self, player_id: int) -> bool:
        return player_id in self.tickets and player_id not in self._party_of

    def place_of(self, player_id: int) -> PlaceInQueue:
        party, ticket = self._party_of.get(player_id), self.tickets[player_id]
        if party is None:
            games = tuple(ticket.games.split())
            return PlaceInQueue(ticket.since, ticket.patient, games, ticket.pair, ticket.rated)
        avoided = (other for two in self.apart if player_id in two for other in two - {player_id})
        crowd = self._crowd - Counter(self._party_of[one].games for one in avoided if one in self._party_of)
        partner = next((self.tickets[one].player.name for one in party.players if one != player_id), "")
        since = self._now - timedelta(seconds=party.waited)
        return PlaceInQueue(
            since=since,
            patient=party.patient,
            games=party.games,
            pair=ticket.pair,
            rated=ticket.rated,
            partner=partner,
            crowd=tuple(crowd.items()),
        )

    def _party(self, ticket: Ticket) -> Waiting:
        waited = (self._now - ticket.since).total_seconds()
        return Waiting(
            ticket.player_id, waited, ticket.patient, tuple(ticket.games.split()), rated=ticket.rated
        )

    def _pair(self, earlier: Ticket, later: Ticket) -> Waiting:
        """Returns a pair's party, with the first player's choices and the second's waiting time."""
        first, second = sorted((earlier, later), key=lambda ticket: ticket.pk)
        return self._party(first)._replace(
            partner=second.player_id, waited=self._party(later).waited, rated=first.rated and second.rated
        )


def enter(places: Mapping[int, PlaceInQueue]) -> None:
    """Creates a ticket for each player. An existing ticket keeps its choices."""
    now = timezone.now()
    Ticket.objects.filter(player__in=places, seen_at__lt=now - PLACE_KEPT_FOR).update(since=now)
    tickets = [
        Ticket(
            player_id=player_id,
            since=since,
            seen_at=now,
            patient=patient,
            games=" ".join(games),
            pair=pair,
            rated=rated,
        )
        for player_id, (since, patient, games, pair, rated, *_shown) in sorted(places.items())
    ]
    Ticket.objects.bulk_create(
        tickets, update_conflicts=True, unique_fields=["player"], update_fields=["seen_at"]
    )


def keep_fresh(player_ids: Collection[int]) -> None:
    _update_unlocked(player_ids, seen_at=timezone.now())


def restart_wait(player_ids: Collection[int]) -> None:
    """Restarts the wait of players whose partner has not arrived yet."""
    _update_unlocked(player_ids, since=timezone.now())


@transaction.atomic
def _update_unlocked(player_ids: Collection[int], **changes: datetime) -> None:
    """Updates the tickets that are not locked. A locked one is being seated, and waiting could deadlock."""
    free = Ticket.objects.filter(player__in=player_ids).select_for_update(skip_locked=True).order_by()
    Ticket.objects.filter(pk__in=free.values("pk")).update(**changes)


def choose(player_id: int, pair: str, **choices: bool | str) -> None:
    """Saves a player's choices, for their partner too."""
    Ticket.objects.filter(Q(player=player_id) | (Q(pair=pair) if pair else Q())).update(**choices)


def set_rated(player_id: int, rated: bool) -> None:
    Ticket.objects.filter(player=player_id).update(rated=rated)


def mark_stale(player_id: int) -> None:
    """Marks the ticket as stale, so that it is skipped but a reloaded page finds its choices again."""
    Ticket.objects.filter(player=player_id).update(seen_at=timezone.now() - FRESH_FOR)


def reset_ticket(player_id: int, games: Iterable[str], pair: str, *, rated: bool) -> None:
    """Deletes the player's stale ticket, or updates its choices if another tab keeps it fresh."""
    ticket = Ticket.objects.filter(player=player_id)
    ticket.filter(seen_at__lte=timezone.now() - FRESH_FOR).delete()
    ticket.update(games=" ".join(games), pair=pair, rated=rated)


def withdraw(*player_ids: int) -> None:
    Ticket.objects.filter(player__in=player_ids).delete()
