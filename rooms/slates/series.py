"""The matches that follow one another at a table."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from engine.game import Json
from rooms.common.errors import Refused
from rooms.common.secret_links import new_link_key
from rooms.realtime.watching import announce_change
from rooms.slates.api import slate_followed
from rooms.slates.models import Slate

MOST_MATCHES = 100


def series_of(slate: Slate) -> QuerySet[Slate]:
    return Slate.objects.filter(series=slate.series).defer("entries", "applied").order_by("number")


@transaction.atomic
def next_match(
    slate_id: int, game: str = "", rules: Json | None = None, names: Sequence[str] = (), *, key: str = ""
) -> Slate:
    """Opens it, like this one in all that is not given. Where it is already open, it returns the newest."""
    previous = Slate.objects.select_for_update().get(pk=slate_id)
    if later := series_of(previous).filter(number__gt=previous.number).last():
        return later
    if previous.number >= MOST_MATCHES:
        reason = _("At most %(limit)d matches can follow one another. Please open a new slate.")
        raise Refused(reason % {"limit": MOST_MATCHES})
    slate = Slate.objects.create(
        key=key or new_link_key(),
        maker_id=previous.maker_id,
        series=previous.series,
        number=previous.number + 1,
        game=game or previous.game,
        rules=rules or previous.rules,
        names=list(names) if names and not previous.names_fixed else previous.names,
        names_fixed=previous.names_fixed,
        first_chooser=previous.standing().chooser,
        back_url=previous.back_url,
        back_title=previous.back_title,
    )
    slate_followed.send(Slate, previous=previous, slate=slate)
    announce_change(slate.topic)
    return slate


@transaction.atomic
def delete_series(slate: Slate) -> None:
    """All its matches go, since each has a copy of the names."""
    Slate.objects.filter(series=slate.series).delete()
    announce_change(slate.topic)
