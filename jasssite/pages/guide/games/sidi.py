from typing import NamedTuple, get_args

from bots.games.sidi.convention import LEAST_SUPPORT, Holding
from engine.cards import Cards, cards
from engine.games.sidi import AMOUNTS, BIDS, Bid, Rules, Sidi, Target, score_deal
from engine.modes import Mode
from jasssite.pages.guide.examples import dealt, play

HANDS = (
    "HJ HK H7 CA C9 C7 DQ D8 S8",
    "SA S10 S9 S7 HQ CK C8 D9 D7",
    "H10 H9 H6 CQ C10 DA DK D6 SJ",
    "HA H8 CJ C6 DJ D10 SK SQ S6",
)
AUCTION = "bid-60-H bid-70-S bid-90-H pass pass pass"
_PLAY = """
    H9 H8 H7 HQ     H6 HA HJ D7    HK D9 H10 C6    CA C8 C10 CJ    C7 CK CQ D10
    SA SJ S6 S8     S7 D6 SQ D8    SK DQ S10 DK    DJ C9 S9 DA
"""
_TOO_HIGH = 120
_SUIT, _TRUMPS, _BOECKE = Mode.ROSEN, (2, 3, 4, 5), (3, 4, 5)


class Opening(NamedTuple):
    """A hand, and its first bid by the convention."""

    hand: Cards
    bid: Bid


def _opening(hand: str) -> Opening:
    held = cards(hand)
    return Opening(held, max(Bid(Holding.of(held, mode).first_amount(mode), mode) for mode in Mode))


_PLAYED = play(Sidi.start({"rules": {}}), dealt(HANDS), f"{AUCTION} {_PLAY}")
[_LINE] = _PLAYED.sheet
_CONTRACT, _PARTNERS_HAND = _LINE.contract, cards(HANDS[2])
_LOWEST, _HIGHEST_IN_TENS = AMOUNTS[0], max(amount for amount in AMOUNTS if amount % 10 == 0)
_A_TRUMP = Holding(trumps=1).help(_SUIT)

CONTEXT = {
    "targets": get_args(Target),
    "usual_target": Rules().target,
    "lowest": _LOWEST,
    "highest": _HIGHEST_IN_TENS,
    "auction": [BIDS.get(said) for said in AUCTION.split()],
    "line": _LINE,
    "outcomes": [
        (
            bid,
            doubled,
            score_deal(bidders=0, bid=bid, doubled=doubled, cards=_LINE.result.cards, match_by=None),
        )
        for bid in (_CONTRACT.amount, _TOO_HIGH)
        for doubled in (False, True)
    ],
    "first_bids": [
        (
            trumps,
            Holding(trumps, buur=True).first_amount(_SUIT),
            Holding(trumps, nell=True).first_amount(_SUIT),
        )
        for trumps in _TRUMPS
    ],
    "with_boecke": [Holding(boecke=boecke).first_amount(Mode.OBENABE) for boecke in _BOECKE],
    "openings": {
        "buur": _opening(HANDS[0]),
        "nell": _opening(HANDS[1]),
        "boecke": _opening("DA DK DQ D8 CA C10 HK H8 S7"),
    },
    "help": {
        "buur": Holding(trumps=1, buur=True).help(_SUIT),
        "nell": Holding(trumps=1, nell=True).help(_SUIT),
        "trump": _A_TRUMP,
        "ace": Holding(trumps=1, boecke=1).help(_SUIT) - _A_TRUMP,
        "bock": Holding(boecke=1).help(Mode.OBENABE),
        "least": LEAST_SUPPORT,
    },
    "partners_hand": _PARTNERS_HAND,
    "partners_help": Holding.of(_PARTNERS_HAND, _CONTRACT.mode).help(_CONTRACT.mode),
}
