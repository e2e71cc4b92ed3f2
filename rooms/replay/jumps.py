"""Where the links under a replay lead from each step: to the next mistake, and to the analysis board."""

from collections.abc import Mapping, Sequence

from django.http import QueryDict
from django.urls import reverse

from engine.games.schieber import Rules, SchieberView
from rooms.analysis import addresses
from rooms.common.errors import Refused
from rooms.core.records import PlayedDeal
from rooms.replay.access import ReplayAccess
from rooms.replay.reading import Decision


def next_mistake_paths(
    access: ReplayAccess, reviewed: Mapping[int, Sequence[Decision]], deal: int, steps: int
) -> list[str]:
    """Returns each step's path to the seat's next mistake, or "" after the last. With none, it is empty."""
    mistakes = sorted(
        (index, one.step)
        for index, decisions in reviewed.items()
        for one in decisions
        if one.is_mistake_of(access.seat)
    )

    def path(index: int, step: int) -> str:
        if index == deal:
            return f"#{step}"
        page = reverse("replay", args=[access.match.key, index + 1], query={"seat": access.seat})
        return f"{page}#{step}"

    following = (next((one for one in mistakes if one > (deal, step)), None) for step in range(steps))
    return [path(*one) if one else "" for one in following] if mistakes else []


def board_paths(deal: PlayedDeal) -> list[str]:
    """Returns each step's path on the board, as the seat to act knew it. Empty if the board cannot serve."""
    views = [game.view(game.to_act) for game in deal.moments[:-1]]
    positions = [view for view in views if isinstance(view, SchieberView)]
    if not (positions and _fit_an_address(positions[0].rules)):
        return []
    return [*map(addresses.path_of, positions), ""]


def _fit_an_address(rules: Rules) -> bool:
    """True if the board reads these rules back. It would otherwise judge the cards by other rules."""
    query = QueryDict(addresses.query_of(addresses.rule_parameters(rules)))
    try:
        return addresses.read_rules(addresses.parameters_in(query)).stated() == rules.stated()
    except Refused:
        return False
