"""One thing has one word in each language: the glossary's, in docs/languages.md."""

import re

import polib
import pytest
from django.conf import settings

[LOCALE] = settings.LOCALE_PATHS

# A language, an English term, and the synonyms that its translation must not use.
DROPPED = [
    ("de", "review", "analyse|nachspiel"),
    ("fr", "review", "analyse|rétrospective"),
    ("it", "review", "analisi"),
    ("it", "weis", "dichiarazion"),
    ("fr", "rating", "niveau"),
    ("de", "provisional", "vorläufig"),
    ("de", "leaderboard", "bestenliste"),
    ("de", "result", "ergebnis"),
    ("de", "computer|level", r"\bstufe"),
    ("de", "bid", "zuschlag"),
    ("fr", "predict", "prévision"),
    ("fr", "face", "portrait"),
    ("it", "face", "ritratto"),
    ("it", "classic", "conteggio classico"),
]


def texts(language):
    """Returns each English text with its translation, plural forms joined."""
    entries = polib.mofile(LOCALE / language / "LC_MESSAGES/django.mo")
    return [(entry.msgid, " ".join(entry.msgstr_plural.values()) or entry.msgstr) for entry in entries]


@pytest.mark.parametrize(("language", "term", "synonyms"), DROPPED)
def test_a_term_is_not_translated_with_a_dropped_synonym(language, term, synonyms):
    translations = [text for english, text in texts(language) if re.search(term, english, re.IGNORECASE)]
    assert translations
    assert [text for text in translations if re.search(synonyms, text, re.IGNORECASE)] == []


def test_english_calls_the_page_that_looks_back_on_a_match_the_review():
    assert [english for english, _ in texts("de") if re.search(r"(?i)replay|look(ing)? back", english)] == []
