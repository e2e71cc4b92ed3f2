"""The conventions ("habits") that a Swiss player expects of a partner, as compiled rules.

Each rule takes the cards that are still allowed and returns those that keep it. It reads only what the seat
to play may see.
"""

import numpy as np

from bots.memory import BANNER_POINTS, GIFT, LAST_SIGNAL
from bots.schieber.hard.playing_order import POINTS, above, suit_of
from bots.schieber.hard.table import SchieberTable, beating, legal
from bots.search.bits import CARDS, RANKS, SUITS, count, highest, lowest
from bots.search.compiling import compiled_no_alloc
from engine.games.schieber.rules import SEATS, TRICKS

UP_TO = (POINTS[:, None] <= np.arange(POINTS.max() + 1)[:, None]) @ (1 << np.arange(CARDS, dtype=np.int64))
"""The cards that have at most so many points, by mode and points."""
TOPS = sum(1 << (suit * RANKS + RANKS - 1) for suit in range(SUITS))
"""The best card of each suit: the Buur, an Ace, or in Undeufe a 6. The next best is one bit lower."""


@compiled_no_alloc
def habit_cards(table: SchieberTable) -> int:
    """Returns the legal cards that keep the habits, at least one. An earlier habit wins a clash."""
    cards = legal(table)
    if not cards & (cards - 1):
        return cards
    if table.turn == 0:
        cards = draw_trump(table, cards)
        cards = spare_the_partners_trumps(table, cards)
        cards = cash_boecke(table, cards)
        return avoid_the_partners_discard(table, cards)
    cards = give_nothing_away(table, cards)
    cards = leave_the_partners_bock(table, cards)
    cards = drop_the_king(table, cards)
    cards = show_trump_length(table, cards)
    cards = schmieren(table, cards)
    return verwerfen(table, cards)


@compiled_no_alloc
def signal_cards(table: SchieberTable) -> int:
    """Returns the legal cards that give no false signal by the opening lead, its answer, or the King."""
    if table.turn == 0:
        return legal(table) if _tricks_taken(table) else habit_cards(table)
    return show_trump_length(table, drop_the_king(table, give_nothing_away(table, legal(table))))


@compiled_no_alloc
def draw_trump(table: SchieberTable, cards: int) -> int:
    """Opens with the conventional trump signal. A declarer who still has the best trump draws again."""
    trumps, tricks = cards & table.trumps, _tricks_taken(table)
    if not trumps or tricks > 1:
        return cards
    buur = TOPS & table.trumps
    nell = buur >> 1
    if table.declarer != table.seat:
        return cards if tricks or trumps == buur else int(trumps)
    if tricks:
        worth_it = count(trumps) > 1 and count(_unseen(table) & table.trumps) > 1
        return _only(cards, _boecke(table) & trumps) if worth_it and _opponents_may_trump(table) else cards
    if trumps & buur:
        return int(nell if trumps & nell else buur)
    others = _only(trumps, ~nell)
    high = highest(others)
    # A Banner is too low to win the trick and too dear to lose, so any small trump will do.
    return others if POINTS[table.mode, high] == BANNER_POINTS else 1 << high


@compiled_no_alloc
def spare_the_partners_trumps(table: SchieberTable, cards: int) -> int:
    """Avoids leading trump once only the partner can have any."""
    if _unseen(table) & table.trumps and not _opponents_may_trump(table):
        return _only(cards, ~table.trumps)
    return cards


@compiled_no_alloc
def cash_boecke(table: SchieberTable, cards: int) -> int:
    """Without trumps, opens with the top of the longest suit or run, and continues with Böcke."""
    if table.trumps or table.tricks[1 - (table.seat & 1)]:
        return cards
    boecke = _boecke(table)
    if _tricks_taken(table):
        begun = _suits_of(table.leads & table.played[table.seat])
        return _only(cards, boecke) if boecke & begun else cards
    longest = most = tops = 0
    for start in range(0, CARDS, RANKS):
        if boecke & suit_of(start):
            longest = max(longest, count(cards & suit_of(start)))
            most = max(most, count(boecke & suit_of(start)))
    for start in range(0, CARDS, RANKS):
        run = count(boecke & suit_of(start))
        if run and (count(cards & suit_of(start)) == longest or run == most > 1):
            tops |= TOPS & suit_of(start)
    return _only(cards, tops)


@compiled_no_alloc
def avoid_the_partners_discard(table: SchieberTable, cards: int) -> int:
    """Leads the suit that the partner discarded first only with a Bock, or to save a bare 10 or Ace."""
    unwanted = _suits_of(table.first_discard[table.seat ^ 2])
    if not unwanted or count(table.hands[table.seat]) <= 2:
        return cards
    boecke = _boecke(table)
    others = cards & (~unwanted | boecke)
    return others if others & (boecke | table.trumps | _cheap(table)) else cards


@compiled_no_alloc
def give_nothing_away(table: SchieberTable, cards: int) -> int:
    """Removes the cards that would give points to a lost trick, as `CardMemory.is_gift` defines it."""
    winners = beating(table, table.best)
    partner_may_take = table.taker == table.seat ^ 2 or (
        table.turn == 1 and winners & _partner_may_hold(table) != 0
    )
    if table.turn == 0 or partner_may_take:
        return cards
    kept, spare = cards, cards & ~table.trumps & ~_boecke(table)
    rest = cards & ~winners & ~UP_TO[table.mode, GIFT - 1]
    while rest:
        card, rest = lowest(rest), rest & (rest - 1)
        points, lower = POINTS[table.mode, card], cards & suit_of(card) & ((1 << card) - 1)
        if (lower | spare * int(points >= BANNER_POINTS)) & UP_TO[table.mode, points - GIFT]:
            kept &= ~(1 << card)
    return kept


