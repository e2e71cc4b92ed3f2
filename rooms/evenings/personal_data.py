"""How evenings are merged, exported, erased and let expire."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, Q
from django.db.models.functions import Coalesce
from django.db.models.lookups import Exact

from rooms.core.relations import Relation, Rows, move
from rooms.evenings.entrants import never_drawn
from rooms.evenings.models import Adjustment, Evening, Passe
from rooms.evenings.reseating import follow_the_list
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.claims import drop_claims
from rooms.scorebook.models import Membership, Person, Result, Roster
from rooms.scorebook.people import erase_people

KEPT = timedelta(days=400)
PUBLIC_DRAFT_KEPT = timedelta(hours=3)
PRIVACY_NOTE = "rooms/evenings/privacy.html"


def _move_evenings(rows: Rows, field: str = "organiser", owner_id: int | None = None) -> None:
    """Gives the evenings to the owner, or to nobody. The standings stay, and the organiser's link works."""
    with changing_rosters(pk__in=rows.values("roster")):
        rows.update(**{field: owner_id})


def _move_names(rows: Rows, field: str, owner_id: int) -> None:
    """Moves the guest's names. Where the owner is on the same list already, the guest's becomes free."""
    with changing_rosters(pk__in=rows.values("roster")):
        rows.filter(roster__memberships__player=owner_id).delete()
        move(rows, field, owner_id)


def _erase_names(rows: Rows) -> None:
    """Erases the player's names. Their points stay, since those are part of the others' results."""
    with changing_rosters(pk__in=rows.values("roster")) as rosters:
        # Anyone can claim a listed name, so that must not be a way to strike it from the list.
        drop_claims(rows)
        erase_entrants(list(rows.values_list("person", flat=True)), rosters)


def erase_entrants(person_ids: list[int], rosters: list[Roster]) -> None:
    """Erases these entrants of the locked rosters, and gives their places to those who wait."""
    erased = erase_people(person_ids)
    Adjustment.objects.filter(person__in=erased).update(reason="")
    never_drawn(erased).delete()
    someone_waits = Exists(Person.objects.filter(roster=OuterRef("roster"), status=Person.Status.WAITING))
    drawn_ahead = Exists(Passe.objects.filter(evening=OuterRef("pk"), ahead=True, finished_at=None))
    for evening in Evening.objects.filter(someone_waits | drawn_ahead, roster__in=rosters):
        follow_the_list(evening)


def _sign_up_columns() -> dict[str, Any]:
    return {
        "event_title": F("roster__evening__title"),
        "event_key": Evening.key_query(pk_field="roster__evening"),
        "event_created_at": F("roster__evening__created_at"),
        "name": Coalesce("person__name", "claim__name"),
        "residence": Coalesce("person__residence", "claim__residence"),
        "present": Exact(Coalesce("person__status", "claim__status"), Person.Status.ACTIVE.value),
        **{
            name: Coalesce(f"person__{field}", f"claim__{field}")
            for name, field in (
                ("waiting_since", "waiting_since"),
                ("fixed_table", "fixed_table"),
                ("penalty_or_bonus", "adjustment__points"),
                ("penalty_or_bonus_note", "adjustment__reason"),
            )
        },
    }


RELATIONS = [
    Relation(
        "events.Evening",
        "organiser",
        _move_evenings,
        _move_evenings,
        "organised_evenings",
        ("title", "starts_at", "place", "note", "venue", "game", "passen", "deals", "created_at", "used_at"),
        lambda: {"key": Evening.key_query()},
    ),
    Relation(
        "scorebook.Membership",
        "player",
        _move_names,
        _erase_names,
        "evenings",
        computed=_sign_up_columns,
        only=Q(roster__kind=Roster.Kind.EVENING),
    ),
]


def expired(now: datetime) -> dict[str, Rows]:
    """Returns old evenings, and drafts with no organiser. Their contents go first, to keep batches small."""
    abandoned_draft = (
        Q(organiser=None)
        & ~Q(public=True, starts_at__gt=now - PUBLIC_DRAFT_KEPT)
        & ~Exists(Passe.objects.filter(evening=OuterRef("pk")))
        & ~Exists(Membership.objects.filter(roster=OuterRef("roster")))
    )
    rosters = Evening.objects.filter(
        Q(used_at__lt=now - KEPT, in_championship=None) | abandoned_draft
    ).values("roster")
    return {
        "evenings' results": Result.objects.filter(roster__in=rosters),
        "entrants": Person.objects.filter(roster__in=rosters),
        "evenings": Roster.objects.filter(pk__in=rosters),
    }
