"""Finding names that may be one person's, without comparing each with each. No Django here."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

FEWEST_LETTERS_FOR_A_TYPO = 4


def similar_pairs(names: Mapping[int, str]) -> Iterator[tuple[int, int]]:
    """Yields pairs of ids, the lower first, whose names differ only slightly.

    That is in the order of words, accents, punctuation, one letter, or by an initial for a word.
    """
    spelled: dict[str, list[int]] = defaultdict(list)
    shortened: dict[str, list[int]] = defaultdict(list)
    for pk in sorted(names):
        whole, with_initial = _spellings(names[pk])
        others = {other for key in whole | with_initial for other in spelled[key]}
        others.update(other for key in whole for other in shortened[key])
        yield from ((other, pk) for other in sorted(others))
        for key in whole:
            spelled[key].append(pk)
        for key in with_initial:
            shortened[key].append(pk)


@lru_cache(maxsize=2048)
def _spellings(name: str) -> tuple[set[str], set[str]]:
    """Returns keys of which two similar names share one, and those that it would have with an initial."""
    signs = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub(r"(?<=[aou])e", "", "".join(sign for sign in signs if not unicodedata.combining(sign)))
    # A number is there to tell people apart, so it is part of every key.
    number, words = re.findall(r"\d+", plain), re.findall(r"[^\W\d_]+", plain) or [plain]
    whole, with_initial = {f"{number}{''.join(words)}"}, set()
    for at, word in enumerate(words):
        rest = f"{number}{''.join(sorted(words[:at] + words[at + 1 :]))} "
        whole.add(rest + word)
        if len(word) >= FEWEST_LETTERS_FOR_A_TYPO:
            whole.update(rest + word[:cut] + word[cut + 1 :] for cut in range(len(word)))
        if len(words) > 1:
            with_initial.add(rest + word[0])
    return whole, with_initial
