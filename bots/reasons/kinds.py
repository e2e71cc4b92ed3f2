"""The kinds of reason for a move, and the values that their sentences need."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Card, Suit


class ReasonKind(Enum):
    ONLY_CHOICE = auto()
    SIMULATION = auto()
    LAY_AWAY = auto()
    # Naming the mode:
    BUUR_AND_NELL = auto()
    BUUR_AND_LENGTH = auto()
    LONG_SUIT = auto()
    MANY_BOECKE = auto()
    BOECKE_AT_BOTH_ENDS = auto()
    NOTHING_TO_NAME = auto()
    # Bidding in Bieter:
    BID_IS_BEARABLE = auto()
    BID_IS_TOO_HIGH = auto()
    # Leading in a team:
    NELL_SHOWS_THE_BUUR = auto()
    DRAW_TRUMP = auto()
    LEAD_THE_PARTNERS_TRUMP = auto()
    SPARE_THE_PARTNERS_TRUMPS = auto()
    LEAD_A_BOCK = auto()
    RETURN_THE_SUIT = auto()
    AVOID_THE_DISCARDED_SUIT = auto()
    ANZIEHEN = auto()
    # Following in a team:
    DROP_THE_KING = auto()
    HIGHER_OF_TWO_TRUMPS = auto()
    LOWEST_OF_MORE_TRUMPS = auto()
    SCHMIEREN_ON_A_BOCK = auto()
    SCHMIEREN_LAST = auto()
    LEAVE_THE_PARTNERS_BOCK = auto()
    LEAVE_THE_PARTNERS_TRICK = auto()
    VERWERFEN = auto()
    GIVE_NOTHING_AWAY = auto()
    CANNOT_BEAT = auto()
    TAKE_LAST = auto()
    TAKE_WITH_A_BOCK = auto()
    TRUMP_A_RICH_TRICK = auto()
    # Differenzler:
    PREDICTION = auto()
    SHORT_OF_THE_PREDICTION = auto()
    PREDICTION_REACHED = auto()
    TRICK_TOO_RICH = auto()
    # Molotow:
    SHED_POINTS = auto()
    STAY_UNDER = auto()
    LEAD_THE_LOWEST = auto()
    MAKE_A_HARMLESS_TRUMP = auto()
    # Schnellen:
    STAY_WITH_A_TRUMP = auto()
    STEP_OUT_WITHOUT_TRUMPS = auto()
    EXCHANGE_THE_WEAK_CARDS = auto()
    KEEP_THE_BETTER_CARDS = auto()
    # Schmaus:
    ROB_THE_UPCARD = auto()
    WEIS_BEFORE_ROBBING = auto()
    LOSE_FOR_THE_UPCARD = auto()
    SAVE_THE_TRUMPS = auto()
    KEEP_A_WEIS_CHANCE = auto()
    LEAD_A_CHEAP_CARD = auto()
    SURE_TRICK = auto()
    DRAW_A_TRUMP = auto()
    FORCE_A_TRUMP = auto()
    COUNTED_OUT = auto()
    # Sidi Barrani:
    BID_SHOWS_THE_BUUR = auto()
    BID_SHOWS_THE_NELL = auto()
    BID_SHOWS_BOECKE = auto()
    SUPPORT_WITH_A_CARD = auto()
    SUPPORT_WITH_TRUMPS = auto()
    MORE_THAN_SHOWN = auto()
    COMPETE = auto()
    BID_A_MATCH = auto()
    NOTHING_TO_BID = auto()
    NO_HIGHER_BID = auto()
    TOO_RISKY_TO_OVERCALL = auto()
    ALREADY_SHOWN = auto()
    LEAVE_THE_PARTNERS_BID = auto()
    DOUBLE_WITH_TRUMPS = auto()
    DOUBLE_A_HIGH_BID = auto()
    DOUBLE_A_MATCH = auto()
    NOTHING_TO_LOSE = auto()
    MAKES_THE_BID = auto()
    DEFEATS_THE_BID = auto()
    PLAY_FOR_THE_BID = auto()
    PLAY_AGAINST_THE_BID = auto()


HABITS = frozenset(
    {
        ReasonKind.NELL_SHOWS_THE_BUUR,
        ReasonKind.DRAW_TRUMP,
        ReasonKind.LEAD_THE_PARTNERS_TRUMP,
        ReasonKind.SPARE_THE_PARTNERS_TRUMPS,
        ReasonKind.LEAD_A_BOCK,
        ReasonKind.RETURN_THE_SUIT,
        ReasonKind.AVOID_THE_DISCARDED_SUIT,
        ReasonKind.ANZIEHEN,
        ReasonKind.DROP_THE_KING,
        ReasonKind.HIGHER_OF_TWO_TRUMPS,
        ReasonKind.LOWEST_OF_MORE_TRUMPS,
        ReasonKind.SCHMIEREN_ON_A_BOCK,
        ReasonKind.SCHMIEREN_LAST,
        ReasonKind.LEAVE_THE_PARTNERS_BOCK,
        ReasonKind.VERWERFEN,
        ReasonKind.GIVE_NOTHING_AWAY,
    }
)
"""The reasons that are a Swiss partner's habits."""
SIMULATED = frozenset(
    {
        ReasonKind.SIMULATION,
        ReasonKind.LAY_AWAY,
        ReasonKind.PREDICTION,
        ReasonKind.BID_IS_BEARABLE,
        ReasonKind.BID_IS_TOO_HIGH,
        ReasonKind.COUNTED_OUT,
        ReasonKind.PLAY_FOR_THE_BID,
        ReasonKind.PLAY_AGAINST_THE_BID,
    }
)
"""The reasons that say only what Hard's search found."""


class MoveReason(NamedTuple):
    kind: ReasonKind
    card: Card | None = None
    """The card that is advised."""
    other: Card | None = None
    """The card that is taking the open trick."""
    suit: Suit | None = None
    number: int = 0
    """A count of cards or of points."""
