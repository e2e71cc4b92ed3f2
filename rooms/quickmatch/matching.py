"""The matchmaking algorithm, as pure functions with no database and no clock."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import inf
from statistics import fmean, median
from typing import NamedTuple

from rooms.quickmatch.games import COMMON, FOR_PAIRS, RATEABLE

WAIT_SECONDS = 20
BlockedPairs = Collection[frozenset[int]]
Ratings = Mapping[int, float]


class Waiting(NamedTuple):
    """One player, or two who are to sit as partners."""

    player: int
    waited: float
    patient: bool = False
    games: tuple[str, ...] = (COMMON,)
    """All that the player would play, the favourite first."""
    partner: int | None = None
    rated: bool = False
    """Whether everyone in this party has switched the rating on."""

    @property
    def players(self) -> tuple[int, ...]:
        return (self.player,) if self.partner is None else (self.player, self.partner)

    @property
    def ready_for(self) -> tuple[str, ...]:
        """The games that this party accepts now: only the favourite during the first half of the wait."""
        return self.games if self.waited >= WAIT_SECONDS / 2 else self.games[:1]


class NewTable(NamedTuple):
    game: str
    parties: list[Waiting]

    @property
    def players(self) -> list[int]:
        return players_in(self.parties)

    @property
    def rated(self) -> bool:
        """True if everyone agrees to it. The switch keeps nobody apart: a small site has few players."""
        return self.game in RATEABLE and all(party.rated for party in self.parties)


def players_in(parties: Iterable[Waiting]) -> list[int]:
    return [player for party in parties for player in party.players]


def pick_parties(
    seated: Iterable[int], waiting: Iterable[Waiting], apart: BlockedPairs, places: int
) -> list[Waiting]:
    """Picks the earliest waiting parties that fit into `places` seats, respecting blocks."""
    table, chosen = list(seated), list[Waiting]()
    for one in waiting:
        if len(one.players) <= places and not any(
            frozenset(two) in apart for two in product(one.players, table)
        ):
            table += one.players
            chosen.append(one)
            if not (places := places - len(one.players)):
                break
    return chosen


def newcomers(
    game: str, seated: Sequence[int], queue: Sequence[Waiting], apart: BlockedPairs, seats: int
) -> list[int]:
    """Picks who joins a running table: no pairs, and `patient` players only if no computer is left."""
    free = seats - len(seated)
    willing = [one for one in queue if game in one.ready_for and one.partner is None]
    everyone = pick_parties(seated, willing, apart, free)
    if len(everyone) == free:
        return players_in(everyone)
    return players_in(pick_parties(seated, (one for one in willing if not one.patient), apart, free))


def new_tables(queue: Sequence[Waiting], apart: BlockedPairs, seats: Mapping[str, int]) -> Iterator[NewTable]:
    """Yields every full table, then the fullest possible table for each player who has waited long enough."""
    left = {one.player: one for one in queue}

    def is_full(table: NewTable) -> bool:
        return len(table.players) == seats[table.game]

    def company(table: NewTable) -> float:
        """Ranks all full tables alike and the others by their people, since games differ in their seats."""
        return inf if is_full(table) else len(table.players)

    def around(first: Waiting, game: str, *, short: bool) -> Iterator[NewTable]:
        others = [
            one
            for one in left.values()
            if one != first and game in one.ready_for and not (short and one.patient)
        ]
        # An earlier single player may take the room that a pair needs to fill the table.
        for order in (others, sorted(others, key=lambda one: one.partner is None)):
            places = seats[game] - len(first.players)
            yield NewTable(game, [first, *pick_parties(first.players, order, apart, places)])

    for short in (False, True):
        for first in queue:
            if first.player not in left or (short and (first.patient or first.waited < WAIT_SECONDS)):
                continue
            table = max(
                (one for game in first.ready_for for one in around(first, game, short=short)), key=company
            )
            if short or is_full(table):
                for party in table.parties:
                    del left[party.player]
                yield table


def regroup_by_rating(
    tables: Sequence[NewTable], apart: BlockedPairs, seats: Mapping[str, int], ratings: Ratings
) -> Iterator[NewTable]:
    """Regroups the full tables so that those who want a rated match, then similar ratings, sit together.

    Who is seated has been settled without the ratings, so they make nobody wait.
    """
    yield from (table for table in tables if len(table.players) < seats[table.game])
    for game, places in seats.items():
        full = [table for table in tables if table.game == game and len(table.players) == places]
        parties = [one._replace(games=(game,), patient=True) for table in full for one in table.parties]
        parties.sort(key=lambda party: (party.rated, fmean(ratings[player] for player in party.players)))
        regrouped = list(new_tables(parties, apart, seats))
        yield from regrouped if len(regrouped) == len(full) else full


def ratings_with_default(player_ids: Iterable[int], known: Ratings) -> Ratings:
    """Returns a rating for every player, using the median for those who have none."""
    middle = median(known.values()) if known else 0
    return {player_id: known.get(player_id, middle) for player_id in player_ids}


def seat_order(table: NewTable, ratings: Ratings) -> Sequence[int | None]:
    """Returns the players by seat. A pair are partners, or else the strongest and the weakest."""
    if pair := next((party for party in table.parties if party.partner is not None), None):
        others = iter(players_in(party for party in table.parties if party != pair))
        return pair.player, next(others, None), pair.partner, next(others, None)
    singles = table.players
    if table.game in FOR_PAIRS and len(singles) == 4:
        weakest, weak, strong, strongest = sorted(singles, key=lambda player: ratings[player])
        return weakest, weak, strongest, strong
    return singles
