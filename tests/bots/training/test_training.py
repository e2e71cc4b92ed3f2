import numpy as np
import pytest
from django.core.management import CommandError, call_command

from bots.schieber.hard.features import GIVEN, PLANES, SHOWN
from bots.schieber.hard.network import WEIGHTS_FILE, new_buffers, outputs_for, packed, trained, weights_in
from bots.schieber.hard.player_kinds import (
    NORMAL,
    OLDER,
    PLAIN,
    POLICY,
    by_kind,
    play_to_the_end,
    trained_players,
)
from bots.schieber.hard.table import legal, new_tables
from bots.search.bits import CARDS, ONE_SUIT, RANKS, lowest
from bots.training import run as training_run
from bots.training.comparison import OVERALL
from bots.training.dealing import deal_and_choose
from bots.training.files import CHECKPOINT, WEIGHTS, TrainingError, flattened, read_weights, save_arrays
from bots.training.learner import Learner
from bots.training.networks import new_networks
from bots.training.passes import card_chances, forward
from bots.training.pool import card_points, draw_seats, play_to_the_policys_choice
from bots.training.run import TrainingRun, train
from bots.training.selfplay import leads_after, play_and_learn
from bots.training.tables import HIDDEN, draw, features_at, put_each, put_forced, shuffled


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def tables(rng):
    """One in each mode, after ten random cards."""
    tables, options = new_tables(shuffled(6, rng), np.arange(6), 0, 0), np.empty(6, np.int64)
    for _ in range(10):
        put_forced(tables, options)
        rows = np.flatnonzero(options)
        put_each(
            tables, rows, draw(card_chances(np.zeros((len(rows), 4, RANKS), np.float32), options[rows]), rng)
        )
    return tables


@pytest.fixture
def short_steps(monkeypatch):
    monkeypatch.setattr(training_run, "DEALS_PER_STEP", 4)
    monkeypatch.setattr(training_run, "STEPS_PER_CHECKPOINT", 2)


def test_a_shuffle_deals_every_card_once(rng):
    hands = shuffled(50, rng)
    assert (np.bitwise_count(hands) == 9).all()
    assert (np.bitwise_or.reduce(hands, axis=1) == 2**CARDS - 1).all()


def test_the_network_that_plays_computes_what_the_one_that_learns_does(tables, rng):
    features = features_at(tables, np.arange(6))
    for learner in new_networks(rng)[:3]:
        learner.weights["bias0"] += rng.normal(size=128)
        expected = forward(learner.weights, features).outputs
        assert outputs_for(
            packed(learner.weights), features[:, :PLANES].copy(), expected.shape[2]
        ) == pytest.approx(expected, abs=1e-4)


def test_the_policy_is_blind_to_the_other_hands(tables, rng):
    policy, features = new_networks(rng).policy.weights, features_at(tables, np.arange(6))
    for table in tables:
        others = [seat for seat in range(4) if seat != table["seat"]]
        table["hands"][others] = np.roll(table["hands"][others], 1)
    swapped = features_at(tables, np.arange(6))
    assert (features[:, HIDDEN] != swapped[:, HIDDEN]).all()
    assert (forward(policy, features).outputs == forward(policy, swapped).outputs).all()


def test_the_gradients_agree_with_small_changes_of_the_weights(tables, rng):
    learner, features = Learner(PLANES, 3, RANKS, rng), features_at(tables, np.arange(6))
    run = forward(learner.weights, features)
    wanted = rng.standard_normal(run.outputs.shape, np.float32)
    learner.backward(run, wanted)
    for name, weights in learner.weights.items():
        gradient = learner.gradients[name]
        # A direction that is partly the gradient's own, so that the slope stands clear of rounding.
        direction = gradient / np.linalg.norm(gradient) + rng.normal(size=weights.shape) / weights.size**0.5
        change = (1e-3 * direction).astype(np.float32)
        up, down = (
            forward(learner.weights | {name: weights + by}, features).outputs for by in (change, -change)
        )
        assert ((up - down) * wanted).sum() / 2 == pytest.approx((gradient * change).sum(), rel=0.03), name


