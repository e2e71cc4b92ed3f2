from datetime import timedelta

from django.db import models
from django.utils import timezone

from rooms.models import Room

LISTING_LASTS = timedelta(seconds=50)


class Listing(models.Model):
    """A public table's entry in the lobby. It lapses unless a seated person's socket renews it."""

    room = models.OneToOneField(Room, primary_key=True, on_delete=models.CASCADE, related_name="listing")
    language = models.CharField(max_length=10)
    playing = models.BooleanField(default=False)
    until = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["until", "playing"], name="live_listings")]

    def __str__(self) -> str:
        return f"listing {self.pk}"

    @classmethod
    def live(cls) -> models.QuerySet["Listing"]:
        # With both ends given, SQLite knows to use the index.
        now = timezone.now()
        return cls.objects.filter(until__gt=now, until__lt=now + 2 * LISTING_LASTS)
