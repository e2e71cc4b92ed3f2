"""Where an entrant is expected."""

from django.db.models import QuerySet

from rooms.events.models import Place


def places_in_play() -> QuerySet[Place]:
    return Place.objects.filter(table__match__isnull=False, table__match__finished_at=None).select_related(
        "entrant", "table__match__played_in"
    )