def share_against(kind, others, pool):
    """The percentage of the card points that two of a kind take, in 400 deals with each team choosing."""
    players = np.array([(kind, others, kind, others), (others, kind, others, kind)] * 200)
    tables, _ = deal_and_choose(weights_in(WEIGHTS_FILE, "chooser"), players, np.random.default_rng(0))
    play_to_the_end(pool, new_buffers(), tables, np.empty(0, np.int64))
    return 100 * card_points(tables)[np.arange(400), np.arange(400) % 2].mean() / 157


def test_a_card_is_judged_by_the_lead_of_the_team_that_plays_it():
    suits = np.array([[ONE_SUIT << start for start in range(0, CARDS, RANKS)]] * 3)
    # Each seat has one whole suit, and seat 1 leads: it has the trumps, an opponent has, the partner has.
    tables, tried = new_tables(suits, [1, 2, 3], 1, 1), np.zeros((3, CARDS), bool)
    tried[:, RANKS] = True
    leads = leads_after(trained_players(), tables, tried)
    assert leads[:, RANKS].tolist() == [257, -257, 257]
    assert not leads[~tried].any()
    assert (tables["unplayed"] == 2**CARDS - 1).all()


def test_playouts_teach_the_policy_and_it_teaches_the_playout_network(rng):
    networks = new_networks(rng)._replace(policy=Learner(PLANES, 1, 4 * RANKS, rng))
    networks.chooser.grow_from(weights_in(WEIGHTS_FILE, "chooser"))
    pool = trained_players()

    def shares():
        return np.array(
            [
                share_against(POLICY, NORMAL, (packed(learner.weights), *pool[1:]))
                for learner in (networks.policy, networks.playout)
            ]
        )

    before = shares()
    for _ in range(90):
        play_and_learn(networks.learners(), pool, 64, rng)
        networks.policy.step(0.01)
        networks.playout.step(0.01)
    assert (shares() > before + 2).all()


def test_the_shipped_playout_network_mostly_plays_the_policys_card(rng):
    tables, _ = deal_and_choose(weights_in(WEIGHTS_FILE, "chooser"), draw_seats(200, rng), rng)
    options, alike = np.empty(200, np.int64), []
    for _ in range(6):
        play_to_the_policys_choice(trained_players(), new_buffers(), tables, options)
        rows = np.flatnonzero(options)
        features = features_at(tables, rows)[:, :PLANES].copy()
        own, copied = (
            card_chances(outputs_for(network, features, RANKS), options[rows]).argmax(axis=1)
            for network in (trained().policy, trained().playout)
        )
        alike += list(own == copied)
        put_each(tables, rows, own)
    assert np.mean(alike) > 0.8


def test_a_grown_network_computes_nearly_what_the_smaller_one_did(tables, rng):
    smaller, grown = Learner(PLANES - 4, 2, RANKS, rng), Learner(PLANES, 3, RANKS, rng)
    grown.grow_from(smaller.weights)
    features = features_at(tables, np.arange(6))
    before, after = (forward(learner.weights, features).outputs for learner in (smaller, grown))
    assert 0 < np.linalg.norm(after - before) < 0.1 * np.linalg.norm(before)


def test_the_policy_sits_at_every_table_and_in_every_seat_alike(rng):
    is_policy = draw_seats(4000, rng) == POLICY
    assert is_policy.any(axis=1).all()
    assert np.ptp(is_policy.mean(axis=0)) < 0.04


def test_shown_weis_is_seen_only_after_the_first_trick(rng):
    tables, _ = deal_and_choose(weights_in(WEIGHTS_FILE, "chooser"), draw_seats(50, rng), rng)
    rows = np.arange(50)
    for _ in range(4):
        assert not features_at(tables, rows)[:, SHOWN:GIVEN].any()
        put_each(tables, rows, np.array([lowest(legal(table)) for table in tables]))
    assert features_at(tables, rows)[:, SHOWN:GIVEN].any()


