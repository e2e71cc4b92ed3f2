from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from bots.schieber.hard.network import WEIGHTS_FILE, override_networks, trained
from bots.training import comparison
from bots.training.comparison import OVERALL, PLAYOUTS, Gain, compare_networks, compare_searches
from bots.training.files import flattened, packed_networks, read_weights, save_arrays


@pytest.fixture
def few_guesses(monkeypatch, little_search):
    monkeypatch.setattr(comparison, "FRESH_GUESSES", 24)


def reversed_network(name):
    """The shipped networks, of which one prefers what it should avoid."""
    weights = read_weights(WEIGHTS_FILE)
    weights[name]["out"] *= -1
    return packed_networks(weights)


def test_other_networks_hold_only_inside_the_block_and_in_its_thread():
    shipped, other = trained(), reversed_network("policy")
    with override_networks(other), ThreadPoolExecutor(1) as elsewhere:
        assert trained() is other
        assert elsewhere.submit(trained).result() is shipped
    assert trained() is shipped


def test_the_margin_is_that_of_the_mean_difference():
    assert str(Gain.of(np.array([0.0, 2.0, 4.0, 6.0]))) == "+3.00 ± 2.53"


def test_equal_weights_differ_in_no_deal(few_guesses):
    same = packed_networks(read_weights(WEIGHTS_FILE))
    assert set(compare_networks(same, trained(), 50, seed=1).values()) == {(0, 0)}
    assert compare_searches(same, trained(), 2, seed=1) == (0, 0)


@pytest.mark.parametrize("name", ["policy", "chooser"])
def test_a_worse_network_loses_in_every_line_up(name):
    gains = compare_networks(reversed_network(name), trained(), 200, seed=1)
    del gains[PLAYOUTS]
    assert all(gain.mean + gain.margin < 0 for gain in gains.values())
    overall = gains.pop(OVERALL)
    assert overall.mean == pytest.approx(np.mean([gain.mean for gain in gains.values()]))


def test_a_worse_playout_network_shows_in_its_own_line():
    gains = compare_networks(reversed_network("playout"), trained(), 200, seed=1)
    assert gains[PLAYOUTS].mean + gains[PLAYOUTS].margin < 0
    assert gains[OVERALL] == (0, 0)


def test_a_search_with_a_worse_policy_loses(few_guesses):
    gain = compare_searches(reversed_network("policy"), trained(), 12, seed=1)
    assert gain.mean + gain.margin < 0


def test_the_command_prints_both_comparisons(few_guesses):
    assert "+0.00 ± 0.00 against Normal" in call_command("compare_weights", WEIGHTS_FILE, "--deals=2")
    printed = call_command("compare_weights", WEIGHTS_FILE, "--deals=2", "--search")
    assert printed.endswith("+0.00 ± 0.00 with Hard's search")


@pytest.mark.parametrize(("option", "cause"), [("--deals=0", "at least 2 deals"), ("--seed=-1", "0 or more")])
def test_the_command_refuses_options_that_make_no_sense(option, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("compare_weights", WEIGHTS_FILE, option)


def test_the_command_names_a_file_that_has_no_fitting_weights(tmp_path):
    weights = read_weights(WEIGHTS_FILE)
    weights["policy"]["rows"] = weights["policy"]["rows"][:1]
    save_arrays(tmp_path / "smaller.npz", flattened(weights, "weights"))
    np.save(tmp_path / "array.npy", np.ones(3))
    (tmp_path / "text.npz").write_text("some text")
    for name in ("smaller.npz", "array.npy", "text.npz", "missing.npz"):
        with pytest.raises(CommandError, match=name):
            call_command("compare_weights", tmp_path / name)
