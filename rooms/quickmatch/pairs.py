"""Two friends who queue as partners. Their tickets share the key of an invitation link."""

from collections.abc import Collection

from django.db.models import Max
from django.utils import timezone
from django.utils.crypto import salted_hmac

from rooms.common.secret_links import LINK_KEY_LENGTH
from rooms.core.public_tables import public_kinds
from rooms.models import Participant, Player
from rooms.quickmatch.models import Ticket
from rooms.quickmatch.queue import PLACE_KEPT_FOR, fresh_tickets


def own_keys(player_ids: Collection[int]) -> dict[int, str]:
    """Returns the key of each player's invitation link.

    It changes only when they play at a public table. So no press of a button outdates a link that was just
    sent, and an earlier partner cannot join the next invitation.
    """
    played = Participant.objects.filter(player__in=player_ids, match__played_in__kind__in=public_kinds())
    latest = dict(played.values_list("player").annotate(latest=Max("match")))
    return {
        pk: salted_hmac("rooms.pair", f"{pk}:{latest.get(pk)}", algorithm="sha256").hexdigest()[
            :LINK_KEY_LENGTH
        ]
        for pk in player_ids
    }


def own_key(player_id: int) -> str:
    return own_keys([player_id])[player_id]


def key_to_wait_with(player_id: int, last_key: str) -> str:
    """Returns the player's last key if their partner is waiting with it, and otherwise their own."""
    partners = fresh_tickets().filter(pair=last_key)
    partner_waits = last_key and partners.exclude(player=player_id).count() == 1
    return last_key if partner_waits else own_key(player_id)


def inviter_of(key: str) -> Player | None:
    """Returns the player whose link this is, if they last queued with it."""
    tickets = Ticket.objects.filter(pair=key).select_related("player")
    keys = own_keys([one.player_id for one in tickets])
    return next((one.player for one in tickets if keys[one.player_id] == key), None)


def is_complete(key: str, without: int) -> bool:
    """True if two other players are already queued with this key."""
    halves = Ticket.objects.filter(pair=key, seen_at__gt=timezone.now() - PLACE_KEPT_FOR)
    return halves.exclude(player=without).count() >= 2


def merge_mutual_invitations(alone: Collection[Ticket]) -> None:
    """Gives one key to any two players who have each opened the other's link."""
    keys = own_keys([one.player_id for one in alone])
    waits_with = {keys[one.player_id]: one.pair for one in alone}
    for ticket in alone:
        own = keys[ticket.player_id]
        # Only the one whose own key is the lower moves, so that two processes make the same change.
        if own < ticket.pair and waits_with.get(ticket.pair) == own:
            Ticket.objects.filter(pk=ticket.pk, pair=ticket.pair).update(pair=own)
