from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from rooms.championships.beginning import move_to_its_season
from rooms.championships.copying import copy_if_final
from rooms.championships.ending import tidy_up
from rooms.championships.models import Appearance, ChampionshipEvening
from rooms.championships.people import erase_from_evenings
from rooms.common.batches import id_batches, short_transaction
from rooms.common.errors import Refused
from rooms.evenings.signals import evening_changed, evening_rescheduled
from rooms.groups.models import Group
from rooms.groups.signals import group_closed, name_erased, people_merged, seasons_moved
from rooms.scorebook.models import Person


@receiver(evening_changed)
def copy_the_results(evening_id: int, **signal: Any) -> None:
    copy_if_final(evening_id)


@receiver(evening_rescheduled)
def follow_the_date(evening_id: int, **signal: Any) -> None:
    move_to_its_season(evening_id)


@receiver(seasons_moved)
def sort_the_evenings_again(group: Group, **signal: Any) -> None:
    """An evening whose new season is full stays in its old one."""
    evenings = ChampionshipEvening.objects.filter(championship__roster=group.roster_id)
    for evening_id in list(evenings.values_list("evening", flat=True)):
        with suppress(Refused), short_transaction():
            move_to_its_season(evening_id)


@receiver(pre_delete, sender=ChampionshipEvening)
def tidy_up_afterwards(instance: ChampionshipEvening, **signal: Any) -> None:
    roster_id = instance.championship.roster_id
    transaction.on_commit(lambda: tidy_up(roster_id), robust=True)


@receiver(people_merged)
def move_the_doubles_evenings(kept: Person, **signal: Any) -> None:
    Appearance.objects.filter(person__merged_into=kept).update(person=kept)


@receiver(name_erased)
def erase_the_entrants(person_id: int, **signal: Any) -> None:
    erase_from_evenings(person_id)


@receiver(group_closed)
def end_the_seasons(group: Group, **signal: Any) -> None:
    """The evenings stay with their organisers, each by itself."""
    for ids in id_batches(ChampionshipEvening.objects.filter(championship__roster=group.roster_id), 1):
        with short_transaction():
            ChampionshipEvening.objects.filter(pk__in=ids).delete()
