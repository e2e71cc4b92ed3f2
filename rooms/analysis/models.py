from django.db import models


class Analysis(models.Model):
    """A cached appraisal. It names no player, and holds the position only as a hash."""

    key = models.CharField(max_length=64, primary_key=True)
    appraisal = models.JSONField(null=True)
    rounds = models.PositiveSmallIntegerField(default=0)
    final = models.BooleanField(default=False)
    asked_at = models.DateTimeField(null=True, db_index=True, help_text="When a worker was last asked.")

    class Meta:
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return self.key
