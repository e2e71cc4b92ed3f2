"""A player's match list, read from the results stored at each finish, without replaying any game."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from rooms.core import lineup, seating
from rooms.core.changes import change_room
from rooms.core.policy import policy_of
from rooms.models import Match, Participant, Player, Room, Seat
from rooms.presenters import presenter_for
from rooms.ratings.summaries import MatchRating


class MatchSummary(NamedTuple):
    match: Match
    title: str
    can_continue: bool
    left: bool
    won: bool | None
    """Whether the player's side won; None where a match is not won or lost."""
    score: list[int]
    """The player's own side first."""
    partners: list[str]
    opponents: list[str]
    has_company: bool
    played_on_device: bool
    rated: MatchRating | None


def participations(player: Player | None) -> QuerySet[Participant]:
    """Returns the player's list. A match that they removed reappears while they have a seat in it."""
    return own_participations(player).filter(Q(hidden=False) | Q(can_continue=True))


def own_participations(player: Player | None) -> QuerySet[Participant]:
    """Returns all the player's participations, resumable ones first and then the newest, for `summary_of`."""
    seat = Seat.objects.filter(
        room__match=OuterRef("match"), room__match__finished_at=None, player=OuterRef("player")
    )
    # Filtering by None would find the places of deleted players.
    own = player.participations.all() if player else Participant.objects.none()
    return (
        own.annotate(can_continue=Exists(seat))
        .select_related("match__played_in", "match__rated")
        .prefetch_related("match__participants")
        .order_by("-can_continue", Coalesce("match__finished_at", "match__started_at").desc(), "-match_id")
    )


def summary_of(participant: Participant, rated: MatchRating | None) -> MatchSummary:
    match = participant.match
    game, policy = presenter_for(match), policy_of(match.played_in)
    names = lineup.names_in(match.participants.all())
    others = [
        (game.allied(participant.side, one.side, match.winners), names[one.person])
        for one in sorted(lineup.people_in(match.participants.all()), key=lambda one: one.seat)
        if one.name and one.seat != participant.seat
    ]
    return MatchSummary(
        match=match,
        title=f"{policy.match_title} · {game.title}" if policy.is_practice else game.title,
        can_continue=vars(participant)["can_continue"],
        left=participant.left,
        won=participant.side in match.winners if policy.is_won_or_lost else None,
        score=match.score[participant.side :] + match.score[: participant.side],
        partners=[name for allied, name in others if allied],
        opponents=[name for allied, name in others if not allied],
        has_company=policy.has_company,
        played_on_device=policy.played_on_device,
        rated=rated,
    )


def remove_from_list(participant: Participant) -> None:
    """Hides a match from the player's list, and leaves it if it is running, which ends a solo match."""

    def remove(room: Room) -> None:
        if participant.player_id and room.match_id == participant.match_id and seating.in_play(room):
            seating.leave(room, participant.player_id)
        Participant.objects.filter(pk=participant.pk).update(hidden=True)

    change_room(participant.match.played_in_id, remove)
