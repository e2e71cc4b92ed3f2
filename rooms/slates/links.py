"""What a visitor may do with a slate's link, and keeping its links up to date."""

from dataclasses import dataclass
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from rooms.common.secret_links import new_link_key
from rooms.scorebook.changes import changing_rosters
from rooms.scorebook.links import add_links
from rooms.slates.changes import change_slate
from rooms.slates.entries import Stamp
from rooms.slates.models import Slate
from rooms.slates.owners import owner_of

USE_NOTED_EVERY = timedelta(days=1)


@dataclass
class Access:
    """One visitor's use of one link."""

    slate: Slate
    key: str
    may_write: bool = True
    player_id: int | None = None

    @property
    def path(self) -> str:
        return self.url_with(self.key)

    def url_with(self, key: str) -> str:
        return reverse("slate" if self.may_write else "slate-view", args=[key])

    @property
    def moved_to(self) -> str:
        """The slate's own address, if the visitor came by an older link or an alias."""
        own = self.slate.get_absolute_url() if self.may_write else self.slate.view_url
        return "" if own == self.path else own

    @property
    def is_maker(self) -> bool:
        return self.player_id is not None and self.player_id == self.slate.maker_id

    @property
    def may_delete(self) -> bool:
        if not self.slate.has_owner:
            return self.is_maker
        member = self.slate.roster.member(self.player_id)
        return member is not None and (member.is_founder or self.is_maker)

    def reload(self) -> None:
        self.slate = Slate.objects.get(pk=self.slate.pk)


def note_use(slate: Slate) -> Slate:
    """Puts off an opened slate's expiry, and follows its owner's rules and renewal of links."""
    current = slate.links.filter(generation__gte=slate.roster.link_generation)
    is_outdated = slate.roster.link_generation > 0 and not current.exists()
    rules = owner_of(slate).rules_of(slate)
    if not is_outdated and rules == slate.rules and slate.used_at > timezone.now() - USE_NOTED_EVERY:
        return slate

    def bring_up_to_date(changed: Slate, stamp: Stamp) -> None:
        if rules != slate.rules:
            changed.rules = rules
        # A maker finds the keys on their home page and in their export.
        if is_outdated and not changed.roster.member(changed.maker_id):
            changed.maker = None

    fresh = change_slate(slate.pk, Stamp(new_link_key(), slate.version), bring_up_to_date)
    if is_outdated:
        with changing_rosters(pk=slate.roster_id):
            if not current.exists():
                add_links([slate])
    return fresh
