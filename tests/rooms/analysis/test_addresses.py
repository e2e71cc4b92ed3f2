from random import Random

import pytest
from django.http import QueryDict

from bots.analysis.position import Position
from engine.games.schieber import Rules, Schieber
from engine.games.schieber.presets import PRESETS
from rooms.analysis.addresses import parameters_in, parameters_of, path_of, read_position
from rooms.common.errors import Refused

HAND = "HJ,H9,HA,H6,SA,S7,D8,CK,C6"
RULES = [
    {},
    {"scoring": "simple", "target": 1234, "weis": False},
    {"slalom": True, "undeufe_fourfold": True, "kreuzweis": True, "low_fours": True, "striche": True},
    {"tournament": 4},
    {"scoring": "simple", "factors": {"H": 7, "guschti": 2}, "match_bonus": False, "style": "kreuzjass"},
    *PRESETS.values(),
]


def read(query):
    return read_position(parameters_in(QueryDict(query)))


@pytest.mark.parametrize("rules", RULES)
def test_every_view_of_a_deal_survives_its_address(rules):
    rng = Random(str(rules))
    game = Schieber.start({"rules": rules, "start": [120, 340]})
    game = game.deal(game.shuffle(rng))
    while game.to_act is not None:
        view = game.view(rng.randrange(4))
        assert read(path_of(view).partition("?")[2]) == Position.seen_in(view)
        game = game.act(game.to_act, rng.choice(game.legal()))


def test_case_spaces_and_the_order_of_the_hand_do_not_matter():
    typed = read("Hand=c6, ck d8;s7,+sa,h6,ha,h9,hj,&SCORING=+Simple&moves=h , hj&us=&utm_source=chat")
    assert typed == read(f"hand={HAND}&scoring=simple&moves=H,HJ")
    assert typed.rules == Rules(scoring="simple")
    assert parameters_of(typed) == {
        "hand": "C6,CK,D8,H6,H9,HJ,HA,S7,SA",
        "scoring": "simple",
        "moves": "H,HJ",
    }


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("hand=HJ,X9", "“x9” is not a card"),
        ("hand=HJ,hj", "HJ is in the hand twice"),
        (f"hand={HAND},D6", "nine cards, not 10"),
        ("scoring=golf", "one of: classic, simple"),
        ("factor_H=11", "factor_H cannot be “11”"),
        ("target=5", "from 100 to 10000"),
        ("us=-3", "a whole number"),
        ("forehand=²", "from 0 to 3"),
        ("moves=pass", "not a card, a mode or schiebe"),
        ("moves=" + "H6," * 39, "no more than 36"),
        ("hand=" + "H6," * 900, "too long"),
    ],
)
def test_an_address_that_makes_no_sense_is_refused_with_the_cause(query, cause):
    with pytest.raises(Refused, match=cause):
        read(query)
