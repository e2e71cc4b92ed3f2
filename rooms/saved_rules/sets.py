from django.db import transaction
from django.utils.translation import gettext as _

from engine.game import Json
from rooms.common.errors import Refused
from rooms.common.names import clean_name, same_name
from rooms.models import Player
from rooms.saved_rules.models import RuleSet

MOST_SETS = 10


def sets_of(player: Player | None) -> list[RuleSet]:
    return list(RuleSet.objects.filter(player=player)) if player else []


@transaction.atomic
def save_set(player: Player, typed_name: str, rules: Json) -> RuleSet:
    """Saves the rules under a name, replacing a set of the same name."""
    name = clean_name(typed_name)
    sets = sets_of(Player.objects.select_for_update().get(pk=player.pk))
    same = next((one for one in sets if same_name(one.name, name)), None)
    if same is None and len(sets) >= MOST_SETS:
        raise Refused(
            _("You can keep at most %(limit)d sets of rules. Delete one first.") % {"limit": MOST_SETS}
        )
    saved = RuleSet(pk=same.pk if same else None, player=player, name=name, rules=rules)
    saved.save()
    return saved
