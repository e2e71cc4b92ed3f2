"""The room's socket, and the features that every kind of room may have."""

from typing import Any

from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from rooms.chat.socket_feature import Chat
from rooms.lobby.consumer import LobbyConsumer, QueuedLobbyConsumer
from rooms.lobby.listing import LobbyListingFeature
from rooms.moderation.socket_feature import Moderation
from rooms.play.hints import Hints
from rooms.play.player_commands import PlayerCommands
from rooms.play.socket_feature import Play
from rooms.ratings.socket_feature import RatedTable
from rooms.realtime.news import News
from rooms.realtime.presence import Presence
from rooms.realtime.room_consumer import RoomConsumer
from rooms.realtime.session_bound import SessionBoundConsumer
from rooms.realtime.viewer_preferences import ViewerPreferences
from rooms.realtime.watching import WatchConsumer
from rooms.voice.call import Voice


class RoomSocket(SessionBoundConsumer, RoomConsumer):
    feature_types = (
        ViewerPreferences,
        Presence,
        News,
        RatedTable,
        Play,
        Hints,
        PlayerCommands,
        Chat,
        Voice,
        Moderation,
        LobbyListingFeature,
    )


sockets: list[Any] = [
    re_path(r"^r/(?P<code>[A-Z0-9]+)/socket/$", RoomSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^quick/socket/$", QueuedLobbyConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^lobby/socket/$", LobbyConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^watch/(?P<topic>[\w.:-]+)/socket/$", WatchConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", WebsocketDenier.as_asgi()),  # type: ignore[arg-type]
]
