"""The unguessable part of a link that is all the key there is, as to a slate, a group or an evening."""

import secrets

LINK_KEY_LENGTH = 26
# Small letters only, so that a link still works when a phone or a mail program has changed its case.
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_link_key() -> str:
    """130 random bits."""
    return "".join(secrets.choice(_LETTERS) for _ in range(LINK_KEY_LENGTH))


class LinkKeyConverter:
    """`<key:name>` in a path."""

    regex = f"[A-Za-z0-9]{{{LINK_KEY_LENGTH}}}"

    def to_python(self, value: str) -> str:
        return value.lower()

    def to_url(self, value: str) -> str:
        return value
