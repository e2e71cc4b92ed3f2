"""Generating and parsing room codes."""

import re
import unicodedata

from django.utils.crypto import get_random_string

CODE_LENGTH = 6
# Without the pairs that people mix up: 0 O Q, 1 I L, 2 Z, 5 S, 8 B, 6 G, U V.
ALPHABET = "3479ACDEFHJKMNPRTWXY"


def new_code() -> str:
    return get_random_string(CODE_LENGTH, ALPHABET)


def parse_room_code(typed: str) -> str | None:
    """Extracts a room code from typed or pasted text: the code itself, or a message with the room's link."""
    typed = unicodedata.normalize("NFKC", typed[:2000]).upper()
    link = re.search(r"/R/([\w-]+)", typed)
    code = re.sub(r"[\W_]", "", link[1] if link else typed)
    return code if re.fullmatch(f"[A-Z0-9]{{{CODE_LENGTH}}}", code) else None
