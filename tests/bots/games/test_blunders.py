"""No level above Easy wastes a card on a trick that it does not take."""

from random import Random

import numpy as np
import pytest

from bots.games.molotow import normal as molotow
from bots.games.schmaus.memory import SchmausMemory
from bots.memory import legal_cards
from bots.players import Level, player_for
from bots.search.race import Search
from engine.cards import BY_CODE, cards
from engine.games import GAMES
from engine.games.schmaus import ROB
from engine.games.schnellen.tricks import strength, suit_in
from tests.bots.moments import moments_of
from tests.engine.positions import after, dealt, table

pytestmark = pytest.mark.usefixtures("little_search")


def wasted(name, view, card):
    """Whether the last card of a trick loses it, while another of its suit was plainly the one to lose."""
    trick = view.trick
    if len(trick.cards) < trick.seats - 1 or trick.beaten_by(card):
        return False
    points, rank = trick.mode.points, trick.mode.strength
    losers = [one for one in legal_cards(view) if not trick.beaten_by(one)]
    if name == "schnellen":
        suit = suit_in(trick.mode, card)
        return any(suit_in(trick.mode, one) == suit and strength(one) < strength(card) for one in losers)
    losers = [one for one in losers if one.suit == card.suit]
    if name == "molotow" or (name == "differenzler" and view.points[view.seat] >= view.prediction):
        stays_under = trick.mode.trump or card.suit == trick.cards[0].suit
        return stays_under and any(
            rank(one) > rank(card) and points(one) >= points(card) + 8 for one in losers
        )
    if name == "differenzler" or (name == "schmaus" and view.must_follow):
        return False  # Schmaus's ending is solved, and unblocking a suit may be right there.
    if name == "schmaus":
        near = SchmausMemory(view).weis_in_reach(lacking=1)
        losers = set(losers).difference(*(weis.cards for weis, _ in near))
    ours = view.king not in (view.seat, trick.taker) if name == "bieter" else trick.taker == view.seat ^ 2
    return not ours and any(rank(one) < rank(card) and points(one) + 8 <= points(card) for one in losers)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("name", GAMES)
def test_not_even_playouts_that_favour_a_waste_lead_to_one(name, level, monkeypatch):
    # The playouts are noise, which favours each card as often as any other.
    noise = np.random.default_rng(0)
    monkeypatch.setattr(
        Search, "worths", lambda _, which, draws: noise.uniform(0, 50, (len(which), 1)) * np.ones(draws)
    )
    views = [game.view(game.to_act) for seed in range(40) for game in moments_of(name, {}, seed, deals=3)]
    views = [view for view in views if ROB not in view.legal]
    tempting = [
        view for view in views if view.trick and any(wasted(name, view, card) for card in legal_cards(view))
    ]
    assert len(tempting) >= 5
    for view in tempting[:15]:
        assert not wasted(name, view, BY_CODE[player_for(name, level)(view, Random(0))])


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_in_slalom_a_lost_trick_gets_no_banner(level):
    game = table(
        "SA", "S8", "S7", "S10 S9 D9 DJ DQ C9 CJ H9 HJ", slalom=True, actions="slalom-obenabe SA S8 S7"
    )
    assert player_for("schieber", level)(game.view(3), Random(0)) == "S9"


def test_in_molotow_the_banner_goes_under_the_ace():
    game = (
        GAMES["molotow"].start({"rules": {}, "chooser": 0}).deal(dealt("SA", "S10 S6 SQ D6 D8 C6 C8 H6 H8"))
    )
    assert set(molotow.sensible_cards(after(game, "SA").view(1))) == set(cards("S10 SQ"))
