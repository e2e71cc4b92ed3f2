"""The socket feature for playing a match: moves, dealing, undo and starting."""

from collections.abc import Mapping

from django.http import QueryDict
from django.utils.translation import gettext as _

from engine.game import Json
from rooms.common.database import in_database_thread
from rooms.common.errors import Refused
from rooms.common.regions import Regions
from rooms.core import seating
from rooms.core.matches import start_as_host
from rooms.models import Action
from rooms.play import shuffle
from rooms.play.driver import Driver
from rooms.play.regions import TableRegions, rendered_state_id
from rooms.play.stepping import make_step_async
from rooms.realtime.requests import Handler, validated
from rooms.realtime.room_consumer import RoomConsumer, SocketFeature
from rooms.screen.requests import (
    Act,
    CheckedStep,
    OpenCountUp,
    Start,
    TakeBack,
    check_action,
    check_take_back,
)


class Play(SocketFeature):
    def __init__(self, socket: RoomConsumer) -> None:
        super().__init__(socket)
        self._regions = TableRegions(socket.player_id)
        self.driver = Driver(socket, self._regions)
        self._commitment: Json | None = None

    def requests(self) -> Mapping[str, Handler]:
        return {
            "act": validated(Act, self.act),
            "next-deal": self.next_deal,
            "count-up": validated(OpenCountUp, self.open_count_up),
            "start": validated(Start, self.start),
            "entropy": validated(shuffle.Contribution, self.contribute),
            "take-back": validated(TakeBack, self.take_back),
        }

    def events(self) -> Mapping[str, Handler]:
        return {"table.moved": self.driver.moved, "hard.answered": self.driver.hard_answered}

    def regions(self) -> Regions:
        return self._regions.of(self.socket.table, self.socket.playable_since)

    async def opened(self) -> None:
        socket = self.socket
        if QueryDict(socket.scope["query_string"]).get("shown") == rendered_state_id(
            socket.table, socket.differ.options
        ):
            # The state region is always sent, since it tells the page that it is connected.
            socket.differ.mark_as_shown(
                {name: one for name, one in self.regions().items() if name != "state"}
            )
        await self.reloaded()

    async def reloaded(self) -> None:
        commitment = shuffle.commitment_for(self.socket.table, self.socket.player_id)
        if commitment and commitment != self._commitment:
            self._commitment = commitment
            await self.socket.signal(commitment)
        await self.driver.lead()

    async def contribute(self, given: shuffle.Contribution) -> None:
        await in_database_thread(shuffle.contribute)(self.socket.player_id, given)
        if self.socket.table.seq == 0:
            await self.driver.lead()

    async def take_back(self, request: TakeBack) -> None:
        self.socket.table.policy.check_help()
        await self._commit(check_take_back(self.socket.table, self.socket.seat, request))

    async def act(self, request: Act) -> None:
        if request.seq > self.socket.table.seq:
            await self.socket.reload()
        # A commit fails only after reloading a newer table, against which the request is checked again.
        while not await self._commit(check_action(self.socket.table, self.socket.seat, request)):
            pass
        if self.socket.member.missed_turns or self.socket.member.resting:
            await self.socket.change(seating.rest, self.socket.player_id, False)

    async def next_deal(self, request: Json) -> None:
        """Deals at once, skipping the scoring pause. Only a lone player may."""
        if self.socket.table.people_playing != [self.socket.member]:
            raise Refused(_("Others are playing too, so the table sets the pace."))
        if self.socket.table.game.awaits_deal:
            await self.driver.deal()

    async def open_count_up(self, request: OpenCountUp) -> None:
        if (shown := self._regions.count_up(request.deal)) is None:
            raise Refused(_("A deal can be opened only once it is over."))
        await self.socket.push("past_count_up", shown)

    async def start(self, request: Start) -> None:
        await self.socket.change(start_as_host, self.socket.player_id, request.after)

    async def _commit(self, checked: CheckedStep) -> bool:
        """Stores and shows a person's step. Returns False if the table was out of date."""
        made = await make_step_async(self.socket.table, checked.step, Action.By.PERSON, checked.game)
        return await self.driver.publish(made)
