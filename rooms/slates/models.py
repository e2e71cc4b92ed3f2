"""A slate stores its rules and entries. Who plays, and the score so far, are in its result."""

import uuid
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.slates import count_slate
from engine.slates.standing import SlateStanding
from rooms.models import Player
from rooms.scorebook.models import Line, Link, LinkTarget, Result, Roster

IN_PLAY = models.Q(result__finished_at=None) | models.Q(result__reopened=True)


class Slate(LinkTarget):
    """One match. The next one at the same table is another slate of the same series and roster."""

    roles = (Link.Role.WRITE, Link.Role.WATCH)
    roster = models.ForeignKey(Roster, on_delete=models.CASCADE, related_name="slates")
    result = models.OneToOneField(Result, on_delete=models.CASCADE, related_name="slate")
    maker = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="slates")
    series = models.UUIDField(default=uuid.uuid4)
    number = models.PositiveSmallIntegerField(default=1, help_text="The match's place in its series.")
    game = models.CharField(max_length=20)
    rules = models.JSONField(help_text="As a record states them.")
    first_chooser = models.PositiveSmallIntegerField(default=0)
    entries = models.JSONField(default=list, help_text="In the order of play. See `entries.SlateEntry`.")
    # Any game's `SlateGame.prediction_fields`, so also Sidi Barrani's bid.
    predictions = models.JSONField(default=list, help_text="By seat, for Differenzler's deal in play.")
    handed_in = models.JSONField(default=list, help_text="The totals that it last gave its evening.")
    applied = models.JSONField(default=list, help_text="The ids of the latest operations.")
    version = models.PositiveIntegerField(default=0, help_text="Raised by every change.")
    set_up_in = models.PositiveIntegerField(default=0, help_text="The version that last set rules and names.")
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "number"], name="one_next_match")]

    def get_absolute_url(self) -> str:
        return reverse("slate", args=[self.key])

    @cached_property
    def view_key(self) -> str:
        return self.key_for(Link.Role.WATCH)

    @property
    def view_url(self) -> str:
        return reverse("slate-view", args=[self.view_key])

    @property
    def has_owner(self) -> bool:
        """Whether its roster is a group's or an evening's, which decides the names and keeps the result."""
        return self.roster.kind != Roster.Kind.SLATES

    @cached_property
    def names(self) -> list[str]:
        """The names by seat, with an empty one where nobody is named."""
        if not self.pk:
            return [""] * len(self.standing().sides)
        lines = Line.objects.filter(result=self.result_id).order_by("seat")
        return [name or "" for name in lines.values_list("person__name", flat=True)]

    def standing(self) -> SlateStanding:
        facts = [entry["facts"] for entry in self.entries]
        return count_slate(self.game, self.rules, facts, self.first_chooser)
