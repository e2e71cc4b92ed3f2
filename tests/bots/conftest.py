import math

import pytest


@pytest.fixture(autouse=True)
def no_safety_stop(monkeypatch):
    """A slow machine, or the first compilation, must not change Hard's move in a test."""
    monkeypatch.setattr("bots.search.race.SAFETY_STOP", math.inf)


@pytest.fixture
def little_search(monkeypatch):
    for name in ("schieber.hard", "search.position", "games.schmaus.hard", "games.sidi.hard.contracts"):
        monkeypatch.setattr(f"bots.{name}.GUESSES", 12)
    monkeypatch.setattr("bots.games.bieter.hard.FACE_DOWN_GUESSES", 4)
