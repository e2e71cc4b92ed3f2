"""Storing a slate that a browser began offline, under a key of its own making."""

from contextlib import suppress
from datetime import timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.utils import timezone

from engine.game import Json
from engine.games.schieber.rules import SEATS
from engine.slates import count_slate
from rooms.common.errors import Refused
from rooms.presenters.options import DEFAULT_GAME
from rooms.scorebook.links import LinkRenewed, open_link
from rooms.scorebook.models import Link
from rooms.slates.api import open_slate
from rooms.slates.games import GAMES
from rooms.slates.links import note_use
from rooms.slates.models import IN_PLAY, Slate
from rooms.slates.series import MOST_MATCHES, later_matches, next_match
from rooms.slates.set_up import names_in
from rooms.slates.typed import Typed, out_of_date, small_number

# No key of the server's making has this digit, so a link that was deleted stays dead.
BROWSERS_KEYS_BEGIN = "1"
# A finished match that began this long before the tap on "Next match" is not the one that was meant.
EARLIER_MATCH_AFTER = timedelta(hours=2)


def store_begun_slate(session: SessionBase, maker_id: int, key: str, typed: Typed) -> None:
    """Opens the slate, as the next match after the slate that it `follows` if there is one."""
    if not key.startswith(BROWSERS_KEYS_BEGIN):
        raise out_of_date()
    form = GAMES.get(typed.get("game", ""), GAMES[DEFAULT_GAME]).rules_form(typed)
    if not form.is_valid():
        raise Refused(form.first_error)
    game, follows, previous = form.game_name, typed.get("follows", ""), None
    with suppress(Slate.DoesNotExist, LinkRenewed):
        previous = (
            open_link(Slate.objects.all(), Link.Role.WRITE, follows, session) if follows.isalnum() else None
        )
    if previous and (match := _match_after(previous, key, game, form.rules, typed)):
        if match.key != key:
            note_use(match)  # Or the alias would be its newest link, and the one to show.
            match.links.create(key=key, role=Link.Role.WRITE, generation=previous.roster.link_generation)
    else:
        chooser = small_number(typed.get("chooser", "0"), SEATS)
        names = names_in(typed, len(count_slate(game, form.rules, ()).sides))
        open_slate(maker_id, game, form.rules, names=names, key=key, first_chooser=chooser)


def _match_after(previous: Slate, key: str, game: str, rules: Json, typed: Typed) -> Slate | None:
    """Returns the match that another phone has opened meanwhile, or a new one. None if the series is full."""
    later = later_matches(previous)
    same_game = later.filter(game=game)
    if "age" in typed:
        long_before = (
            timezone.now() - timedelta(seconds=small_number(typed["age"], 2**31)) - EARLIER_MATCH_AFTER
        )
        same_game = same_game.filter(IN_PLAY) | same_game.filter(created_at__gt=long_before)
    if match := same_game.first():
        return match
    last = later.last() or previous
    if last.number >= MOST_MATCHES:
        return None
    return next_match(last, game, rules, key=key)
