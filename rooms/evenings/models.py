"""What an evening stores besides its roster: its options and its draws. Standings are worked out."""

from datetime import time

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from engine.games.schieber.rules import SEATS, TEAMS
from engine.play import DEAL_POINTS
from rooms.models import Match, Player, new_seed
from rooms.scorebook.models import BaseModel, Link, LinkTarget, Person, Result, Roster

MAX_TITLE = MAX_PLACE = MAX_REASON = 60
MAX_NOTE = 1000


class Evening(LinkTarget):
    """A tournament of a few Passen. Its entrants are its roster's people, and the active ones are drawn."""

    class Venue(models.TextChoices):
        HALL = "hall"
        ONLINE = "online"

    class Game(models.TextChoices):
        SCHIEBER = "schieber"
        DIFFERENZLER = "differenzler"

    roles = (Link.Role.JOIN, Link.Role.ORGANISE, Link.Role.SCORE)
    roster = models.OneToOneField(Roster, on_delete=models.CASCADE, related_name="evening")
    organiser = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    title = models.CharField(max_length=MAX_TITLE, default="")
    venue = models.CharField(max_length=6, choices=Venue, default=Venue.HALL)
    starts_at = models.DateTimeField(null=True, db_index=True, help_text="Midnight if only the day is known.")
    place = models.CharField(max_length=MAX_PLACE, default="")
    note = models.CharField(max_length=MAX_NOTE, default="")
    runs_itself = models.BooleanField(default=False, help_text="Online, it is drawn with no organiser.")
    public = models.BooleanField(default=False, help_text="Announced to strangers.")
    game = models.CharField(max_length=20, choices=Game, default=Game.SCHIEBER)
    passen = models.PositiveSmallIntegerField(default=4)
    deals = models.PositiveSmallIntegerField(default=12, help_text="In each Passe.")
    fixed_partners = models.BooleanField(default=False, help_text="Partnerschieber, not Einzelschieber.")
    drop_worst = models.BooleanField(default=False, help_text="Everyone's worst Passe does not count.")
    match_bonus = models.PositiveSmallIntegerField(default=0, help_text="For all nine tricks, in a hall.")
    sit_out_credit = models.PositiveSmallIntegerField(null=True, help_text="Null for the player's own mean.")
    entry_limit = models.PositiveSmallIntegerField(null=True, help_text="Any more go on the waiting list.")
    hold_back = models.BooleanField(default=False, help_text="The last standings wait for the Rangverlesen.")
    revealed_from = models.PositiveSmallIntegerField(null=True, help_text="The best rank read out so far.")
    same_deals = models.BooleanField(default=False, help_text="Online, all tables get the same cards.")
    turn_seconds = models.PositiveSmallIntegerField(default=30, help_text="The turn clock, online.")
    sign_up_open = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now, db_index=True, help_text="Of the last change.")

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.key])

    @property
    def online(self) -> bool:
        return self.venue == self.Venue.ONLINE

    @property
    def lowest_wins(self) -> bool:
        return self.game == self.Game.DIFFERENZLER

    @property
    def sides(self) -> tuple[int, ...]:
        """The side of each seat at a table."""
        return tuple(range(SEATS)) if self.game == self.Game.DIFFERENZLER else TEAMS

    @property
    def needs_every_total(self) -> bool:
        """False if one team's total follows from the other's."""
        return self.lowest_wins or self.match_bonus > 0

    @property
    def starts_at_time(self) -> time | None:
        """The local time of day, if one was given."""
        local = timezone.localtime(self.starts_at).time() if self.starts_at else time.min
        return None if local == time.min else local

    @property
    def points_in_a_passe(self) -> int:
        return DEAL_POINTS * self.deals

    @property
    def shown_title(self) -> str:
        return self.title or gettext("Jass evening")


class Passe(BaseModel):
    evening = models.ForeignKey(
        Evening,
        null=True,
        on_delete=models.SET_NULL,
        related_name="drawn",
        help_text="None while its tables are being closed, after which the Passe is deleted.",
    )
    withdrawn = models.BooleanField(default=False, help_text="Taken back: no match stays.")
    ahead = models.BooleanField(default=False, help_text="Drawn before the previous Passe was played.")
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    seed = models.CharField(max_length=64, default=new_seed, help_text="Secret: online deals come from it.")
    drawn_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, help_text="When the last table had its result.")
    sitting_out = models.ManyToManyField(Person, related_name="sat_out")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["evening", "number"], name="one_draw_of_a_passe")]


class EveningTable(BaseModel):
    """A table in a Passe. Its result says who sits there. It outlives that until its room is closed."""

    passe = models.ForeignKey(Passe, on_delete=models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    result = models.OneToOneField(Result, null=True, on_delete=models.SET_NULL, related_name="table")
    match = models.OneToOneField(Match, null=True, on_delete=models.SET_NULL, related_name="evening_table")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["passe", "number"], name="one_table_of_a_number")]


class Adjustment(BaseModel):
    """A penalty or bonus that the organiser gives an entrant."""

    person = models.OneToOneField(Person, on_delete=models.CASCADE, related_name="adjustment")
    points = models.SmallIntegerField(help_text="Added to the total.")
    reason = models.CharField(max_length=MAX_REASON, default="")
