"""Rosters, the people on them, their results, and the links that open them."""

from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar

from django.contrib.contenttypes.fields import GenericForeignKey, GenericRelation
from django.contrib.contenttypes.models import ContentType
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from rooms.common.names import name_key
from rooms.common.secret_links import LINK_KEY_LENGTH, new_link_key
from rooms.models import Match, Player

MAX_PERSON_NAME = MAX_RESIDENCE = 60


class BaseModel(models.Model):
    """Prints as its type and id, so that no name or key ends up in a log."""

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"


class Roster(BaseModel):
    """A list of people with their results: those of a group, an evening, a championship, or some slates."""

    class Kind(models.TextChoices):
        GROUP = "group"
        EVENING = "evening"
        SLATES = "slates"
        CHAMPIONSHIP = "series"

    kind = models.CharField(max_length=10, choices=Kind)
    version = models.PositiveIntegerField(default=0, help_text="Raised by every change.")
    link_generation = models.PositiveIntegerField(default=0, help_text="Older links let only members in.")

    def active_people(self) -> "models.QuerySet[Person]":
        return self.people.filter(status=Person.Status.ACTIVE)

    def person_of(self, player_id: int | None) -> "Person | None":
        """Returns who the player is on this roster, even if they have left or been removed."""
        return self.people.filter(memberships__player=player_id).first() if player_id else None

    def member(self, player_id: int | None) -> "Person | None":
        """Returns who the player is on this roster, if that person is active."""
        return self.active_people().filter(memberships__player=player_id).first() if player_id else None


class Link(BaseModel):
    """A secret key that opens its target in a role. See `links.py`."""

    class Role(models.TextChoices):
        JOIN = "join", "Join a group, or sign up for an evening and follow it"
        WATCH = "watch", "Watch a slate"
        WRITE = "write", "Write on a slate, or enter a table's total"
        ORGANISE = "organise", "Become an evening's organiser"
        SCORE = "score", "Enter and correct all of an evening's results"
        PERSONAL = "personal", "Be this person on another device"

    key = models.CharField(max_length=LINK_KEY_LENGTH, unique=True, default=new_link_key)
    role = models.CharField(max_length=10, choices=Role)
    generation = models.PositiveIntegerField(help_text="The roster's `link_generation` when it was made.")
    content_type = models.ForeignKey(ContentType, on_delete=models.CASCADE, db_index=False)
    object_id = models.BigIntegerField()
    target = GenericForeignKey()

    class Meta:
        # A target's first link in a role is the one to show. The others are renewed ones, or aliases.
        ordering = ["-generation", "pk"]
        indexes = [models.Index(fields=["content_type", "object_id"], name="links_of_a_target")]


class LinkTarget(BaseModel):
    """A model that links can lead to. Subclasses have a `roster`, and list their `roles`."""

    links = GenericRelation(Link)
    roster: Any
    roles: ClassVar[tuple[Link.Role, ...]]
    # `links.open_link` sets these, from the link that the visitor came by.
    used_key, used_generation = "", 0

    class Meta:
        abstract = True

    @cached_property
    def key(self) -> str:
        """The key for the first role. For a list, load it with `links.with_keys`."""
        return self.key_for(self.roles[0])

    def key_for(self, role: Link.Role) -> str:
        """Returns the key to show. If there is no link in that role, or it was revoked, it makes one."""
        link = self.links.filter(role=role).first()
        return str((link or self.links.create(role=role, generation=self.roster.link_generation)).key)

    @classmethod
    def key_query(cls, role: Link.Role | None = None, pk_field: str = "pk") -> models.Subquery:
        """Returns the key to show as a subquery. The outer query has the target's id in `pk_field`."""
        links = Link.objects.filter(
            content_type=ContentType.objects.get_for_model(cls),
            object_id=models.OuterRef(pk_field),
            role=role or cls.roles[0],
        )
        return models.Subquery(links.values("key")[:1])


