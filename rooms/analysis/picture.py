"""Composes the picture of a hand that a chat shows for the board's link."""

from functools import cache, lru_cache
from io import BytesIO
from math import cos, radians, sin
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from engine.cards import PACK, Card, Cards, Rank

SHEET = Path(__file__).with_name("cards.jpg")
"""All cards in pack order, a suit to a row. `draw_previews` draws it."""
CARD_WIDTH, CARD_HEIGHT = 220, 341
WIDTH, HEIGHT = 1200, 630
FELT, SEAM = "#1f6b4a", "#8fb58a"
MARGIN, CORNER = 16, 18
TURN, ARM, MIDDLE_Y = 5.0, 1150, 275
"""The degrees between neighbours, the radius of the fan, and the height of its middle card."""


@cache
def _sheet() -> Image.Image:
    with Image.open(SHEET) as sheet:
        return sheet.convert("RGB")


@cache
def _outline() -> Image.Image:
    """Returns a card's shape as a mask, drawn larger for smooth corners."""
    large = Image.new("L", (4 * CARD_WIDTH, 4 * CARD_HEIGHT))
    ImageDraw.Draw(large).rounded_rectangle((0, 0, large.width - 1, large.height - 1), 4 * CORNER, fill=255)
    return large.reduce(4)


@cache
def _shadow() -> Image.Image:
    shadow = Image.new("RGBA", (CARD_WIDTH + 2 * MARGIN, CARD_HEIGHT + 2 * MARGIN))
    shadow.paste((0, 0, 0, 150), (MARGIN, MARGIN + 3), _outline())
    return shadow.filter(ImageFilter.GaussianBlur(5))


def _with_shadow(card: Card) -> Image.Image:
    row, column = divmod(PACK.index(card), len(Rank))
    left, top = column * CARD_WIDTH, row * CARD_HEIGHT
    drawn = _shadow().copy()
    drawn.paste(
        _sheet().crop((left, top, left + CARD_WIDTH, top + CARD_HEIGHT)), (MARGIN, MARGIN), _outline()
    )
    return drawn


@lru_cache(maxsize=32)
def picture_of(hand: Cards) -> bytes:
    """Returns a JPEG of the cards, fanned out on the felt."""
    picture = Image.new("RGB", (WIDTH, HEIGHT), FELT)
    ImageDraw.Draw(picture).rounded_rectangle((20, 20, WIDTH - 20, HEIGHT - 20), 16, outline=SEAM, width=3)
    for place, card in enumerate(hand):
        turn = TURN * (place - (len(hand) - 1) / 2)
        turned = _with_shadow(card).rotate(-turn, Image.Resampling.BICUBIC, expand=True)
        x, y = WIDTH / 2 + ARM * sin(radians(turn)), MIDDLE_Y + ARM * (1 - cos(radians(turn)))
        picture.paste(turned, (round(x - turned.width / 2), round(y - turned.height / 2)), turned)
    file = BytesIO()
    picture.save(file, "JPEG", quality=85)
    return file.getvalue()
