from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from rooms.core.signals import deal_finished, match_started
from rooms.models import Participant
from rooms.ratings import recording

match_started.connect(recording.mark_if_rated)
deal_finished.connect(recording.record_deal)


@receiver(post_save, sender=Participant)
def on_participant_saved(instance: Participant, **signal: Any) -> None:
    """Records a forfeit when a participant has left. `seat_abandoned` covers only explicit leaving."""
    if instance.left:
        recording.record_forfeit(instance)
