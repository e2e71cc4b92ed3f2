"""Views for every kind of room: creating one, joining by code, the table, and the page after leaving."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from engine.errors import Malformed
from rooms.common.errors import Refused
from rooms.common.link_previews import is_preview_crawler
from rooms.common.links import link_to
from rooms.common.pages import refusal_page, too_many_tables
from rooms.common.rate_limits import Limit, address_key
from rooms.common.regions import RegionDiffer
from rooms.common.room_codes import parse_room_code
from rooms.core import seating
from rooms.core.changes import change_room
from rooms.core.invitations import store_invitation
from rooms.core.limits import player_within_room_limits
from rooms.core.matches import open_room, start_match
from rooms.core.players import ensure_player, player_of
from rooms.core.policy import policy_of
from rooms.core.table import load_table
from rooms.core.tabs import MAX_TABS
from rooms.lobby.models import Listing
from rooms.models import Member, Player, Room
from rooms.moderation.views import notice_page
from rooms.play.regions import rendered_state_id, table_regions
from rooms.play.shuffle import Contribution
from rooms.presenters import PRESENTERS
from rooms.presenters.options import OptionsForm, merged_with_saved
from rooms.presenters.preferences import render_options_for
from rooms.ratings.forms import RatedOptionsForm
from rooms.ratings.recording import is_rated
from rooms.ratings.socket_feature import rating_regions
from rooms.ratings.views import has_unseen_match, rating_page
from rooms.solo.early_shuffle import deal_at_once
from rooms.solo.policy import RatedSoloPolicy, SoloPolicy

OFFERED_TO_CONTINUE = 2
WRONG_CODES = Limit("wrong code", "15/10 minutes")
NEW_GUESTS = Limit("new guests of an address", "600/10 minutes")

FormPage = Callable[[HttpRequest, OptionsForm], HttpResponse]


class UnfinishedMatch(NamedTuple):
    room: Room
    standing: str
    setting: str
    rated: bool


class NoSuchRoom(Refused):
    status = 404


class TooManyGuesses(NoSuchRoom):
    status = 429


def unfinished_matches(player: Player | None) -> list[UnfinishedMatch]:
    """Returns the player's newest rooms that can be continued, for the home page."""
    if player is None:
        return []
    in_play = Q(match__isnull=False, match__finished_at=None)
    gathering = Q(match=None, created_at__gt=timezone.now() - timedelta(days=1))
    rooms = Room.objects.filter(in_play | gathering, seats__player=player).order_by("-pk")
    tables = [load_table(room.pk) for room in rooms[:OFFERED_TO_CONTINUE]]
    return [
        UnfinishedMatch(
            table.room,
            table.presenter.standing(table.game.view(table.seat_of(player.pk))),
            str(table.policy.match_title) or table.presenter.setting(table.game.full_rules),
            table.policy.rated and is_rated(table.room.match_id),
        )
        for table in tables
    ]


@require_safe
def describe_options(request: HttpRequest) -> HttpResponse:
    """Returns a line of text that describes these options, for the home page's Play button."""
    return HttpResponse(OptionsForm(request.GET).description(), content_type="text/plain; charset=utf-8")


def last_table(request: HttpRequest) -> Room | None:
    """Returns the room that the visitor opened last, if they are still in it and its match is not over."""
    player, code = player_of(request.session), request.session.get("table")
    if not (player and code):
        return None
    rooms = Room.objects.filter(code=code, members__player=player, members__removed=False)
    return rooms.filter(match__finished_at=None).first()


def new_room(request: HttpRequest, kind: str, when_invalid: FormPage) -> HttpResponse:
    """Creates a solo or friends' room. A `trial` from the rules pages leaves the saved options alone."""
    if kind == SoloPolicy.kind and "rated" in request.POST:
        return _new_rated_room(request)
    saved, trial = request.session.get("options", {}), "trial" in request.POST
    form = OptionsForm(merged_with_saved(saved, request.POST.dict()) if trial else request.POST)
    if not form.is_valid():
        return when_invalid(request, form)
    if (player := player_within_room_limits(request)) is None:
        return too_many_tables(request)
    if not trial:
        # The form sends only the chosen game's options, so those of the others stay.
        others = {name: value for name, value in saved.items() if name not in form.presenter.option_fields()}
        saved = request.session["options"] = others | form.given
    with transaction.atomic():
        room = _open(kind, player, form, saved)
        given = _early_contribution(request) if kind == SoloPolicy.kind else None
        dealt = given and deal_at_once(room, player.pk, given)
    return _table_page(request, room, answers_a_form=True) if dealt else redirect(room)


def _early_contribution(request: HttpRequest) -> Contribution | None:
    """Returns the randomness posted with the form, if scripts ran. Otherwise it comes over the socket."""
    try:
        return Contribution.parse({"match": request.POST.get("match"), "value": request.POST.get("entropy")})
    except Malformed:
        return None


def _new_rated_room(request: HttpRequest) -> HttpResponse:
    """Creates a rated solo room. Its options are saved separately, to keep the player's house rules."""
    form = RatedOptionsForm(request.POST)
    if not form.is_valid():
        return rating_page(request, refusal=form.first_error)
    if has_unseen_match(request):
        request.session[RatedOptionsForm.SESSION_KEY] = form.given
        return rating_page(request)
    if (player := player_within_room_limits(request)) is None:
        return too_many_tables(request)
    request.session[RatedOptionsForm.SESSION_KEY] = form.given
    return redirect(_open(RatedSoloPolicy.kind, player, form, form.given))