@compiled_no_alloc
def leave_the_partners_bock(table: SchieberTable, cards: int) -> int:
    """Avoids trumping the partner's Bock, unless the last seat is known to be able to trump it."""
    if table.taker != table.seat ^ 2 or table.trumps >> table.best & 1 or _unseen(table) & above(table.best):
        return cards
    last = (table.seat + 1) % SEATS
    if table.turn == 2 and table.lacks[last] & table.led and _may_trump(table, last):
        return cards
    return _only(cards, ~table.trumps)


@compiled_no_alloc
def drop_the_king(table: SchieberTable, cards: int) -> int:
    """Without trumps, drops the King on the first Ace that the partner leads, or the 7 on the 6."""
    aces = table.leads & table.played[table.seat ^ 2] & TOPS
    if table.trumps or aces != table.leads & table.open:
        return cards
    return _only(cards, aces >> 1)


@compiled_no_alloc
def show_trump_length(table: SchieberTable, cards: int) -> int:
    """Answers the partner's first trump lead: higher of two or lowest of more, Buur and Nell apart."""
    if table.turn != 2 or table.led != table.trumps or count(table.leads & table.trumps) > 1:
        return cards
    trumps, honours = table.hands[table.seat] & table.trumps, _buur_and_nell(table)
    small = trumps & ~honours
    if not small:
        return cards
    telling = 1 << (highest(small) if count(trumps) == 2 else lowest(small))
    if not cards & telling:
        return cards
    winners = beating(table, table.best)
    if table.taker != table.seat ^ 2:
        return cards & (telling | winners)
    return cards & (telling | honours & winners) if _unseen(table) & winners else telling


@compiled_no_alloc
def schmieren(table: SchieberTable, cards: int) -> int:
    """Gives points when last on the partner's trick, if the seat has a 10 or an Ace that is no Bock."""
    if table.turn != SEATS - 1 or table.taker != table.seat ^ 2:
        return cards
    if not cards & ~(table.trumps | _cheap(table) | _boecke(table)):
        return cards
    return _only(cards, ~(UP_TO[table.mode, GIFT - 1] | _buur_and_nell(table)))


@compiled_no_alloc
def verwerfen(table: SchieberTable, cards: int) -> int:
    """Makes the first discard from a suit without a Bock, unless it is Schmieren or costs a 10 or an Ace."""
    hand = table.hands[table.seat]
    if table.first_discard[table.seat] or hand & table.led or count(hand) < LAST_SIGNAL:
        return cards
    strong = _suits_of(_boecke(table) & ~table.trumps)
    if not cards & ~strong & ~table.trumps & _cheap(table):
        return cards
    return cards & ~(strong & _cheap(table) if table.taker == table.seat ^ 2 else strong)


@compiled_no_alloc
def _only(cards: int, wanted: int) -> int:
    """Returns the wanted cards among these, or all of them if none is wanted."""
    return cards & wanted if cards & wanted else cards


@compiled_no_alloc
def _unseen(table: SchieberTable) -> int:
    return int(table.unplayed & ~table.hands[table.seat])


@compiled_no_alloc
def _partner_may_hold(table: SchieberTable) -> int:
    """Returns the unseen cards, less the partner's void suits and the Weis that the opponents have shown."""
    shown = (
        table.shown[table.seat ^ 1] | table.shown[table.seat ^ 3] if table.tricks[0] + table.tricks[1] else 0
    )
    return int(_unseen(table) & (~table.lacks[table.seat ^ 2] | TOPS & table.trumps) & ~shown)


@compiled_no_alloc
def _tricks_taken(table: SchieberTable) -> int:
    return TRICKS - count(table.hands[table.seat])


@compiled_no_alloc
def _cheap(table: SchieberTable) -> int:
    return int(UP_TO[table.mode, BANNER_POINTS - 1])


@compiled_no_alloc
def _buur_and_nell(table: SchieberTable) -> int:
    return int((TOPS | TOPS >> 1) & table.trumps)


@compiled_no_alloc
def _boecke(table: SchieberTable) -> int:
    """Returns the seat's cards that no unseen card of their suit beats."""
    found, unseen = 0, _unseen(table)
    for start in range(0, CARDS, RANKS):
        rivals = unseen & suit_of(start)
        found |= above(highest(rivals)) if rivals else suit_of(start)
    return int(found & table.hands[table.seat])


@compiled_no_alloc
def _suits_of(cards: int) -> int:
    found = 0
    for start in range(0, CARDS, RANKS):
        if cards & suit_of(start):
            found |= suit_of(start)
    return found


@compiled_no_alloc
def _may_trump(table: SchieberTable, seat: int) -> bool:
    return bool(_unseen(table) & table.trumps & ~table.lacks[seat])


@compiled_no_alloc
def _opponents_may_trump(table: SchieberTable) -> bool:
    return _may_trump(table, table.seat ^ 1) or _may_trump(table, table.seat ^ 3)
