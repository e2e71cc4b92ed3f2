"""Random keys for secret links, such as those to a slate, a group or an evening."""

from django.utils.crypto import get_random_string

LINK_KEY_LENGTH = 26
# Small letters only, so that a link still works when a phone or a mail program has changed its case.
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_link_key() -> str:
    """Returns a new key with 130 random bits."""
    return get_random_string(LINK_KEY_LENGTH, _LETTERS)


class LinkKeyConverter:
    """The path converter for `<key:name>`."""

    regex = f"[A-Za-z0-9]{{{LINK_KEY_LENGTH}}}"

    def to_python(self, value: str) -> str:
        return value.lower()

    def to_url(self, value: str) -> str:
        return value
