"""The waiting screen's consumer. A player stays queued only while it is open and answers heartbeats."""

import asyncio
import math
from functools import partial

from django.urls import reverse
from django.utils import timezone

from engine.game import Parsed
from rooms.common.database import in_database_thread
from rooms.common.regions import Regions, region
from rooms.core.limits import ROOMS_OF_A_PLAYER, ROOMS_OF_AN_ADDRESS
from rooms.core.players import player_of
from rooms.core.tabs import tabs_of
from rooms.presenters import PRESENTERS
from rooms.quickmatch import games, matching, pairs, queue
from rooms.quickmatch.rounds import Outcome, rounds_in
from rooms.realtime.page_consumer import NOT_ADMITTED
from rooms.realtime.requests import validated
from rooms.realtime.session_bound import SessionBoundConsumer

HEARTBEAT_SECONDS = 1.0


class Patience(Parsed):
    patient: bool


class WantedGames(Parsed):
    games: list[str]


class QueueConsumer(SessionBoundConsumer):
    place: queue.PlaceInQueue

    def __init__(self) -> None:
        super().__init__()
        self._rounds = rounds_in(asyncio.get_running_loop())
        self._has_ticket = self._seated = False
        self._inviter = self._own_key = ""
        self._unsaved: dict[str, bool | str] = {}

    def regions(self) -> Regions:
        since, patient, chosen, pair, rated, partner, crowd = self.place
        waiting = sum(count for theirs, count in crowd if not set(theirs).isdisjoint(chosen))
        offers = tuple(
            (name, PRESENTERS[name].title, sum(count for theirs, count in crowd if name in theirs))
            for name in games.on_offer(pair)
        )
        left = max(0, math.ceil(matching.WAIT_SECONDS - (timezone.now() - since).total_seconds()))
        return {
            "pair": region(
                "quickmatch/queue#pair",
                awaited=bool(pair and not partner),
                invited=pair != self._own_key,
                inviter=self._inviter,
                partner=partner,
            ),
            "waiting": region(
                "quickmatch/queue#count",
                waiting=waiting,
                places=tuple(n < waiting for n in range(games.SEATS[chosen[0]])),
            ),
            "games": region(
                "quickmatch/queue#games", games=offers, chosen=chosen, favourite=PRESENTERS[chosen[0]].title
            ),
            "countdown": region("quickmatch/queue#countdown", left=None if patient else left),
            "patience": region("quickmatch/queue#patience", patient=patient),
            "rated-switch": region("quickmatch/queue#rated", rated=rated),
        }

    async def connect(self) -> None:
        await self.accept()
        session = self.scope["session"]
        player_id, within_limits = await in_database_thread(self._identify_player)()
        if player_id is None:
            await self.close(NOT_ADMITTED)
            return
        if not within_limits:
            await self.redirect_browser(reverse("quick-match"))
            return
        wish, pair = session.get(games.SESSION_KEY, ""), session.get(games.PAIR_SESSION_KEY, "")
        self.place = queue.PlaceInQueue(
            timezone.now(),
            games=games.initial_games(wish, pair),
            pair=pair,
            rated=session.get(games.RATED_SESSION_KEY, False),
        )
        if pair:
            self._own_key = await in_database_thread(pairs.own_key)(player_id)
            inviter = await in_database_thread(pairs.inviter_of)(pair)
            self._inviter = inviter.name if inviter else ""
        await self.join_tabs(player_id)
        self._requests = {
            "patience": validated(Patience, lambda asked: self._choose(patient=asked.patient)),
            "games": validated(
                WantedGames,
                lambda asked: self._choose(games=" ".join(games.offered(asked.games, self.place.pair))),
            ),
            "cancel": lambda request: self.channel_layer.group_send(
                tabs_of(player_id), {"type": "queue.cancelled"}
            ),
        }
        self._events = {"queue.cancelled": lambda event: self.redirect_browser(reverse("home"))}
        self.timers.repeat("beat", HEARTBEAT_SECONDS, self.send_heartbeat)
        self._rounds.attend(self, with_news=True)

    async def disconnect(self, code: int) -> None:
        self._rounds.leave(self)
        if self._requests and not self._seated:
            # If the player has another tab open, its next heartbeat puts them back in the queue.
            await in_database_thread(queue.mark_stale)(self.player_id)
        await super().disconnect(code)

    async def heartbeat_answered(self) -> None:
        self._rounds.attend(self)

    def deliver(self, outcome: Outcome | Exception) -> None:
        """Schedules the handling of a matching round's outcome on this consumer."""
        self.timers.set("round", 0, partial(self._handle_outcome, outcome))

    async def _handle_outcome(self, outcome: Outcome | Exception) -> None:
        if isinstance(outcome, Exception):
            raise outcome
        if isinstance(outcome, queue.PlaceInQueue):
            self.place, self._has_ticket = outcome, True
            await (self._choose() if self._unsaved else self.refresh())
        else:
            self._seated = outcome is not None
            await self.redirect_browser(outcome.get_absolute_url() if outcome else reverse("quick-match"))

    def _identify_player(self) -> tuple[int | None, bool]:
        """Returns the session's player id, and whether they are within the rate limits."""
        if (player := player_of(self.scope["session"])) is None:
            return None, False
        address = self.address_key
        return player.pk, ROOMS_OF_A_PLAYER.take(player.pk) and ROOMS_OF_AN_ADDRESS.take(address)

    async def _choose(self, **choices: bool | str) -> None:
        """Saves the player's choices, buffering those that a reconnect sends before there is a ticket."""
        self._unsaved |= choices
        self.place = self.place._replace(
            patient=bool(choices.get("patient", self.place.patient)),
            games=tuple(str(choices.get("games", "")).split()) or self.place.games,
        )
        if self._has_ticket:
            choices, self._unsaved = self._unsaved, {}
            await in_database_thread(queue.choose)(self.player_id, self.place.pair, **choices)
        self._rounds.attend(self, with_news=True)
