from typing import get_args

from engine.cards import Rank, card, cards
from engine.games.schmaus import ROB, Schmaus, SchmausTrick, Target
from engine.games.schmaus.weis import FOURS
from engine.modes import Mode
from jasssite.pages.guide.examples import Turn, dealt, play

_HANDS = ("HQ H6 C9 C8 C7 DJ D6 SA S10", "HJ H8 CA CQ DA DK DQ S8 S7")
_STOCK = "HK H10 SQ C10 D7 D9 HA D8 SK H7 S9 CK SJ C6 D10 H9 S6 CJ"
_PLAY = """
    D6 DA    S7 S10    DJ DK     S8 SQ    D8 D7    SA D9    CK CA     C6 C10    C7 S6
    C8 CQ    HJ H7     DQ D10    S9 HA    H9 H6    HK H8    HQ H10    CJ SJ     C9 SK
"""
_WEIS_SHOWN = 3

_DEALT = play(Schmaus.start({"rules": {}}), dealt(_HANDS, stock=_STOCK.split()), "")
_ROBBED = play(_DEALT, None, ROB)
_PLAYED = play(_ROBBED, None, _PLAY)
assert _PLAYED.phase is not None
_MODE: Mode = _PLAYED.phase.mode


def _turn(led: str, hand: str, *, must_follow: bool = True) -> Turn:
    return Turn(SchmausTrick(_MODE, 1, (card(led),), must_follow=must_follow), cards(hand))


CONTEXT = {
    "targets": get_args(Target),
    "four_unders": FOURS[Rank.UNDER],
    "other_fours": FOURS[Rank.ACE],
    "dealt": _DEALT.view(0),
    "robbed": _ROBBED.view(0),
    "free": _turn("CK", "H8 CA C7 D10 S6", must_follow=False),
    "weis_rounds": _PLAYED.phase.weis_rounds[:_WEIS_SHOWN],
    "follow": _turn("CK", "H8 CA C7 D10 S6"),
    "void": _turn("CK", "HQ H8 DA D10 S6"),
    "bare_buur": _turn("CK", "HJ DA D10 SQ S6"),
    "line": _PLAYED.sheet[0],
}
