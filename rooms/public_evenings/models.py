from datetime import datetime, timedelta

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rooms.evenings.limits import MOST_PASSEN
from rooms.evenings.models import Evening


class RegularHour(models.Model):
    """When a public evening begins, every day or every week, by the clock in the site's time zone."""

    weekday = models.PositiveSmallIntegerField(
        _("Day"), null=True, blank=True, choices=[(None, _("Every day")), *WEEKDAYS.items()]
    )
    time = models.TimeField(_("Time"))
    passen = models.PositiveSmallIntegerField(
        _("Passen"), default=3, validators=[MinValueValidator(1), MaxValueValidator(MOST_PASSEN)]
    )
    deals = models.PositiveSmallIntegerField(
        _("Deals in a Passe"), default=4, choices=[(deals, str(deals)) for deals in (4, 8, 12)]
    )
    evening = models.OneToOneField(
        Evening, null=True, editable=False, on_delete=models.SET_NULL, related_name="+", help_text="The next."
    )

    class Meta:
        verbose_name, verbose_name_plural = _("Public evening"), _("Public evenings")

    def __str__(self) -> str:
        day = gettext("Every day") if self.weekday is None else WEEKDAYS[self.weekday]
        return f"{day}, {self.time:%H:%M}"

    def first_after(self, moment: datetime) -> datetime:
        days = (timezone.localdate(moment) + timedelta(days=ahead) for ahead in range(8))
        starts = (timezone.make_aware(datetime.combine(day, self.time)) for day in days)
        return next(start for start in starts if start > moment and self.weekday in (None, start.weekday()))
