from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from bots.analysis.checks import Cause, Impossible, check, check_move, possible_holders
from bots.analysis.deal import view_of
from bots.analysis.position import CalledWeis, Position
from engine.cards import PACK, cards
from engine.games.schieber import Schieber

HAND = tuple(sorted(cards("HJ H9 HA H6 SA S7 D8 CK C6")))
RULES = [{}, {"scoring": "simple", "kreuzweis": True, "low_fours": True}, {"weis": False, "slalom": True}]


def position(moves="", forehand=0, score=(0, 0), **weis):
    called = [weis.get(name, 0) for name in ("me", "right", "partner", "left")]
    entered = tuple(
        CalledWeis(cards=cards(one)) if isinstance(one, str) else CalledWeis(one) for one in called
    )
    return Position(HAND, score=score, forehand=forehand, moves=tuple(moves.split()), weis=entered)


@pytest.mark.parametrize("rules", RULES)
def test_every_real_position_is_accepted_and_gives_the_engines_view(rules):
    for seed in range(12):
        rng = Random(seed)
        game = Schieber.start({"rules": rules, "chooser": seed % 4, "start": [300, 40]})
        game = game.deal(game.shuffle(rng))
        while game.to_act is not None:
            game = game.act(game.to_act, rng.choice(game.legal()))
            real = game.view(0)
            built = view_of(Position.seen_in(real))
            assert (set(built.hand), set(built.legal)) == (set(real.hand), set(real.legal))
            assert replace(built, hand=real.hand, legal=real.legal) == real
        check(Position.seen_in(real))


def test_whatever_is_accepted_can_be_played_to_the_end():
    for seed in range(20):
        rng = Random(seed)
        line = position(rng.choice(["H", "S", "obenabe"]), forehand=seed % 4)
        while view_of(line).to_act is not None:
            for card in rng.sample(PACK, len(PACK)):
                with suppress(Impossible):
                    check_move(line, card.code)
                    break
            else:
                pytest.fail(f"No card can follow {line.moves}")
            line = replace(line, moves=(*line.moves, card.code))
        # The engine accepts the same cards, given the hands that they add up to.
        holders = possible_holders(line, view_of(line).taken)
        hands = [HAND, *([card for card in holders if holders[card] == {seat}] for seat in (1, 2, 3))]
        game = Schieber.start({"rules": {}, "chooser": line.forehand})
        game = game.deal({"hands": [[card.code for card in hand] for hand in hands]})
        for move in line.moves:
            game = game.act(game.to_act, move)


@pytest.mark.parametrize(
    ("entered", "cause", "seats", "steps"),
    [
        (position("H HJ H9"), Cause.IN_MY_HAND, (1,), 2),
        (position("H HJ H7 H7"), Cause.PLAYED_BEFORE, (), 3),
        (position("H HJ H7 H8 D6 H9 H10 HQ HK"), Cause.HAD_NONE, (3,), 8),
        (position("D SA S6 S8 S9 CK C7 C8 C9 S7 DK D7 S10 H7 H8"), Cause.HAD_ONLY_TRUMPS, (2,), 14),
        (position("H HJ D6 D7 D9"), Cause.NOBODY_COULD_HOLD, (), 4),
        (position("H HJ DJ", left="DJ DQ DK"), Cause.SHOWN_BY_ANOTHER, (3,), 2),
        (position("obenabe D8 C7", right="DJ DQ DK"), Cause.MUST_FOLLOW, (1,), 2),
        (position("H", right="DJ DQ DA"), Cause.NOT_A_WEIS, (1,), None),
        (position("H", right=200), Cause.NO_SUCH_WEIS, (1,), None),
        (position("H", right=37), Cause.NO_SUCH_WEIS, (1,), None),
        (position("H HJ D10", right="DJ DQ DK"), Cause.BETTER_WEIS, (1,), 2),
        (position("schiebe schiebe"), Cause.ILLEGAL, (), 1),
        (position("obenabe S6 CK", forehand=3), Cause.ILLEGAL, (), 2),
        (position(score=(2500, 0)), Cause.TARGET_REACHED, (), None),
        (position("H HJ H7 H8 H10 H9", score=(2490, 0)), Cause.OVER, (), 5),
    ],
)
def test_a_position_that_no_deal_leads_to_is_refused_with_its_cause(entered, cause, seats, steps):
    with pytest.raises(Impossible) as refused:
        check(entered)
    assert (refused.value.cause, refused.value.seats, refused.value.steps) == (cause, seats, steps)


def test_a_seat_cannot_be_left_with_more_cards_than_it_holds():
    # Right and Partner lack Bells and Shields, so Left would hold all of both.
    with pytest.raises(Impossible) as refused:
        check(position("obenabe SA C7 C8 S6 D8 C9 C10"))
    assert (refused.value.cause, refused.value.seats) == (Cause.TOO_MANY_LEFT, (3,))


def test_a_weis_counts_only_once_the_table_has_heard_it():
    line = position("H HJ H7 H8 H10", left="DJ DQ DK", partner=20)
    assert view_of(line.after(3)).weis_calls == (0, 0, None, None)
    assert view_of(line.after(4)).weis_shown == ((),) * 4
    assert [tally.weis for tally in view_of(line).sheet[-1].tallies] == [0, 20]
