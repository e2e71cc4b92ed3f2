from statistics import fmean

import pytest

from bots.analysis import simulation
from bots.analysis.appraisal import Appraisal, Figures, Grade, ranked
from bots.analysis.deal import view_of
from bots.analysis.drawbacks import DrawbackKind, drawback_of
from bots.analysis.position import NO_WEIS, CalledWeis, Position
from bots.analysis.simulation import with_another_round
from engine.cards import cards
from engine.games.schieber import Rules

HAND = cards("HJ H9 HA H6 SA S7 D8 CK C6")
SIMPLE = Rules(scoring="simple")


def view(moves="", hand=HAND, rules=SIMPLE, **more):
    return view_of(Position(tuple(sorted(hand)), rules, moves=tuple(moves.split()), **more))


@pytest.fixture
def small_rounds(monkeypatch):
    monkeypatch.setattr(simulation, "GUESSES_FOR_A_CARD", 150)
    monkeypatch.setattr(simulation, "GUESSES_FOR_A_MODE", 1000)
    monkeypatch.setattr(simulation, "PLAYED_FOR_A_MODE", 150)


def test_the_stated_error_is_how_far_the_worths_of_two_seeds_differ(small_rounds):
    pushed = view("schiebe", forehand=2)
    runs = [with_another_round(pushed, str(seed), None) for seed in range(6)]
    squares = [
        (one.mean(one.points, at) - other.mean(other.points, at)) ** 2
        / (one.error(at) ** 2 + other.error(at) ** 2)
        for one, other in zip(runs[::2], runs[1::2], strict=True)
        for at in range(6)
    ]
    assert 0.35 < fmean(squares) < 2
    assert with_another_round(pushed, "0", None) == runs[0]


@pytest.mark.parametrize("seed", "123")
def test_near_the_finish_the_chance_of_winning_decides(small_rounds, seed):
    hand, no_weis = cards("HK HQ H10 H9 H8 SA SK C9 D9"), Rules(scoring="simple", weis=False)
    at_the_end = view(hand=hand, rules=no_weis, score=(985, 985))
    best, *others = ranked(at_the_end, with_another_round(at_the_end, seed, None))
    roses = next(option for option in others if option.action == "H")
    # The Ace and King of Shields bring the missing 15 at once. In Roses an opponent's Buur may come first.
    assert (best.action, best.win_chance) == ("obenabe", pytest.approx(1, abs=0.05))
    assert best.win_chance > roses.win_chance + 0.4
    assert abs(best.worth) < roses.worth < 200


def test_holders_follow_from_voids_and_shown_weis(small_rounds):
    weis = (*NO_WEIS[:3], CalledWeis(cards=cards("DJ DQ DK")))
    chances = with_another_round(view("H HJ S6 H7 H8", weis=weis), "", None).chances()
    assert chances["DQ"] == [0, 0, 1]
    assert chances["HK"][0] == 0
    assert [sum(held[seat] for held in chances.values()) for seat in range(3)] == pytest.approx([8, 8, 8])


def test_options_are_graded_by_their_gap_its_error_and_the_habits():
    shared = [[4 + 0.5 * (row == column) for column in range(9)] for row in range(9)]
    appraisal = Appraisal(
        rounds=[1] * 9,
        points=Figures(means=[50, 48.5, 47, 53, 30, 0, 0, 0, 0], covariances=shared),
        habit_costs=[0, 0, 0, 8, 0, 0, 0, 0, 0],
        holders={},
    )
    assert [(option.worth, option.grade) for option in ranked(view("H"), appraisal)][:5] == [
        (50, Grade.BEST),
        (53, Grade.AGAINST_A_HABIT),
        (48.5, Grade.CLOSE),
        (47, Grade.WORSE),
        (30, Grade.COSTLY),
    ]


@pytest.mark.parametrize("moves", ["", "guschti-obenabe"])
def test_own_factors_and_turning_modes_are_appraised(small_rounds, moves):
    own = view(moves, rules=Rules.parse({"factors": {"H": 7, "guschti": 2}, "striche": True}))
    assert {option.action for option in ranked(own, with_another_round(own, "", None))} == set(own.legal)


@pytest.mark.parametrize(
    ("moves", "forehand", "worse", "better", "kind"),
    [
        ("", 0, "S", "H", DrawbackKind.FEW_TRUMPS),
        ("H", 0, "SA", "HJ", DrawbackKind.LEAVES_THEIR_TRUMPS),
        ("H", 0, "H6", "HJ", DrawbackKind.NOT_BOCK),
        ("H C7 C8 CA", 1, "CK", "C6", DrawbackKind.GIVES_POINTS),
        ("H C7 CA C8", 1, "H6", "CK", DrawbackKind.OVERTAKES_THE_PARTNER),
        ("H C7 CA C8", 1, "C6", "CK", DrawbackKind.SCHMIERS_LESS),
        ("H C10 C8 CA", 1, "HJ", "H6", DrawbackKind.TAKES_TOO_DEARLY),
        ("H C10 C8 CA", 1, "C6", "H6", DrawbackKind.LEAVES_THE_TRICK),
    ],
)
def test_a_worse_option_has_its_drawback(moves, forehand, worse, better, kind):
    assert drawback_of(view(moves, forehand=forehand), worse, better=better).kind is kind
