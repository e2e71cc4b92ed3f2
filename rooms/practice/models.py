from django.db import models

from rooms.models import Match


class Practice(models.Model):
    """The place at which a practice match branches off. Up to there its log is a copy of the origin's."""

    match = models.OneToOneField(Match, primary_key=True, on_delete=models.CASCADE, related_name="practice")
    origin = models.ForeignKey(Match, null=True, on_delete=models.SET_NULL, related_name="+")
    deal = models.PositiveIntegerField(help_text="Counted from 0.")
    step = models.PositiveSmallIntegerField(help_text="The number of that deal's actions that were copied.")
    seat = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"practice {self.pk}"
