"""Names of players and computers, and normalising text that users type."""

import random
import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache
from itertools import chain

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rooms.common.errors import Refused

MAX_NAME = 24
# Mountains, so that nobody takes a computer for a person: the higher, the stronger. One for each seat.
COMPUTERS = {
    "easy": ("Randen", "Gurten", "Albis", "Etzel", "Irchel", "Lägern"),
    "normal": ("Niesen", "Rigi", "Pilatus", "Säntis", "Eiger", "Titlis"),
    "hard": ("Dom", "Bernina", "Jungfrau", "Combin", "Allalin", "Liskamm"),
}
COMPUTER_NAMES = tuple(chain(*COMPUTERS.values()))
# A face's key, which is stored, and the animal's name in a guest's language.
ANIMALS = {
    "Adler": pgettext_lazy("animal", "Eagle"),
    "Büsi": pgettext_lazy("animal", "Cat"),
    "Dachs": pgettext_lazy("animal", "Badger"),
    "Fuchs": pgettext_lazy("animal", "Fox"),
    "Gämsi": pgettext_lazy("animal", "Chamois"),
    "Hase": pgettext_lazy("animal", "Hare"),
    "Igel": pgettext_lazy("animal", "Hedgehog"),
    "Murmeli": pgettext_lazy("animal", "Marmot"),
    "Reh": pgettext_lazy("animal", "Deer"),
    "Steinbock": pgettext_lazy("animal", "Ibex"),
    "Uhu": pgettext_lazy("animal", "Owl"),
    "Wolf": pgettext_lazy("animal", "Wolf"),
}
_NUMBERS = tuple(map(str, range(20, 67)))
FACES = (*COMPUTER_NAMES, *ANIMALS)
"""The pictures in static/img/faces.svg, in their order."""
# Control characters, lone surrogates, direction marks, and the invisible line-breaking hints that come with
# copied text, such as the word joiner in WhatsApp's lists.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\ud800-\udfff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
# Letters and signs by their category, yet blank on screen.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Emoji and some scripts need joiners and variation selectors, so these are kept in a name but not compared.
_IGNORED_IN_COMPARISON = re.compile(f"[\u034f\u061c\u180e\u200c\u200d\ufe00-\ufe0f{_BLANKS}]")


def computer_name(seat: int, level: str) -> str:
    return COMPUTERS[level][seat]


def friendly_name(unlike: Collection[str] = ()) -> str:
    """Returns a random name such as "Badger 42" in the active language, avoiding the faces in `unlike`."""
    face = random.choice([one for one in ANIMALS if one not in unlike] or list(ANIMALS))
    return f"{ANIMALS[face]} {random.choice(_NUMBERS)}"


def animal_in(name: str) -> str:
    """Returns the face that goes with a default name in any language; empty for any other name."""
    animal, _space, number = name.rpartition(" ")
    return _faces_by_animal().get(animal, "") if number in _NUMBERS else ""


@cache
def _faces_by_animal() -> dict[str, str]:
    faces = {face: face for face in ANIMALS}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            faces |= {str(animal): face for face, animal in ANIMALS.items()}
    return faces


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def distinct_names(names: Iterable[str]) -> list[str]:
    """Returns the names in order, numbering each that repeats an earlier name or a computer's."""
    taken, distinct = set(map(name_key, COMPUTER_NAMES)), []
    for name in names:
        shown, number = name, 1
        while name_key(shown) in taken:
            number += 1
            # In front, since a seat shows only the start of a long name.
            shown = f"({number}) {name}"
        taken.add(name_key(shown))
        distinct.append(shown)
    return distinct


def name_key(name: str) -> str:
    """Returns a key that is equal for names which differ only in case, spacing or invisible characters."""
    visible = _IGNORED_IN_COMPARISON.sub("", _UNPRINTABLE.sub("", name))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def clean_text(typed: str) -> str:
    """Normalises typed text to one line without control characters. Returns "" if nothing is visible."""
    text = " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", " ".join(typed.split()))).split())
    visible = any(unicodedata.category(sign)[0] not in "CMZ" and sign not in _BLANKS for sign in text)
    return text if visible or any(unicodedata.category(sign) == "Cn" for sign in text) else ""


def clean_name(typed: str) -> str:
    """Returns the normalised name. Raises Refused if it is empty or too long."""
    name = clean_text(typed)
    if not name:
        raise Refused(_("Please type a name."))
    if len(name) > MAX_NAME:
        raise Refused(_("A name can have at most %(limit)d characters.") % {"limit": MAX_NAME})
    return name
