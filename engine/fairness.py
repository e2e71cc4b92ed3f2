"""Verifiable shuffles. docs/records.md gives the construction and what it proves."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Annotated

from pydantic import StringConstraints

from engine.cards import Cards
from engine.game import Game, Json, Parsed

SEED_BYTES = 32
Hex256 = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^[0-9a-fA-F]{64}$")]
Entropy = Annotated[
    str, StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^[0-9a-fA-F]{32}$")
]


class Proof(Parsed):
    seed: Hex256
    commitment: Hex256


def commitment_to(seed: str) -> str:
    """Returns the hash of the seed, which is published before any card is dealt."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def shuffled(pack: Cards, seed: str, number: int, entropy: Sequence[str]) -> Cards:
    """Returns the pack sorted by a keyed hash of each card. `number` counts the match's deals from 0."""
    key, prefix = bytes.fromhex(seed), f"{number}:{','.join(entropy)}:"
    return tuple(sorted(pack, key=lambda card: hmac.digest(key, (prefix + card.code).encode(), "sha256")))


def fair_deal(game: Game, seed: str, number: int, entropy: Sequence[str]) -> Json:
    """Returns the next deal, shuffled from the seed and all entropy that browsers have added so far."""
    return game.share_out(shuffled(game.pack, seed, number, entropy))
