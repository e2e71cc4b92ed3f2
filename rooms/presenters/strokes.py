"""Describes the Striche that each team has earned."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.games.schieber.strokes import STROKES, Earned, Feat


def in_words(earned: Sequence[Earned], teams: Sequence[int], names: Sequence[str]) -> Iterator[str]:
    """Yields a line for each team that has any, such as "We: 3 strokes (Berg 1, Win 2)"."""
    for team, name in zip(teams, names, strict=True):
        feats = [feat for earner, feat in earned if earner == team]
        if counts := {feat: STROKES[feat] * feats.count(feat) for feat in feats}:
            why = ", ".join(f"{_name_of(feat)} {count}" for feat, count in counts.items())
            line = _("Strokes, %(team)s: %(count)d (%(why)s)")
            yield line % {"team": name, "count": sum(counts.values()), "why": why}


def _name_of(feat: Feat) -> str:
    return {
        Feat.BERG: pgettext("strokes", "Berg"),
        Feat.MATCH: pgettext("strokes", "Match"),
        Feat.KONTERMATCH: pgettext("strokes", "Kontermatch"),
        Feat.WIN: pgettext("strokes", "Win"),
        Feat.SCHNEIDER: pgettext("strokes", "Schneider"),
    }[feat]
