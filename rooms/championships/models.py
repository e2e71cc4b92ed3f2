"""A championship, its evenings, and who of its people each entrant is.

The people are on the championship's roster, which for a season is the group's. Each evening keeps a roster
of its own, so a walk-in becomes no member, and merging two people changes no evening.
"""

from datetime import date

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from rooms.evenings.models import MAX_TITLE, Evening
from rooms.groups.seasons import Season
from rooms.scorebook.models import BaseModel, Link, LinkTarget, Person, Roster


class Championship(LinkTarget):
    roles = (Link.Role.JOIN,)
    roster = models.ForeignKey(Roster, on_delete=models.CASCADE, related_name="championships")
    season = models.PositiveSmallIntegerField(null=True, help_text="The year in which a group's begins.")
    title = models.CharField(max_length=MAX_TITLE, default="")
    counting = models.PositiveSmallIntegerField(null=True, help_text="Everyone's best N. Null for all.")
    by_rank = models.BooleanField(default=False, help_text="Adds up ranks, not points.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["roster", "season"], name="one_for_a_season")]

    def get_absolute_url(self) -> str:
        return reverse("championship", args=[self.key])

    @property
    def shown_title(self) -> str:
        if self.title or self.season is None:
            return self.title or gettext("Championship")
        group = self.roster.group
        return f"{group.name} {Season(self.season, group.season_month).label}"


class ChampionshipEvening(BaseModel):
    championship = models.ForeignKey(Championship, on_delete=models.CASCADE, related_name="evenings")
    evening = models.OneToOneField(Evening, on_delete=models.CASCADE, related_name="in_championship")
    form_token = models.UUIDField(null=True, unique=True, help_text="Of its form, which may be sent twice.")
    link_generation = models.PositiveIntegerField(help_text="Of the link that the evening's page may show.")
    version = models.PositiveIntegerField(null=True, help_text="Of the evening's roster, when last copied.")
    counts = models.BooleanField(default=False, help_text="It is finished, and nothing is held back.")

    class Meta:
        ordering = ["pk"]

    @property
    def day(self) -> date:
        return timezone.localdate(self.evening.starts_at or self.evening.created_at)

    @property
    def is_stale(self) -> bool:
        return self.version != self.evening.roster.version


class Appearance(BaseModel):
    """Says which person an entrant is, with a copy of their result. `copying.py` keeps that up to date."""

    evening = models.ForeignKey(ChampionshipEvening, on_delete=models.CASCADE, related_name="appearances")
    entrant = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="appearance")
    person = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="appearances")
    name_key = models.TextField(help_text="The entrant's, to notice a new name and to know a spelling again.")
    takes_part = models.BooleanField(help_text="Is present, or has played.")
    hundredths = models.IntegerField(null=True, help_text="The total times 100, if the evening counts.")
    rank = models.PositiveSmallIntegerField(null=True)


class DifferentPeople(BaseModel):
    """The organiser's answer that two similar names are two people."""

    one = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="+")
    other = models.ForeignKey(Person, on_delete=models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="one_answer_for_two_people")]


def championship_shown_by(evening: Evening) -> Championship | None:
    """Returns the evening's championship, with the key that the evening's page may show."""
    # Not the newest link: whoever a group has removed still knows its old evenings.
    own = Championship.objects.filter(
        evenings__evening=evening, links__generation=models.F("evenings__link_generation")
    )
    championship = own.annotate(own_key=models.F("links__key")).first()
    if championship:
        championship.key = championship.own_key
    return championship
