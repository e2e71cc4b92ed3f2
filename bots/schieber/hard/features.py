"""The input features of Hard's networks.

The features are the mode, then a row of planes. A plane has nine bits for each suit, in playing order, and
nine more for a fact about the whole table. Seats count from the one to play: 1 is next, 2 is the partner.
"""

import numpy as np

from bots.schieber.hard.playing_order import above, suit_of
from bots.schieber.hard.table import SchieberTable, beating
from bots.search.bits import CARDS, MODES, RANKS, SUITS, Ints, count, lowest
from bots.search.compiling import compiled_no_alloc
from engine.games.schieber.rules import SEATS
from engine.modes import Mode

# Where each kind of plane starts.
MODE = 0
OWN = 1  # four: own cards that no unseen card beats, or one, two, more
TAKING = 5  # own cards that would take the trick
PLAYED = 6  # four for each seat: followed, led, discarded, in the open trick
SIGNS = 22  # one for each seat: lacks the suit, led it, discarded it, discarded it first
LENGTH, UNSEEN, ROUNDS, LED = 26, 27, 28, 29
BEST = 30  # two: the card that is taking the trick, an opponent's or the partner's
THREATS = 32  # how many unseen cards of its suit beat that card
SHOWN = 33  # one for each seat: the cards of its Weis that it still holds
GIVEN = 37  # two for each seat: put on a trick that the opponents were taking, or the partner
PASSED = 45  # one for each other seat: unseen cards that it did not take a trick with, and what it let go
FIRST_TRICK, LAST_TRICK = 48, 49
PLANES = 50

HAND_PLANES = 5


@compiled_no_alloc
def one_of_nine(start: int, number: int) -> int:
    return 1 << (start + min(number, RANKS - 1))


@compiled_no_alloc
def fill_features(table: SchieberTable, features: Ints) -> None:
    """Fills the features with what the seat to play may see."""
    me, hand = table.seat, table.hands[table.seat]
    unseen = table.unplayed & ~hand
    for plane in range(len(features)):
        features[plane] = 0
    features[MODE] = table.mode
    rest = hand
    while rest:
        card = lowest(rest)
        features[OWN + min(count(unseen & above(card)), 3)] |= 1 << card
        rest &= rest - 1
    trumpless = 0
    for step in range(SEATS):
        seat = (me + step) % SEATS
        played, plane = table.played[seat], PLAYED + 4 * step
        features[plane] = played & ~(table.leads | table.discards)
        features[plane + 1] = played & table.leads
        features[plane + 2] = played & table.discards
        features[plane + 3] = played & table.open
        if table.tricks[0] + table.tricks[1]:
            features[SHOWN + step] = table.shown[seat] & table.unplayed
        features[GIVEN + 2 * step] = played & table.given[0]
        features[GIVEN + 2 * step + 1] = played & table.given[1]
        if step:
            let_go = one_of_nine(CARDS, (table.untrumped[seat] + 2) // 4)
            features[PASSED + step - 1] = table.passed[seat] & unseen | let_go
        trumpless = 2 * trumpless + (step > 0 and table.lacks[seat] & table.trumps != 0)
        for start in range(0, CARDS, RANKS):
            suit = suit_of(start)
            signs = (table.lacks[seat] & suit != 0) + 2 * (played & table.leads & suit != 0)
            signs += 4 * (played & table.discards & suit != 0) + 8 * (table.first_discard[seat] & suit != 0)
            features[SIGNS + step] |= signs << start
    for start in range(0, CARDS, RANKS):
        suit = suit_of(start)
        features[LENGTH] |= one_of_nine(start, count(hand & suit))
        features[UNSEEN] |= one_of_nine(start, count(unseen & suit))
        features[ROUNDS] |= one_of_nine(start, count(table.leads & suit))
    features[FIRST_TRICK], features[LAST_TRICK] = table.first_trick, table.last_trick
    ours = trumped = 0
    if table.turn:
        ours, trumped = int(table.taker == me ^ 2), int(not table.led >> table.best & 1)
        features[TAKING] = hand & beating(table, table.best)
        features[LED] = one_of_nine(lowest(table.led), 2 * table.turn + trumped)
        features[BEST + ours] = 1 << table.best
        threats = min(count(unseen & above(table.best)), 3)
        features[THREATS] = one_of_nine(table.best - table.best % RANKS, 2 * threats + ours)
    facts = (
        count(hand) - 1,
        2 * table.turn + ours,
        (table.stake + 2) // 4,
        (table.declarer - me) % SEATS + SEATS * (table.declarer != table.chooser),
        table.multiplier,
        (table.tricks[me & 1] > 0) + 2 * (table.tricks[1 - (me & 1)] > 0),
        count(hand & table.trumps),
        count(unseen & table.trumps),
        trumpless,
        trumped + 2 * (table.turn > 0 and table.led == table.trumps),
    )
    for plane in range(len(facts)):
        features[1 + plane] |= one_of_nine(CARDS, facts[plane])


def hand_features(hands: Ints, pushed: int, multipliers: Ints) -> Ints:
    """Returns the choosing network's features: the hand in pack order, a push, and each mode's multiplier."""
    features = np.zeros((len(hands), HAND_PLANES), np.int64)
    features[:, MODE], features[:, 1] = MODES.index(Mode.OBENABE), hands
    classic = multipliers[..., -1] > 1
    for suit in range(SUITS):
        start = suit * RANKS
        length = np.bitwise_count(hands & suit_of(start)).astype(np.int64)
        features[:, 2] |= 1 << (start + np.minimum(length, RANKS - 1))
        features[:, 3] |= 1 << (start + multipliers[..., suit] * classic)
    features[:, 4] = np.int64(1) << (CARDS + pushed + 2 * classic)
    return features
