"""What a device's script asks. A 400 or a 413 refuses a match; after any other failure it comes again."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST

from engine.errors import Malformed
from engine.game import Parsed
from rooms.common.rate_limits import Limit, address_key
from rooms.core.players import ensure_player, player_of
from rooms.device.stored import StoredMatch
from rooms.models import Match, Player
from rooms.uploads.clock import server_times
from rooms.uploads.owners import former_labels, owner_label
from rooms.uploads.refereeing import referee_match
from rooms.uploads.storing import key_of, store_match

MOST_BYTES = 1_000_000
LONGEST_REASON = 200
UPLOADS_OF_A_PLAYER = Limit("uploads of a player", "60/10 minutes")
UPLOADS_OF_AN_ADDRESS = Limit("uploads of an address", "200/10 minutes")


class Upload(Parsed):
    owner: str
    now: float
    """The device's clock as it sends this, in seconds since 1970."""
    match: StoredMatch


@require_http_methods(["GET", "POST"])
@never_cache
@ensure_csrf_cookie
def owner(request: HttpRequest) -> HttpResponse:
    """Says who uses this browser. A POST first makes a visitor a guest.

    An upload does not do that itself: if its answer were lost, so would be the only cookie to that match.
    """
    if request.method == "POST" and not UPLOADS_OF_AN_ADDRESS.take(address_key(request)):
        return HttpResponse(status=429)
    session = request.session
    player = ensure_player(session) if request.method == "POST" else player_of(session)
    return JsonResponse(
        {
            "owner": owner_label(session, player),
            "former": former_labels(session, player),
            "face": player.face if player else "",
        }
    )


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    """Stores a finished match for its owner. Sending it again changes nothing, and gets the same answer."""
    if (player := player_of(request.session)) is None:
        return HttpResponse(status=409)
    if not (UPLOADS_OF_A_PLAYER.take(player.pk) and UPLOADS_OF_AN_ADDRESS.take(address_key(request))):
        return HttpResponse(status=429)
    if len(body := request.read(MOST_BYTES + 1)) > MOST_BYTES:
        return _refusal(_("This match is too long for the site to keep."), status=413)
    try:
        sent = _parse(body)
        if sent.owner != owner_label(request.session, player):
            return HttpResponse(status=409)  # Somebody has logged in or out since the script asked.
        return _store(player, sent)
    except Malformed as error:
        text = _("The site could not follow this match (%(reason)s).")
        return _refusal(text % {"reason": str(error)[:LONGEST_REASON]})


def _parse(body: bytes) -> Upload:
    try:
        raw = json.loads(body)
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    return Upload.parse(raw)


def _store(player: Player, sent: Upload) -> HttpResponse:
    known = Match.objects.filter(key=key_of(sent.match.id))
    if not known.exists():
        times = [sent.match.started_at, *(logged.at for logged in sent.match.log)]
        store_match(player, referee_match(sent.match), server_times(times, sent.now, timezone.now()))
    if (match := known.first()) is None:
        return HttpResponse(status=409)
    if not match.participants.filter(player=player).exists():
        return _refusal(_("Another player already has this match."))
    return JsonResponse({"key": match.key})


def _refusal(reason: str, status: int = 400) -> HttpResponse:
    return JsonResponse({"reason": reason}, status=status)
