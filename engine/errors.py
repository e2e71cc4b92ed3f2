"""The engine's errors: `Malformed` for input that means nothing, `Illegal` for what the rules forbid now."""

from enum import StrEnum

from pydantic import ValidationError


class Malformed(ValueError):
    @classmethod
    def from_validation(cls, error: ValidationError) -> "Malformed":
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "model_type":  # pydantic's own words name one of our classes
            cause = "Input should be an object"
        if first["type"] == "extra_forbidden":
            cause = "this game has no such option"
        return cls(f"{place}: {cause}" if place else cause)


class Reason(StrEnum):
    """Why an action is illegal. A table translates the member; the referee prints its text."""

    MATCH_OVER = "the match is over, so nobody may play {action}"
    NOT_DEALT = "no deal is in play, so nobody may play {action}"
    OUT_OF_TURN = "seat {seat} may not play {action} out of turn"
    CHOOSE_FIRST = "seat {seat} must choose a mode before {action} is played"
    CARDS_NOW = "seat {seat} must play a card and may not say {action}"
    NOT_NOW = "seat {seat} may not say {action} now"
    NOT_PLAYED_HERE = "seat {seat} may not say {action} under these rules"
    NO_PUSH_BACK = "seat {seat} may not push back"
    NOT_IN_HAND = "seat {seat} does not hold {action}"
    FOLLOW_SUIT = "seat {seat} must follow suit and may not play {action}"
    FOLLOW_TRUMP = "seat {seat} must follow trump and may not play {action}"
    UNDERTRUMP = "seat {seat} may not undertrump with {action}"
    FOLLOW = "seat {seat} must follow suit with another card than {action}"
    MUST_BEAT = "seat {seat} must beat the trick, which {action} does not"
    MUST_TRUMP = "seat {seat} cannot follow suit, so must trump and may not play {action}"
    NO_TRUMP_SIX = "seat {seat} may not rob without the trump 6"
    STOCK_GONE = "seat {seat} may not rob once the stock is gone"
    PREDICT_FIRST = "seat {seat} must predict before {action} is played"
    ROW_PLAYED = "the team of seat {seat} has already played the row of {action}"
    ALL_HAVE_PASSED = "seat {seat} must choose, since all have passed"
    BID_FIRST = "seat {seat} must bid or pass before {action} is played"
    BID_HIGHER = "seat {seat} must bid higher than {action}, or pass"
    NOTHING_TO_DOUBLE = "seat {seat} may double only an opponent's standing bid"
    DECIDE_FIRST = "seat {seat} must decide whether to play before {action} is played"
    LAY_AWAY_FIRST = "seat {seat} must lay a card away before saying {action}"
    KEEP_UPCARD = "seat {seat} must keep the upcard {action}"
    EXCHANGE_FIRST = "seat {seat} must exchange or keep before {action} is played"
    NO_SUCH_EXCHANGE = "seat {seat} may not make the exchange {action}"


class Illegal(Exception):
    def __init__(self, reason: Reason, seat: int | None, action: str) -> None:
        super().__init__(reason.value.format(seat=seat, action=action))
        self.reason = reason
