from django.db import models

from rooms.models import Match


class Review(models.Model):
    """Hard's judgement of one deal, for all four seats."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, related_name="reviews", db_index=False)
    deal = models.PositiveIntegerField(help_text="Counted from 0.")
    decisions = models.JSONField(null=True, help_text="None until a worker has been through the deal.")
    losses = models.JSONField(
        null=True, help_text="The decisions by theme, so that a player's statistics need replay no match."
    )
    version = models.PositiveSmallIntegerField(db_default=0, help_text="An outdated review is made again.")
    asked_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["deal"]
        constraints = [models.UniqueConstraint(fields=["match", "deal"], name="one_review_of_a_deal")]

    def __str__(self) -> str:
        return f"review {self.pk}"