@transaction.atomic
def _open(kind: str, player: Player, form: OptionsForm, options: dict[str, str]) -> Room:
    game, level = form.chosen("game"), form.chosen("level")
    room = open_room(
        kind, [player.pk], game=game, rules=form.rules, level=level, host=player, options=options
    )
    for seat, own_level in form.own_levels.items():
        room.seats.filter(index=seat).update(level=own_level)
    if not policy_of(room).has_lobby:
        change_room(room.pk, start_match)
    return room


def find_room(request: HttpRequest, typed: str) -> Room:
    """Returns the visitor's own or an open room by code, or raises NoSuchRoom and counts a wrong guess."""
    code, player = parse_room_code(typed), player_of(request.session)
    if code is None:
        raise NoSuchRoom(_("A code has six letters and digits, such as K7M 4XP."))
    room = Room.objects.filter(code=code).first()
    if room and player and room.members.filter(player=player).exists():
        return room
    public = room and policy_of(room).among_strangers
    if public and player and player.participations.filter(match__played_in=room).exists():
        raise NoSuchRoom(_("This table has gone on without you."))
    if WRONG_CODES.reached(address_key(request)):
        raise TooManyGuesses(_("That is too many wrong codes. Please wait ten minutes."))
    if room and policy_of(room).open_by_code:
        return room
    WRONG_CODES.take(address_key(request))
    raise NoSuchRoom(_("No room has the code %(code)s. Please check it.") % {"code": code})


def _ask_for_code(request: HttpRequest, typed: str, refusal: NoSuchRoom) -> HttpResponse:
    return render(
        request,
        "rooms/friends/join.html",
        {"typed": typed[:200], "reason": str(refusal)},
        status=refusal.status,
    )


@require_safe
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    try:
        return redirect(find_room(request, typed))
    except NoSuchRoom as refusal:
        return _ask_for_code(request, typed, refusal)


@require_safe
@never_cache
@gzip_page
def room(request: HttpRequest, code: str) -> HttpResponse:
    """Shows a room's table."""
    try:
        room = find_room(request, code)
        visitor = player_of(request.session)
        seating.check_may_enter(room, visitor.pk if visitor else None)
    except NoSuchRoom as refusal:
        if Listing.live().filter(room__code=parse_room_code(code), playing=False).exists():
            return redirect("lobby")  # Someone shared a public table's URL. Seats are taken in the lobby.
        return _ask_for_code(request, code, refusal)
    except Refused as refusal:
        if policy_of(room).among_strangers:
            return redirect("room-left", room.code)
        return refusal_page(request, refusal, status=403)
    if code != room.code:
        return redirect(room)
    if visitor is None and is_preview_crawler(request):
        # The table's page would create a guest and a session.
        return render(request, "rooms/play/invitation.html", {"presenter": PRESENTERS[room.game]})
    if visitor is None and not NEW_GUESTS.take(address_key(request)):
        return too_many_tables(request)
    return _table_page(request, room)


def _table_page(request: HttpRequest, room: Room, *, answers_a_form: bool = False) -> HttpResponse:
    player, table = ensure_player(request.session), load_table(room.pk)
    if request.session.get("table") != room.code:
        request.session["table"] = room.code
    regions = table_regions(table, player.pk, time.time())
    for feature in table.policy.socket_features:
        regions |= feature.page_regions(table, player.pk)
    if table.policy.rated:
        regions |= rating_regions(table, player.pk)
    if table.policy.open_by_code and player.pk not in table.members:
        store_invitation(request.session, room)
        # Joining does this too, but by then the page shows the name.
        seating.rename_duplicate_guest(room, player.pk)
        player.refresh_from_db()
    look = table.presenter.look(render_options_for(request))
    context = {
        "answers_a_form": answers_a_form,
        "screen": rendered_state_id(table, look),
        "table": table,
        "room": table.room,
        "policy": table.policy,
        "presenter": table.presenter,
        "player": player,
        "seat": table.seat_of(player.pk),
        "link": link_to(request, room.get_absolute_url()),
        "regions": RegionDiffer(look).render_all(regions),
    }
    return render(request, "rooms/play/page.html", context)


@require_safe
@never_cache
def left(request: HttpRequest, code: str) -> HttpResponse:
    """Explains why the player is no longer in a room."""
    player = player_of(request.session)
    if player and player.memberships.filter(room__code=code, removed=True).exists():
        why = notice_page(request, player, continue_to_queue=False)
        return why or refusal_page(request, _("You have been removed from this room."), status=403)
    if player and Member.objects.filter(room__code=code, moved_from=player.pk).exists():
        return render(request, "rooms/friends/moved.html")
    if not request.COOKIES:
        return refusal_page(request, _("Please allow cookies: they are how the table knows you."), status=403)
    if player and code in request.session.get("invitations", []):
        return redirect("room", code)  # The room was locked in the meantime, and its page says so.
    return redirect("home")


@require_safe
def too_many_tabs(request: HttpRequest) -> HttpResponse:
    text = _("You can have %(limit)d tables open at once, so this, the oldest, was closed. Nothing is lost.")
    return refusal_page(request, text % {"limit": MAX_TABS}, status=429)
