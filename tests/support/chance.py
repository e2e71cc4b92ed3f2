"""Seeds the site's chance by the name of the running test, so that a test gets the same deals every time.

JASS_TEST_SEED gives every test other deals.
"""

import os
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import AppConfig

# Names the file that tells a site in a process of its own which test is running.
FILE_VARIABLE = "JASS_TEST_CHANCE_FILE"
# Of all that a page draws, only its share in the shuffle has 16 bytes. Keys and stamps must stay unique.
_SEEDED_SHUFFLE = """{
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 16 ? Object.assign(bytes, %s) : real(bytes));
}"""

_stream_of = cache(lambda seed, purpose: Random(f"{seed} {purpose}"))


def seed_of_this_test():
    return f"{os.environ.get('JASS_TEST_SEED', '')} {os.environ.get('PYTEST_CURRENT_TEST', '')}"


def seed_the_rooms(patch, current_seed):
    """Seeds deals, guests' names, the computers' choices and evenings' draws, each from its own stream."""

    def stream(purpose):
        return _stream_of(current_seed(), purpose)

    def generator(purpose, seed=None):
        return stream(purpose) if seed is None else Random(seed)

    deals = SimpleNamespace(token_hex=lambda size: stream("deals").randbytes(size).hex())
    patch.setattr("rooms.models.secrets", deals)
    patch.setattr("rooms.device.table.secrets", deals)
    names = SimpleNamespace(choice=lambda among: stream("names").choice(among))
    patch.setattr("rooms.common.names.random", names)
    for module in ("device.computers", "evenings.passen", "play.tasks", "screen.state"):
        patch.setattr(f"rooms.{module}.Random", partial(generator, module))


def chance_for(purpose):
    """Returns this test's own random generator for the purpose."""
    return _stream_of(seed_of_this_test(), purpose)


def seeded_shuffle_script():
    """Returns a script that gives a browser a seeded share in the shuffle."""
    return _SEEDED_SHUFFLE % list(chance_for("browsers").randbytes(16))


class SeededRooms(AppConfig):
    """Seeds a site that runs in a process of its own."""

    name = "tests.support"

    def ready(self):
        patch, current_seed = pytest.MonkeyPatch(), Path(os.environ[FILE_VARIABLE]).read_text
        seed_the_rooms(patch, current_seed)
        # The real one comes from the site's secret key and the match's, and neither may repeat.
        early_seed = property(lambda _shuffle: sha256(current_seed().encode()).hexdigest())
        patch.setattr("rooms.solo.early_shuffle.EarlyShuffle.seed", early_seed)
