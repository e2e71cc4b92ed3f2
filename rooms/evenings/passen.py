"""Drawing a Passe, and taking it back."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _

from rooms.common.errors import Refused
from rooms.evenings import entrants
from rooms.evenings.changes import changing_evening
from rooms.evenings.draw import Lineup, Team, draw_pairs, draw_singles
from rooms.evenings.fixed_tables import keep_at_tables
from rooms.evenings.limits import FEWEST_ENTRANTS
from rooms.evenings.models import Evening, EveningTable, Passe
from rooms.evenings.online.closing import delete_detached_passe
from rooms.evenings.online.tables import open_tables
from rooms.evenings.places import places_in
from rooms.scorebook.claims import trust_waiting_claims
from rooms.scorebook.links import add_links
from rooms.scorebook.models import Person, Result
from rooms.scorebook.results import open_results

DRAW_ATTEMPTS = 3


class _DrawInput(NamedTuple):
    """What a draw depends on. If any of it changes before the draw is stored, the draw is out of date."""

    online: bool
    fixed_partners: bool
    newest_passe_id: int | None
    present: list[Person]
    pairs: list[int | None]


def draw_passe(
    evening: Evening,
    number: int,
    rearrange: Callable[[Lineup], Lineup] = lambda lineup: lineup,
    *,
    ahead: bool = False,
) -> None:
    """Draws the Passe and opens its online tables. A repeat, as after a double tap, draws nothing.

    `rearrange` may change the lineup before it is stored. A Passe drawn `ahead` leaves the earlier ones open.
    """
    for _attempt in range(DRAW_ATTEMPTS):
        if _try_to_draw(evening, number, rearrange, ahead):
            open_tables(evening.pk)
            return
        evening = Evening.objects.filter(pk=evening.pk).first() or evening
    raise Refused(_("The list of names changed during the draw. Please draw again."))


def draw_ahead(evening: Evening, first: int) -> None:
    """Draws all of a hall's Passen from the `first` on, each in a transaction of its own."""
    for number in range(first, evening.passen + 1):
        draw_passe(evening, number, ahead=True)


def _try_to_draw(evening: Evening, number: int, rearrange: Callable[[Lineup], Lineup], ahead: bool) -> bool:
    """Works the draw out before taking the lock. Returns False if it was out of date by then."""
    if (drawn_from := _draw_input(evening, number)) is None:
        return True
    lineup = rearrange(_lineup(evening, drawn_from.present, to_come=evening.passen - number + 1))
    with changing_evening(evening.pk) as locked:
        if _draw_input(locked, number) != drawn_from:
            return False
        if locked.fixed_partners:
            entrants.keep_together(entrants.teams_of(drawn_from.present))
        store_passe(locked, number, lineup, ahead=ahead)
    return True


def _draw_input(evening: Evening, number: int) -> _DrawInput | None:
    """Returns what the draw depends on, or None if it is done. Raises Refused if it cannot be drawn now."""
    newest = evening.drawn.last()
    drawn = newest.number if newest else 0
    if number <= drawn:
        return None
    if number > min(drawn + 1, evening.passen):
        raise Refused(_("That Passe is not the next one."))
    if evening.online and newest and not newest.finished_at:
        raise Refused(_("The next Passe can be drawn once all tables have finished."))
    present = list(evening.roster.active_people())
    # Once begun, an evening goes on for as long as it fills a table.
    needed = FEWEST_ENTRANTS if not (drawn or evening.runs_itself) else 1 if evening.online else 4
    if len(present) < needed:
        text = _("This draw needs at least %(limit)d people, and the list has %(count)d who are here.")
        raise Refused(text % {"limit": needed, "count": len(present)})
    pairs = [entrant.pair for entrant in present]
    return _DrawInput(evening.online, evening.fixed_partners, newest.pk if newest else None, present, pairs)


def _lineup(evening: Evening, present: list[Person], to_come: int) -> Lineup:
    past = _past_lineups(evening)
    if evening.fixed_partners:
        pairs: list[Team] = [
            (team[0].pk, team[1].pk if team[1:] else None) for team in entrants.teams_of(present)
        ]
        lineup = draw_pairs(pairs, past, to_come=to_come, computers=evening.online, chance=Random())
    else:
        people = [entrant.pk for entrant in present]
        lineup = draw_singles(people, past, to_come=to_come, computers=evening.online, chance=Random())
    fixed: dict[int | None, int] = {one.pk: one.fixed_table for one in present if one.fixed_table}
    return keep_at_tables(lineup, fixed, past, part_teams=not evening.fixed_partners) if fixed else lineup


def store_passe(evening: Evening, number: int, lineup: Lineup, *, ahead: bool = False) -> None:
    passe = evening.drawn.create(number=number, ahead=ahead)
    passe.sitting_out.add(*lineup.sitting_out)
    store_tables(evening, passe, lineup.tables)


def store_tables(evening: Evening, passe: Passe, seatings: Sequence[Sequence[int | None]]) -> None:
    """Adds tables to the Passe, each with an empty result. In a hall each gets a link, for its QR code."""
    last = passe.tables.last()
    source = Result.Source.MATCH if evening.online else Result.Source.TYPED
    results = [Result(roster=evening.roster, game=evening.game, source=source) for _seats in seatings]
    open_results(results, seatings, evening.sides)
    EveningTable.objects.bulk_create(
        EveningTable(passe=passe, number=number, result=result)
        for number, result in enumerate(results, last.number + 1 if last else 1)
    )
    if not evening.online:
        add_links(results)


def _past_lineups(evening: Evening) -> list[Lineup]:
    seated: dict[int, dict[int, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
    sitting_out: dict[int, list[int]] = defaultdict(list)
    for place in places_in(evening):
        if place.table is None or place.seat is None:
            sitting_out[place.passe].append(place.entrant)
        else:
            seated[place.passe][place.table][place.seat] = place.entrant
    return [
        Lineup(
            tuple((at.get(0), at.get(1), at.get(2), at.get(3)) for at in tables.values()),
            tuple(sitting_out[passe]),
        )
        for passe, tables in seated.items()
    ]


def withdraw_passe(evening_id: int, passe_id: int) -> None:
    """Takes the Passe back. Does nothing unless it is the newest, so that a double tap takes back one."""
    with changing_evening(evening_id) as evening:
        passe = evening.drawn.last()
        if passe is None or passe.pk != passe_id:
            return
        if has_result(passe):
            raise Refused(_("This Passe has a result already, so it cannot be taken back."))
        detach(evening, passe)
    delete_detached_passe(passe)


def has_result(passe: Passe) -> bool:
    return passe.tables.filter(result__finished_at__isnull=False).exists()


def detach(evening: Evening, passe: Passe) -> None:
    """Takes the Passe out of its locked evening. Its tables are closed after the commit."""
    Result.objects.filter(table__passe=passe).delete()
    passe.sitting_out.clear()
    passe.evening, passe.withdrawn = None, True
    passe.save(update_fields=["evening", "withdrawn"])
    trust_waiting_claims(evening.roster)
