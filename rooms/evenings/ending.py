"""Ending an evening early, and deleting it."""

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.evenings import passen
from rooms.evenings.changes import changing_evening
from rooms.evenings.models import Evening, Passe
from rooms.models import Player
from rooms.scorebook.models import Result

_LACKS_RESULTS = Exists(Passe.objects.filter(evening=OuterRef("pk"), finished_at=None))
_HAS_RESULTS = Exists(Result.objects.filter(table__passe__evening=OuterRef("pk"), finished_at__isnull=False))
_WOULD_HAVE_STANDINGS = _HAS_RESULTS | (Q(venue=Evening.Venue.ONLINE) & _LACKS_RESULTS)


def _running() -> QuerySet[Evening]:
    """Returns the evenings that have a Passe to draw, or a hall's results to enter."""
    return Evening.objects.alias(drawn_count=Count("drawn")).filter(
        Q(drawn_count__lt=F("passen")) | (Q(venue=Evening.Venue.HALL) & _LACKS_RESULTS)
    )


def running_evenings_of(organiser: Player) -> list[Evening]:
    """Returns the running evenings that need the organiser, newest first, each with `can_be_ended`."""
    evenings = _running().filter(organiser=organiser, runs_itself=False).order_by("-used_at")
    return list(evenings.annotate(can_be_ended=_WOULD_HAVE_STANDINGS))


def can_be_ended(evening: Evening) -> bool:
    return _running().filter(_WOULD_HAVE_STANDINGS, pk=evening.pk).exists()


def end_evening(evening_id: int) -> None:
    """Makes the standings final as they are. Online, a Passe that is in play is played to its end."""
    with changing_evening(evening_id) as evening:
        if _running().filter(~_WOULD_HAVE_STANDINGS, pk=evening_id).exists():
            raise Refused(_("This evening has no result yet. You can delete it instead."))
        if not evening.online:
            while (newest := evening.drawn.last()) and not passen.has_result(newest):
                passen.detach(evening, newest)
            evening.drawn.filter(finished_at=None).update(finished_at=timezone.now())
        evening.passen = evening.drawn.count()
        evening.save(update_fields=["passen"])


def delete_evening(evening_id: int) -> None:
    """Deletes the names and points at once. `open_and_close_tables` later closes its up to 400 tables."""
    with changing_evening(evening_id) as evening:
        evening.roster.delete()
