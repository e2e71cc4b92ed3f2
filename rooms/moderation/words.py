"""The word filter. It reads the word list on every use, so an edit applies at once in every process.

Each search returns the offending words as they were typed, or "" if there are none.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rooms.moderation.disguises import WordFilter, letters_of
from rooms.moderation.models import Word

# The site itself labels people with these.
_PRONOUNS = ("du", "you", "toi", "tu")
_ROLES = WordFilter(
    whole=[
        *("computer", "moderator", "moderatorin", "admin", "administrator"),
        *("ordinateur", "modérateur", "modératrice", "administrateur"),
        *("moderatore", "amministratore"),
    ]
)


class _WordFilters(NamedTuple):
    messages: WordFilter
    threats: WordFilter
    names: WordFilter


def offensive_in(text: str) -> str:
    return _current().messages.find(text)


def threat_in(text: str) -> str:
    return _current().threats.find(text)


def unfit_in_name(name: str) -> str:
    return current_name_filter()(name)


def current_name_filter() -> Callable[[str], str]:
    """Returns a function like `unfit_in_name` that reads the word list only once, for many names."""
    return name_filter(_listed())


@lru_cache(maxsize=1)
def name_filter(words: tuple[tuple[str, str], ...]) -> Callable[[str], str]:
    """Returns a cached function that finds offending words in a name, given `(text, scope)` pairs."""
    listed = _word_filters(words).names

    # Admission, the lobby and the leaderboards check the same names repeatedly.
    @lru_cache(maxsize=4096)
    def unfit_in(name: str) -> str:
        return name if letters_of(name) in _PRONOUNS else _ROLES.find(name) or listed.find(name)

    return unfit_in


def _current() -> _WordFilters:
    return _word_filters(_listed())


def _listed() -> tuple[tuple[str, str], ...]:
    return tuple(Word.objects.values_list("text", "scope"))


@lru_cache(maxsize=1)
def _word_filters(words: tuple[tuple[str, str], ...]) -> _WordFilters:
    listed = {kind: [text for text, scope in words if scope == kind] for kind in Word.Scope.values}
    threats = listed.pop(Word.Scope.THREAT)
    # A name is not a sentence, so a following word never makes a word harmless.
    for_names = listed | {"whole": [*listed["whole"], *listed["unfollowed"], *threats]}
    return _WordFilters(
        WordFilter(**listed), WordFilter(whole=threats, allowed=listed["allowed"]), WordFilter(**for_names)
    )
