"""Builds one viewer's table regions from a room: its match, members, policy and turn clock."""

from engine.fairness import commitment_to
from engine.games import new_game
from rooms.common.names import computer_name
from rooms.common.regions import Region, Regions, RenderOptions, region
from rooms.core.table import Table
from rooms.models import Action
from rooms.play.rematch import rematch_voters
from rooms.play.schedule import next_due, pace_of
from rooms.play.seat_displays import finished_seats, newcomers, participant_of, present_seats
from rooms.presenters.match_story import MatchHistory
from rooms.presenters.table_setting import RematchVotes, TableSetting
from rooms.screen.regions import Screen, Viewpoint


class TableRegions:
    """Caches one viewer's `Screen`, and replaces it when the room changes or the match ends."""

    def __init__(self, player_id: int) -> None:
        self._player_id = player_id
        self._screen: Screen | None = None
        self._levels: Regions = {}
        self._room_version = -1

    def of(self, table: Table, watched_since: float) -> Regions:
        return self._screen_for(table).regions(table, _deadline(table, watched_since)) | self._levels

    def update(self, table: Table, watched_since: float) -> Regions:
        """Returns only the regions that may have changed since the last call of this or `of`."""
        return self._screen_for(table).update(table, _deadline(table, watched_since)) | self._levels

    def count_up(self, deal: int) -> Region | None:
        """Returns the scoring breakdown of an earlier deal, as this viewer saw it."""
        return self._screen.count_up(deal) if self._screen else None

    def _screen_for(self, table: Table) -> Screen:
        if self._screen is None or self._room_version != table.room.version or table.game.over:
            self._screen = Screen(table.presenter, _viewpoint(table, self._player_id))
            self._room_version = table.room.version
            if table.policy.offers_levels:
                self._levels = {"levels": _levels_region(table, table.seat_of(self._player_id))}
        return self._screen


def _deadline(table: Table, watched_since: float) -> float | None:
    due = next_due(table, watched_since) if table.turn_seconds else None
    return due.at if due and due.by is Action.By.CLOCK else None


def table_regions(table: Table, player_id: int, watched_since: float) -> Regions:
    return TableRegions(player_id).of(table, watched_since)


def rendered_state_id(table: Table, look: RenderOptions) -> str:
    """Returns an id of what a viewer's page shows. A socket given the current id skips the first render."""
    return "-".join(map(str, (*table.stamp, *look)))


def _viewpoint(table: Table, player_id: int) -> Viewpoint:
    room, match, policy, seat = table.room, table.room.match, table.policy, table.seat_of(player_id)
    participant, new = participant_of(table, player_id), newcomers(table) if table.game.over else []
    # Someone who sat down after the finish sees the next match's table, not other people's result.
    is_newcomer = any(one.player_id == player_id for one in new)
    shows_result = table.game.over and not is_newcomer
    view_of = participant.seat if participant and shows_result else seat
    setting = TableSetting(
        seat_displays=tuple((finished_seats if shows_result else present_seats)(table, view_of)),
        newcomers=tuple(table.name_of(one) for one in new),
        seated=seat is not None,
        seat_open=player_id in table.may_sit_down,
        match_key=match.key if match else None,
        day=table.day,
        has_company=policy.has_company,
        sealed=bool(match and match.sealed),
        after_match_template=policy.after_match_template,
        title=str(policy.match_title),
        is_won_or_lost=policy.is_won_or_lost,
        is_practice=policy.is_practice,
        is_host=room.host_id == player_id,
        plays_alone=[member.player_id for member in table.people_playing] == [player_id],
        rematch=_rematch_votes(table, player_id),
        story=table.story.with_deal_of(table.game) if shows_result else MatchHistory(),
    )
    return Viewpoint(
        setting=setting,
        rules=(match or room).rules,
        seat=seat,
        view_of=view_of,
        pace=pace_of(table),
        turn_seconds=table.turn_seconds,
        commitment=commitment_to(match.seed) if match and match.seed else "",
        watching=seat is None and player_id in table.members,
        resting=seat is not None and table.in_play and table.members[player_id].resting,
        next_game=new_game(room.game, room.rules) if is_newcomer else None,
    )


def _rematch_votes(table: Table, player_id: int) -> RematchVotes:
    deciding = rematch_voters(table.members.values(), table.seats)
    return RematchVotes(
        may_ask=any(one.player_id == player_id and not one.wants_rematch for one in deciding),
        agreed=tuple((table.name_of(one), one.player.face) for one in deciding if one.wants_rematch),
        deciding=len(deciding),
    )


def _levels_region(table: Table, viewer: int | None) -> Region:
    computers = tuple(
        (seat.index, computer_name(seat.index, seat.level), seat.level)
        for seat in table.seats
        if seat.player_id is None
    )
    partner = None if viewer is None else table.presenter.partner_of(viewer)
    return region("play/levels", computers=computers, partner=partner)
