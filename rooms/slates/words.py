"""What a slate calls its people and its mistakes."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.slates.standing import EntryMistake
from rooms.common.errors import Refused

# A browser that is offline refuses in the same words, which it gets under these names.
REFUSALS = {
    EntryMistake.MODE_NOT_PLAYED.name: gettext_lazy("These rules do not have what was chosen there."),
    EntryMistake.NO_WEIS.name: gettext_lazy("These rules have no Weis and no Stöck."),
    EntryMistake.WEIS_OF_BOTH.name: gettext_lazy(
        "Only the team with the best Weis writes Weis, and the other team has one."
    ),
    EntryMistake.SECOND_STOECK.name: gettext_lazy("Stöck is already written."),
    EntryMistake.STOECK_WITHOUT_TRUMP.name: gettext_lazy("There is no Stöck without a trump suit."),
    EntryMistake.WRONG_SUM.name: gettext_lazy("The card points have to add up to 157."),
    EntryMistake.ROW_PLAYED.name: gettext_lazy("That team has already played this row."),
    "NOT_ONE_TEAM": gettext_lazy("Type the card points of the team that chose the row, and only those."),
    "TOO_FEW_NUMBERS": gettext_lazy("Type all four predictions, and the points of at least three players."),
    "NO_BIDDERS": gettext_lazy("Tap the team that bid highest."),
    "NO_BID": gettext_lazy("Tap the number that was bid."),
    "NO_POINTS": gettext_lazy("Type the card points of one team."),
    "NOT_157": gettext_lazy("The card points add up to %(sum)d, not to 157."),
    "NOT_POINTS": gettext_lazy("“%(typed)s” is not a whole number from 0 to 157."),
    "NOT_A_NUMBER": gettext_lazy("“%(typed)s” is not a whole number from -%(limit)d to %(limit)d."),
    "ALL_EMPTY": gettext_lazy("Type the points in at least one field."),
    "NOT_WRITTEN_YET": gettext_lazy("These points are not written yet. Write them or clear them first."),
    "MATCH_OVER": gettext_lazy("The match is over."),
    "FULL": gettext_lazy("A slate holds at most %(limit)d entries."),
    "NOT_PLAYED_OUT": gettext_lazy(
        "With these points nobody reaches the target, so the deal has to be played out."
    ),
}


def seat_names(names: Sequence[str]) -> list[str]:
    return [name or _("Player %(number)d") % {"number": seat + 1} for seat, name in enumerate(names)]


def team_name(team: int) -> str:
    return _("Team %(number)d") % {"number": team + 1}


def side_names(names: Sequence[str], sides: Sequence[int]) -> list[str]:
    if len(set(sides)) == len(names):
        return seat_names(names)
    return [
        " & ".join(name for name, side in zip(names, sides, strict=True) if name and side == team)
        or team_name(team)
        for team in sorted(set(sides))
    ]


def refused(name: str, *, field: str | None = None, **values: object) -> Refused:
    return Refused(str(REFUSALS[name]) % values, field=field)
