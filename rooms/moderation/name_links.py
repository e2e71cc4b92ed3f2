"""The link by which a name is reported from a plain page, such as the lobby or a leaderboard.

It is signed, so only a name that a page has shown can be reported, and as it was shown.
"""

from django.core.signing import Signer
from django.urls import reverse
from django.utils.crypto import salted_hmac

SALT = "rooms.moderation.name_links"


def report_address(player_id: int, name: str) -> str:
    return reverse("report-name", args=[Signer(salt=SALT).sign_object([player_id ^ _mask(name), name])])


def named_in(token: str) -> tuple[int, str]:
    """The player's id and the name. Raises BadSignature."""
    masked, name = Signer(salt=SALT).unsign_object(token)
    return masked ^ _mask(name), name


def _mask(name: str) -> int:
    """A player's id would let anyone follow them from one name to the next."""
    return int.from_bytes(salted_hmac(SALT, name, algorithm="sha256").digest()[:8])
