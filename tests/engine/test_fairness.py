import hashlib
import hmac
import json
from collections import Counter
from io import BytesIO
from itertools import permutations
from random import Random

import pytest

from engine import chance
from engine.cards import PACK
from engine.fairness import commitment_to, fair_deal, shuffled
from engine.games import GAMES, new_game
from engine.modes import Mode
from engine.records import advance, write_record
from engine.replay import verdicts
from engine.weis import find_weis
from tests.engine.every_game import random_step

SEED, ENTROPY = "5a" * 32, ["01" * 16, "fe" * 16]


def fair_record(name):
    """Three deals, to the second of which another browser has added."""
    game, log, rng = new_game(name, {}), [], Random(1)
    for number in range(3):
        dealt = fair_deal(game, SEED, number, ENTROPY[: number + 1])
        log.append(dealt | {"entropy": ENTROPY[number : number + 1]})
        while (game := advance(game, log[-1])).to_act is not None:
            log.append(random_step(game, rng))
        if game.over:
            break
    return write_record(name, game.full_rules, log) | {
        "fair": {"seed": SEED, "commitment": commitment_to(SEED)}
    }


def verdict_on(record):
    [verdict] = verdicts(BytesIO(json.dumps(record).encode()).readline)
    return verdict


def test_the_construction_is_the_documented_one():
    def ticket(card):
        return hmac.digest(bytes.fromhex(SEED), f"7:{ENTROPY[0]},{ENTROPY[1]}:{card.code}".encode(), "sha256")

    assert shuffled(PACK, SEED, 7, ENTROPY) == tuple(sorted(PACK, key=ticket))
    assert commitment_to(SEED) == hashlib.sha256(b"Z" * 32).hexdigest()


@pytest.mark.parametrize("name", GAMES)
def test_every_games_deals_are_checked_and_an_altered_one_is_rejected(name):
    record = fair_record(name)
    assert verdict_on(record)["fair"] is True
    first, second, *_ = record["deals"][1]["hands"]
    keep = record["deals"][1].get("upcard")
    i, j = (next(at for at, code in enumerate(hand) if code != keep) for hand in (first, second))
    first[i], second[j] = second[j], first[i]
    assert verdict_on(record) == {
        "error": "line 1: deal 1: the cards are not those that follow from the seed"
    }


@pytest.mark.parametrize("place", [0, 16], ids=["the upcard", "face down"])
def test_the_order_of_schmauss_stock_is_checked_too(place):
    record = fair_record("schmaus")
    stock = record["deals"][1]["stock"]
    stock[place], stock[17] = stock[17], stock[place]
    assert "deal 1: the cards are not" in verdict_on(record)["error"]


@pytest.mark.parametrize(
    ("alter", "error"),
    [
        (lambda record: record["fair"].update(seed="5b" * 32), "not the one that the commitment was made to"),
        (lambda record: record["fair"].update(seed="5a"), "fair.seed: String should match"),
        (lambda record: record["deals"][1].pop("entropy"), "deal 1: the cards are not"),
        (lambda record: record["deals"].pop(0), "deal 0: the cards are not"),
        (lambda record: record["deals"][0].update(entropy=ENTROPY * 501), "at most 1000 browsers"),
    ],
)
def test_an_altered_proof_is_rejected(alter, error):
    record = fair_record("schieber")
    alter(record)
    assert error in verdict_on(record)["error"]


def test_letter_case_and_the_order_within_a_hand_make_no_difference():
    record = fair_record("schieber")
    record["fair"]["seed"] = f" {SEED.upper()} "
    record["deals"][0]["hands"][0].reverse()
    assert verdict_on(record)["fair"] is True


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values()) + expected * (
        cells - len(counts)
    )


def test_the_shuffle_is_uniform_and_one_deal_tells_nothing_of_the_next():
    """Each bound is the chi-square value that chance exceeds once in about a thousand times."""
    packs = [shuffled(PACK, SEED, number, ENTROPY) for number in range(7200)]
    places = Counter(place for pack in packs for place in enumerate(pack))
    assert chi_square(places, 36 * 36) * 35 / 36 < 1384
    orders = Counter(tuple(card for card in pack if card in PACK[:4]) for pack in packs)
    assert orders.keys() == set(permutations(PACK[:4]))
    assert chi_square(orders, 24) < 49.7
    seats = [pack.index(PACK[0]) % 4 for pack in packs]
    assert chi_square(Counter(zip(seats[::2], seats[1::2], strict=True)), 16) < 37.7


def test_the_exact_chance_of_a_weis_agrees_with_dealt_hands():
    rng = Random(2)
    dealt = sum(bool(find_weis(tuple(rng.sample(PACK, 9)), Mode.OBENABE)) for _ in range(10_000))
    assert dealt / 10_000 == pytest.approx(chance.chance_of_weis(), abs=0.015)
