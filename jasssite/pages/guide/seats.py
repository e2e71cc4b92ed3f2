"""Names for the seats in the examples, in playing order. The reader has seat 0."""

from django.utils.translation import pgettext_lazy

_YOU = pgettext_lazy("guide", "You")
_RIGHT = pgettext_lazy("guide", "Right")
_LEFT = pgettext_lazy("guide", "Left")
_OPPOSITE = pgettext_lazy("guide", "Across")

WITH_A_PARTNER = (_YOU, _RIGHT, pgettext_lazy("guide", "Partner"), _LEFT)
FOUR_ALONE = (_YOU, _RIGHT, _OPPOSITE, _LEFT)
THREE = (_YOU, _RIGHT, _LEFT)
TWO = (_YOU, pgettext_lazy("guide", "Opponent"))
CLOCKWISE = (_YOU, _LEFT, _OPPOSITE, _RIGHT)