def test_the_trained_players_of_the_pool_beat_one_that_has_learned_nothing(rng):
    policy, normal, plain, *_ = trained_players()
    pool = by_kind(policy=policy, normal=normal, plain=plain, older=new_networks(rng).pool()[OLDER])
    for kind in (POLICY, NORMAL, PLAIN):
        assert share_against(kind, OLDER, pool) > 60


def test_a_training_goes_on_from_given_weights_and_ends_when_its_time_is_up(tmp_path, short_steps):
    [progress] = train(TrainingRun(16, 1, start=WEIGHTS_FILE, minutes=1e-9), tmp_path)
    assert progress.deals == 4
    assert progress.gains[OVERALL] == (0, 0)
    learned, given = (weights_in(path, "policy")["own0"] for path in (tmp_path / WEIGHTS, WEIGHTS_FILE))
    assert learned == pytest.approx(given, abs=1e-3)


def test_weights_with_no_playout_network_get_one_from_their_policy(tmp_path, rng):
    weights, networks = read_weights(WEIGHTS_FILE), new_networks(rng)
    del weights["playout"]
    save_arrays(tmp_path / "four.npz", flattened(weights, "weights"))
    networks.take_over(tmp_path / "four.npz")
    assert (networks.playout.weights["rows"] == weights["policy"]["rows"]).all()


def test_weights_to_start_from_that_are_damaged_are_named(tmp_path):
    (tmp_path / "old.npz").write_text("some text")
    with pytest.raises(TrainingError, match=r"old\.npz is damaged"):
        list(train(TrainingRun(4, 1, start=tmp_path / "old.npz"), tmp_path))


def test_a_resumed_training_ends_with_the_same_weights(tmp_path, short_steps):
    assert [progress.deals for progress in train(TrainingRun(16, 1), tmp_path / "whole")] == [8, 16]
    next(train(TrainingRun(16, 1), tmp_path / "halves"))
    assert [progress.deals for progress in train(TrainingRun(16, 1), tmp_path / "halves")] == [16]
    with np.load(tmp_path / "whole" / WEIGHTS) as whole, np.load(tmp_path / "halves" / WEIGHTS) as halves:
        assert all((whole[name] == halves[name]).all() for name in whole)
        with np.load(WEIGHTS_FILE) as shipped:
            assert {name: whole[name].shape for name in whole} == {
                name: shipped[name].shape for name in shipped
            }


def test_a_checkpoint_of_another_training_is_refused_and_kept(tmp_path, short_steps):
    list(train(TrainingRun(4, 1), tmp_path))
    before = (tmp_path / CHECKPOINT).read_bytes()
    with pytest.raises(TrainingError, match="a training of 4 deals with seed 1"):
        list(train(TrainingRun(4, 2), tmp_path))
    assert (tmp_path / CHECKPOINT).read_bytes() == before


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut off", b"some text"])
def test_a_damaged_checkpoint_is_named(tmp_path, content):
    (tmp_path / CHECKPOINT).write_bytes(content)
    with pytest.raises(TrainingError, match="is damaged"):
        list(train(TrainingRun(4, 1), tmp_path))


@pytest.mark.parametrize(("deals", "seed", "cause"), [(0, 1, "at least 1 deal"), (5, -1, "0 or more")])
def test_a_course_that_makes_no_sense_is_refused(deals, seed, cause):
    with pytest.raises(TrainingError, match=cause):
        TrainingRun(deals, seed)


def test_the_command_says_where_the_weights_are_and_refuses_in_one_line(tmp_path, short_steps):
    assert call_command("train", tmp_path, "--deals=4").endswith(str(tmp_path / WEIGHTS))
    with pytest.raises(CommandError, match="a training of 4 deals"):
        call_command("train", tmp_path)


def test_the_weights_in_the_package_stay_under_five_megabytes():
    assert WEIGHTS_FILE.stat().st_size < 5_000_000
