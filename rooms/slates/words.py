"""What a slate calls its people and its mistakes."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from engine.slates.standing import Mistake, Miswritten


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


def mistake_in_words(error: Miswritten) -> str:
    reason = {
        Mistake.MODE_NOT_PLAYED: _("These rules do not have what was chosen there."),
        Mistake.NO_WEIS: _("These rules have no Weis and no Stöck."),
        Mistake.WEIS_OF_BOTH: _("Only the team with the best Weis writes Weis, and the other team has one."),
        Mistake.SECOND_STOECK: _("Stöck is already written."),
        Mistake.STOECK_WITHOUT_TRUMP: _("There is no Stöck without a trump suit."),
        Mistake.WRONG_SUM: _("The card points have to add up to 157."),
        Mistake.ROW_PLAYED: _("That team has already played this row."),
    }[error.mistake]
    return _("Deal %(number)d: %(what)s") % {"number": error.deal + 1, "what": reason}
