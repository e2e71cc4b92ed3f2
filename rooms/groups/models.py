"""What a group stores besides its roster: its table, rules and date."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from rooms.groups.limits import MAX_GROUP_NAME, MAX_PLACE
from rooms.groups.rhythm import Rhythm
from rooms.models import Room
from rooms.scorebook.models import BaseModel, Link, LinkTarget, Membership, Roster


class Group(LinkTarget):
    roles = (Link.Role.JOIN,)
    roster = models.OneToOneField(Roster, on_delete=models.CASCADE, related_name="group")
    name = models.CharField(max_length=MAX_GROUP_NAME)
    room = models.OneToOneField(Room, on_delete=models.PROTECT, related_name="group")
    game = models.CharField(max_length=20)
    rules = models.JSONField()
    season_month = models.PositiveSmallIntegerField(default=1, help_text="In which each season begins.")
    meets_at = models.DateTimeField(null=True, help_text="The first date; later ones are worked out.")
    every_weeks = models.PositiveSmallIntegerField(default=0, help_text="0 for a single date.")
    week_of_month = models.SmallIntegerField(default=0, help_text="Of a monthly date: 1 to 4, or -1.")
    first_month = models.PositiveSmallIntegerField(default=1, help_text="In which a date repeats.")
    last_month = models.PositiveSmallIntegerField(default=12)
    place = models.CharField(max_length=MAX_PLACE, default="")
    calendar_uid = models.UUIDField(default=uuid.uuid4)
    calendar_revision = models.PositiveIntegerField(default=0)
    used_at = models.DateTimeField(default=timezone.now, db_index=True)
    table_used_at = models.DateTimeField(default=timezone.now)

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.key])

    @property
    def rhythm(self) -> Rhythm:
        return Rhythm(self.every_weeks, self.week_of_month, self.first_month, self.last_month)


class TableVisit(BaseModel):
    """An open socket at the group's table. It lapses by itself, in case its process dies."""

    membership = models.ForeignKey(Membership, on_delete=models.CASCADE, related_name="table_visits")
    socket = models.UUIDField(unique=True)
    until = models.DateTimeField()
