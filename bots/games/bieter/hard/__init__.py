"""Hard: simulates the bid, the King's first hand, the fold and each card, for the chance to win the match."""

from random import Random

import numpy as np

from bots.games.bieter import normal
from bots.games.bieter.bidding import BOLDNESS, bid_up_to
from bots.games.bieter.hard.payoff import kings_edge, kings_worth
from bots.games.bieter.hard.position import BieterPosition
from bots.games.bieter.preparing import plans
from bots.search.bits import MODES, NOBODY, Floats, Ints, bits_of, cards_in
from bots.search.position import best_of, warm_up_game
from bots.search.race import is_past
from bots.search.table import ASIDE, shuffled_deals
from bots.search.weis import stoeck_points
from engine.cards import Cards
from engine.games.bieter import BIDS, FOLD, PLAY, Bieter, BieterView, Stage
from engine.games.bieter.phases import BAUERN_TARGET, FACE_UP, FIRST_HAND, SEATS
from engine.modes import Mode
from engine.play import DEAL_POINTS, MATCH_POINTS

FACE_DOWN_GUESSES, DEALS_FOR_EACH = 40, 16
MODES_TRIED, SWAPS = 3, 3
"""Each of the last SWAPS cards that the best mode keeps is also tried against the first to go."""


def warm_up() -> None:
    warm_up_game(Bieter.name, decide)


def decide(view: BieterView, rng: Random, deadline: float) -> str:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.trick:
        return BieterPosition(view).best_card(rng, deadline)
    if is_past(deadline):
        return normal.play(view, rng)
    if view.stage is Stage.BIDDING:
        return bid_up_to(_bid_limit(view, rng, deadline), view)
    return (_play_or_fold if view.stage is Stage.DECIDING else _prepare)(view, rng, deadline)


def _bid_limit(view: BieterView, rng: Random, deadline: float) -> int:
    """Returns a limit slightly above the highest bid at which being King beats being a Bauer."""
    position, shuffler, gains = BieterPosition(view), np.random.default_rng(rng.getrandbits(64)), []
    position.short = np.array([max(BIDS.values()), BAUERN_TARGET])
    unseen, sizes = (
        position.hidden & ~bits_of(view.face_up),
        [FIRST_HAND * (at != view.seat) for at in range(SEATS)],
    )
    for face_down in shuffled_deals(FACE_DOWN_GUESSES, (FACE_UP,), shuffler, unseen)[:, 0].tolist():
        plan = plans(view.hand + view.face_up + cards_in(face_down))[0]
        deals = shuffled_deals(DEALS_FOR_EACH, tuple(sizes), shuffler, unseen & ~face_down)
        deals[:, position.seat], deals[:, ASIDE] = bits_of(plan.kept), bits_of(plan.spare)
        gains.append(position.outcomes(deals, position.played, plan.mode)[0])
        if is_past(deadline):
            break
    gained = np.concatenate(gains)
    good = (bid for bid in BIDS.values() if kings_edge((bid - BOLDNESS, BAUERN_TARGET) - gained).mean() >= 0)
    return max(good, default=0)


def _prepare(view: BieterView, rng: Random, deadline: float) -> str:
    """Searches over whole first hands, and returns the next action towards the best one."""
    position, found = BieterPosition(view), plans(view.hand)
    options: list[tuple[Mode, Cards]] = [(plan.mode, plan.spare) for plan in found]
    if view.stage is Stage.LAYING_AWAY:
        _, mode, kept, spare = found[0]
        options[MODES_TRIED:] = [
            (mode, (goes, *spare[:at], *spare[at + 1 :]))
            for goes in kept[-SWAPS:]
            for at in range(len(spare))[:2]
        ]

    def worths(at: int, deals: Ints) -> Floats:
        mode, spare = options[at]
        deals = deals.copy()
        deals[:, [position.seat, ASIDE]] ^= bits_of(spare)
        return position.worths(deals, position.played, mode)

    actions = [spare[-1].code if spare else mode.value for mode, spare in options]
    if len(set(actions)) == 1:
        return actions[0]
    return best_of(position.search(worths, len(options), rng), actions, actions[0], deadline)


def _play_or_fold(view: BieterView, rng: Random, deadline: float) -> str:
    position, actions = BieterPosition(view), (PLAY, FOLD)

    def worths(at: int, deals: Ints) -> Floats:
        if actions[at] == PLAY:
            return position.worths(deals, position.played)
        assert view.mode is not None
        stoeck = stoeck_points(deals, position.teams, np.full(len(deals), MODES.index(view.mode)))
        given = (stoeck + DEAL_POINTS + MATCH_POINTS) * (0, 1)
        return kings_worth(position.short, given, np.full(len(deals), NOBODY))

    return best_of(position.search(worths, len(actions), rng), actions, PLAY, deadline)
