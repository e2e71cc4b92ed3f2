from django.db import models

from rooms.models import new_seed


class Day(models.Model):
    date = models.DateField(primary_key=True)
    seed = models.CharField(max_length=64, default=new_seed)
    hard = models.JSONField(null=True, help_text="The points that Hard made in each deal.")
    asked_at = models.DateTimeField(null=True, help_text="When a worker was last asked for those.")

    def __str__(self) -> str:
        return str(self.date)
