"""Writes and reads `Review.losses`."""

from collections.abc import Sequence
from typing import Any

from bots.puzzles import Theme
from bots.weaknesses.losses import DealLosses, DecisionLoss, Role, add_up, losses_in
from rooms.core import lineup
from rooms.core.records import PlayedDeal
from rooms.models import Action, Participant


def losses_to_store(deal: PlayedDeal, decisions: Sequence[dict[str, Any]]) -> list[list[Any]]:
    """Returns a row for each decision: its number in the log if a person made it, and its loss."""
    return [
        [deal.steps[loss.step + 1] if deal.by[loss.step] == Action.By.PERSON else None, *loss]
        for loss in losses_in(deal.moments, deal.actions, decisions)
    ]


def own_losses(stored: Sequence[list[Any]], participant: Participant) -> DealLosses | None:
    """Returns what the participant's own choices lost, or None if others made half of the seat's or more.

    A deal that a computer played for them would otherwise count as one with hardly a mistake.
    """
    of_the_seat = [
        (seq, DecisionLoss(step, seat, Role(role), theme and Theme(theme), points, normals))
        for seq, step, seat, role, theme, points, normals in stored
        if seat == participant.seat
    ]
    own = [
        loss
        for seq, loss in of_the_seat
        if seq is not None and lineup.played_during(participant.stints, range(seq, seq + 1))
    ]
    return add_up(own) if 2 * len(own) > len(of_the_seat) else None
