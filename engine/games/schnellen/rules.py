"""Schnellen's options, constants and actions."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from engine.cards import Cards, Suit
from engine.modes import Mode
from engine.options import Options
from engine.setups import MatchSetup

TRICKS = 5
MOST_DEALS = 40
STEPPING_OUT, FAILING = 1, 5
MUST_PLAY_FROM = 5
"""A player with this many points or fewer cannot step out."""
FREE_EXCHANGE = 3
HIGHEST_BID_FOR_A_NEW_DEAL = 2

PASS, PLAY, OUT, REDEAL, KEEP = "pass", "play", "out", "redeal", "keep"
EXCHANGE = "exchange"
BIDS = {f"bid-{tricks}": tricks for tricks in range(1, TRICKS + 1)}
HOCH = Mode.OBENABE
"""No suit is trump, so the Weli is the only one."""
TRUMPS = {**{suit.value: Mode(suit) for suit in Suit}, "hoch": HOCH}

Players = Literal[3, 4, 5]
Start = Literal[15, 21, 25]


def exchanging(cards: Cards) -> str:
    """Returns the action that exchanges these cards."""
    return "-".join([EXCHANGE, *(card.code for card in sorted(cards))]) if cards else KEEP


class Rules(Options):
    players: Players = 4
    points: Start = 15
    follow_first: StrictBool = True
    bidding: StrictBool = False
    force: StrictBool = False
    hearts_double: StrictBool = False
    exchanging: StrictBool = False


class Setup(MatchSetup[Rules]):
    start: tuple[Annotated[StrictInt, Field(gt=0, le=1000)], ...] | None = None
    chooser: Annotated[StrictInt, Field(ge=0)] = 0

    @model_validator(mode="after")
    def _matches_player_count(self) -> Self:
        players = self.rules.players
        if self.start is not None and len(self.start) != players:
            raise ValueError(f"start: {players} players need {players} scores")
        if self.chooser >= players:
            raise ValueError(f"chooser: the seats are 0 to {players - 1}")
        return self
