from django.db import models

import rooms.admission.models  # noqa: F401  (registers the other models of this app)
from rooms.common.secret_links import LINK_KEY_LENGTH
from rooms.models import Player
from rooms.quickmatch.games import COMMON


class Ticket(models.Model):
    """A player's place in the queue, however many tabs they have open."""

    player = models.OneToOneField(Player, on_delete=models.CASCADE, related_name="ticket")
    since = models.DateTimeField()
    seen_at = models.DateTimeField(db_index=True, help_text="When the browser last answered.")
    patient = models.BooleanField(default=False, help_text="Would rather wait than start with computers.")
    rated = models.BooleanField(default=False, db_default=False, help_text="Agrees to a rated match.")
    games = models.CharField(
        max_length=100, default=COMMON, db_default=COMMON, help_text="With spaces, the favourite first."
    )
    pair = models.CharField(
        max_length=LINK_KEY_LENGTH,
        default="",
        db_default="",
        help_text="Shared by two who queue as partners.",
    )

    class Meta:
        ordering = ["since", "pk"]

    def __str__(self) -> str:
        return f"ticket {self.pk}"
