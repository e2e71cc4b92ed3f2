"""Choosing a slate's game, rules and names."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from engine.slates import COUNTERS, count_slate
from rooms.common.errors import Refused
from rooms.common.form_refusals import about_field
from rooms.common.names import clean_name, clean_text
from rooms.slates import operations
from rooms.slates.changes import change_slate
from rooms.slates.commands import stamp_in
from rooms.slates.forms import RulesForm
from rooms.slates.links import Access
from rooms.slates.models import Slate
from rooms.slates.series import next_match
from rooms.slates.typed import out_of_date


def apply_set_up(access: Access, form: RulesForm, typed: Mapping[str, str]) -> Slate:
    """Saves the form, and returns the slate to go on with.

    Another game is for the next match, so that no entry is lost. So are other rules once an owner has counted
    the result.
    """
    if not form.is_valid():
        raise Refused(form.first_error, field=next(iter(form.errors)))
    slate, stamp = access.slate, stamp_in(typed, access.player_id)
    game, rules, names = form.game_name, form.rules, names_in(typed, len(slate.names))
    if len(count_slate(game, rules, ()).sides) != len(names):
        raise out_of_date()
    full_rules = COUNTERS[game].full_rules
    is_settled = slate.has_owner and slate.result.finished_at is not None
    if is_settled and game == slate.game and full_rules(rules) == full_rules(slate.rules):
        return slate
    if is_settled or (game != slate.game and slate.entries):
        slate = next_match(slate, game, rules)
        if slate.entries:
            raise Refused(_("The next match has already begun. Please change the rules there."))
        stamp = stamp._replace(seen=slate.version)
    return change_slate(slate.pk, stamp, operations.set_up, game, rules, names)


def names_in(form: Mapping[str, str], seats: int) -> list[str]:
    """Returns the typed names by seat. One may be left empty."""
    names = []
    for field in (f"name-{seat}" for seat in range(seats)):
        with about_field(field):
            names.append(clean_text(form.get(field, "")) and clean_name(form[field]))
    return names
