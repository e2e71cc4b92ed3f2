import math

import pytest


@pytest.fixture(autouse=True)
def no_safety_stop(monkeypatch):
    """A slow machine, or the first compilation, must not change Hard's move in a test."""
    monkeypatch.setattr("bots.simulation.search.SAFETY_STOP", math.inf)


@pytest.fixture
def little_search(monkeypatch):
    for name in ("bots.schieber.hard.GUESSES", "bots.simulation.scene.GUESSES"):
        monkeypatch.setattr(name, 12)
    monkeypatch.setattr("bots.bieter.hard.FACE_DOWN_GUESSES", 4)
