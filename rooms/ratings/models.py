"""Rated deals are what is known. A `Rating` and its weeks are only their sum, and can be worked out anew."""

from django.db import models
from django.utils import timezone

from rooms.models import Match, Player, Room


class Rating(models.Model):
    """A player has one from their first deal that counted."""

    player = models.OneToOneField(Player, on_delete=models.CASCADE, related_name="rating")
    shown = models.IntegerField(help_text="The number that people see.")
    provisional = models.BooleanField(default=True)
    rated_at = models.DateTimeField(default=timezone.now, help_text="When the last rated deal ended.")
    deals = models.PositiveIntegerField(default=0)
    mean = models.FloatField(default=0)
    variance = models.FloatField(default=0)

    class Meta:
        indexes = [models.Index(fields=["provisional", "-shown"], name="best_ratings")]

    def __str__(self) -> str:
        return f"rating {self.pk}"


class WeeklyRating(models.Model):
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="weekly_ratings")
    week = models.DateField(help_text="Its Monday, in Zurich.")
    deals = models.PositiveIntegerField(default=0)
    gain = models.IntegerField(default=0, help_text="By how much the shown rating has risen in the week.")
    shown = models.IntegerField(default=0, help_text="The rating after the week's last deal.")
    provisional = models.BooleanField(default=True, help_text="Whether the rating still was, by then.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "week"], name="one_rating_in_a_week")]
        indexes = [
            models.Index(fields=["week", "-gain"], name="best_gains_of_a_week"),
            models.Index(fields=["week", "-shown"], name="best_ratings_of_a_week"),
        ]

    def __str__(self) -> str:
        return f"week of {self.week}"


class RatingLock(models.Model):
    """One row, which is locked so that deals are rated one at a time."""

    def __str__(self) -> str:
        return "the rating lock"

    @classmethod
    def take(cls) -> None:
        cls.objects.select_for_update().get_or_create(pk=1)


class RatedMatch(models.Model):
    """Marks a match as rated, from its start."""

    match = models.OneToOneField(Match, primary_key=True, on_delete=models.CASCADE, related_name="rated")
    closed = models.BooleanField(default=False, db_index=True, help_text="Nobody can stay away any more.")

    def __str__(self) -> str:
        return f"rated match {self.pk}"


class RatedDeal(models.Model):
    """A deal that was played out, or one person's forfeit. A worker fills in all that may be null."""

    match = models.ForeignKey(RatedMatch, on_delete=models.CASCADE, related_name="deals", db_index=False)
    steps = models.PositiveIntegerField(help_text="How many the match had by then.")
    forfeited_by = models.PositiveSmallIntegerField(
        default=0, help_text="The `person` of the participant who left; 0 for a deal that was played out."
    )
    at = models.DateTimeField()
    position = models.BigIntegerField(null=True, unique=True, help_text="In the order of rating.")
    par = models.JSONField(null=True)
    par_version = models.PositiveSmallIntegerField(null=True)
    gain = models.FloatField(null=True, help_text="By how much team 0 beat the par, in rating points.")
    lead = models.IntegerField(null=True, help_text="What team 0 wrote on the slate, less what team 1 did.")
    play = models.FloatField(null=True, help_text="The gain in the slate's points.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "steps", "forfeited_by"], name="one_rating_of_a_deal")
        ]

    def __str__(self) -> str:
        return f"rated deal {self.pk}"


class Stake(models.TextChoices):
    """What a deal can do to the rating of whoever has a seat."""

    FULL = "full"
    COMPUTER = "computer", "Nothing: a computer's rating is fixed"
    BYSTANDER = "bystander", "Nothing: the deal was not theirs, or the forfeit"
    SAME_NETWORK = "network", "Nothing: someone else at the table is on their network"
    HELPED = "helped", "Only a loss: a stand-in played, or a second browser came in, during the deal"
    SAME_COMPANY = "company", "Only a loss: they have gained all that one can in this company"
    FORFEIT = "forfeit", "Only a loss: they left"


class RatedSeat(models.Model):
    deal = models.ForeignKey(RatedDeal, on_delete=models.CASCADE, related_name="seats", db_index=False)
    seat = models.PositiveSmallIntegerField()
    rating = models.ForeignKey(Rating, null=True, on_delete=models.SET_NULL, related_name="seats")
    level = models.CharField(max_length=10, default="", help_text="Of the computer; empty for a person.")
    stake = models.CharField(max_length=10, choices=Stake)
    with_newcomers = models.BooleanField(default=False, help_text="Another person here was provisional.")
    # Once a rating is deleted these two stand in for it, so that nobody else's changes.
    mean = models.FloatField(help_text="Of the skill before the deal.")
    variance = models.FloatField()
    change = models.IntegerField(default=0, help_text="Of the shown rating.")
    shown = models.IntegerField(default=0, help_text="The rating after the deal.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "seat"], name="one_rating_of_a_seat")]

    def __str__(self) -> str:
        return f"seat {self.seat}"


class Connection(models.Model):
    """Where a player has reached a rated table from."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="+")
    key = models.CharField(max_length=32, help_text="A hash of the network or device, for this room only.")
    at = models.DateTimeField(default=timezone.now, db_index=True)
    merged_at = models.DateTimeField(null=True, help_text="When a guest logged in to a rated account here.")

    def __str__(self) -> str:
        return f"connection {self.pk}"
