"""The corner index: a rank with the suit's sign beneath it, inside x 1..26 and y 3..58."""

from engine.cards import Suit
from jasssite.tools.decks.svg import PAPER, at, element, group, path, use

# Centre lines for a broad pen, about x = 0, from y = 0 to 20. The 6 and the 9 have straight, open tails,
# so that neither blurs into an 8.
_STROKES = {
    "6": "M3.4 0Q-2.6 3.6-5.6 10.6A6.5 6.5 0 1 0-5.5 10.4",
    "7": "M-6.5 0H6.8Q0 9-1.6 20",
    "8": "M0 9.2C-7.6 8.6-7.6-.2 0-.2S7.6 8.6 0 9.2C-8.8 9.8-8.8 20.2 0 20.2S8.8 9.8 0 9.2",
    "9": "M-3.4 20Q2.6 16.4 5.6 9.4A6.5 6.5 0 1 0 5.5 9.6",
    "10": "M-9.9 2.4-6.7 0V20M4.4 0C.6 0-.4 4-.4 10S.6 20 4.4 20 9.2 16 9.2 10 8.2 0 4.4 0",
    "J": "M-.5 0H5V14C5 22-6.2 22.2-6.4 14.6",
    "Q": "M0 0C-10.2 0-10.2 19.4 0 19.4S10.2 0 0 0M1.2 13.4 8 21.2",
    "K": "M-6.2 0V20M6.4 0-6 12.4M-1.4 8 7 20",
    "A": "M-7.8 20-.5 0H.5L7.8 20M-5.2 14.4H5.2",
    "U": "M-6.8 0V13C-6.8 22.6 6.8 22.6 6.8 13V0",
    # An O alone reads as a zero.
    "Ob": "M-4.8 3A6.2 7.9 0 1 0-4.7 3M5.3 1V18.8H6.8C12.4 18.8 12.4 9.4 6.8 9.4H5.3",
    "B": "M-6 9.4H.4C7.6 9.4 7.6 0 .4 0H-6V20H1C9 20 9 9.4 .4 9.4",
    "D": "M-6.6 0V20H-2C10.4 20 10.4 0-2 0Z",
    "F": "M6.4 0H-5V20M-5 9.8H4.4",
    "R": "M-6 20V0H.4C8.6 0 8.6 11 .4 11H-6M.6 11 7 20",
    "V": "M-7.6 0-.4 20H.4L7.6 0",
    "W": "M-9 0-5 20 0 5 5 20 9 0",
    "E": "M5.6 0H-5V20H5.6M-5 9.6H4",
    "L": "M-5 0V20H5.6",
    "I": "M0 0V20",
}
_PEN_WIDTHS = {"10": 3.9, "W": 3.9, "Ob": 3.2}


def glyph(label: str, colour: str) -> str:
    """A rank or a letter of WELI, about 24 tall and 20 wide, centred on (0, 10)."""
    return path(
        _STROKES[label],
        "none",
        stroke=colour,
        stroke_width=_PEN_WIDTHS.get(label, 4.4),
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def index(label: str, suit: Suit, colour: str, *, court: bool) -> str:
    """Draws the corner index. It is large, since in a hand on a phone nothing else of a card shows.

    A court card's letter is white on the suit's colour, so that a blurred B, D or Q is not taken for a digit.
    """
    if court:
        width = 0.9 if label == "Ob" else 1.06
        plate = element("rect", x=1.3, y=1.5, width=25.4, height=30.7, rx=6, fill=colour)
        rank = plate + group(glyph(label, PAPER), transform=f"{at(13.8, 6)}scale({width} 1.05)")
    else:
        width = 1.02 if label == "10" else 1.18
        rank = group(glyph(label, colour), transform=f"{at(13.8, 6)}scale({width} 1.18)")
    return rank + use(f"pip-{suit}", at(13.8, 45.4, 0.245))