class NameKeyField(models.TextField):  # type: ignore[type-arg]
    """Stores `name_key` of the row's name, so that an index finds a namesake."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        return name_key(model_instance.name)


class Person(LinkTarget):
    """A name on a roster. Someone without a phone has no `Membership`."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        WAITING = "waiting"
        LEFT = "left"
        REMOVED = "removed"
        GUEST = "guest", "Has played at a group's evening, and is no member"

    roles = (Link.Role.PERSONAL,)
    roster = models.ForeignKey(Roster, on_delete=models.CASCADE, related_name="people", db_index=False)
    name = models.CharField(max_length=MAX_PERSON_NAME, help_text="Empty once erased.")
    name_key = NameKeyField(default="")
    residence = models.CharField(max_length=MAX_RESIDENCE, default="")
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    pair = models.BigIntegerField(null=True, help_text="Shared by two fixed partners: the id of one of them.")
    waiting_since = models.DateTimeField(null=True, help_text="Orders an evening's waiting list.")
    fixed_table = models.PositiveSmallIntegerField(null=True, help_text="Where every draw seats them.")
    is_founder = models.BooleanField(default=False)
    asked_for_job_at = models.DateTimeField(null=True, help_text="Wants to take over from the founder.")
    answered_for = models.DateField(null=True, help_text="The day to which `comes` applies.")
    comes = models.BooleanField(default=False)
    merged_into = models.ForeignKey(
        "self", null=True, on_delete=models.SET_NULL, related_name="+", help_text="Until the results move."
    )

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["roster", "name_key"], name="people_by_name")]
        constraints = [
            models.UniqueConstraint(
                fields=["roster"], condition=models.Q(is_founder=True), name="sole_founder"
            )
        ]

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def can_be_claimed(self) -> bool:
        return bool(self.name) and self.status != self.Status.REMOVED

    @property
    def shown_name(self) -> str:
        if self.name:
            return self.name
        return (
            gettext("Name deleted") if self.roster.kind == Roster.Kind.EVENING else gettext("Former player")
        )


class Membership(BaseModel):
    """Ties a player to a person on a roster. A guest with two devices is two players. See `claims.py`."""

    roster = models.ForeignKey(Roster, on_delete=models.CASCADE, related_name="memberships")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="roster_memberships")
    person = models.ForeignKey(
        Person, null=True, on_delete=models.CASCADE, related_name="memberships", help_text="Who they play as."
    )
    claim = models.ForeignKey(
        Person, null=True, on_delete=models.SET_NULL, related_name="claims", help_text="Not confirmed yet."
    )
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["roster", "player"], name="one_person_for_a_player")]


class Result(LinkTarget):
    """One match at one table: who played, and what they scored. It outlives its match or slate."""

    class Source(models.TextChoices):
        MATCH = "match"
        SLATE = "slate"
        TYPED = "typed"

    roles = (Link.Role.WRITE,)
    roster = models.ForeignKey(Roster, on_delete=models.CASCADE, related_name="results", db_index=False)
    game = models.CharField(max_length=20)
    source = models.CharField(max_length=10, choices=Source)
    match = models.OneToOneField(Match, null=True, on_delete=models.SET_NULL, related_name="+")
    finished_at = models.DateTimeField(null=True, help_text="Until then no ranking reads its lines.")
    first_finished_at = models.DateTimeField(null=True, help_text="A correction leaves it as it is.")
    reopened = models.BooleanField(default=False, help_text="An undo has taken the finish off its slate.")
    counts = models.BooleanField(default=True, help_text="Whether it is part of a group's tally.")

    class Meta:
        indexes = [models.Index(fields=["roster", "finished_at"], name="results_of_a_roster")]

    @property
    def sides(self) -> "list[list[Line]]":
        """The lines, grouped by side. Prefetch `lines` for a list of results."""
        lines = sorted(self.lines.all(), key=lambda line: (line.side, line.seat))
        return [list(side) for _, side in groupby(lines, key=lambda line: line.side)]


class Line(BaseModel):
    """What one seat scored in a result."""

    result = models.ForeignKey(Result, on_delete=models.CASCADE, related_name="lines", db_index=False)
    person = models.ForeignKey(
        Person, null=True, on_delete=models.SET_NULL, related_name="lines", help_text="Null for a stand-in."
    )
    seat = models.PositiveSmallIntegerField(help_text="From 0, in the order of play.")
    side = models.PositiveSmallIntegerField()
    points = models.DecimalField(max_digits=11, decimal_places=2, null=True, help_text="Null until known.")
    won = models.BooleanField(default=False)
    strokes = models.PositiveSmallIntegerField(default=0)
    all_tricks = models.PositiveSmallIntegerField(default=0, help_text="How many Matches the side made.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["result", "seat"], name="one_line_for_a_seat"),
            models.UniqueConstraint(fields=["result", "person"], name="one_seat_for_a_person"),
        ]


class Correction(BaseModel):
    """Records that someone changed a result after it was finished."""

    result = models.ForeignKey(Result, on_delete=models.CASCADE, related_name="corrections")
    person = models.ForeignKey(
        Person,
        null=True,
        on_delete=models.SET_NULL,
        related_name="corrections",
        help_text="Null if unlisted.",
    )
    at = models.DateTimeField(default=timezone.now)
    score_before = models.JSONField(help_text="By side, before this person's first change.")

    class Meta:
        ordering = ["pk"]
