"""Converts a Coiffeur view to a Schieber view, so that Schieber's computers can play the cards."""

from bots.schieber.plain_view import plain_schieber
from engine.games.coiffeur import CoiffeurView
from engine.games.schieber import SchieberView


def as_schieber(view: CoiffeurView) -> SchieberView:
    """Returns the deal as a Schieber without Weis. Before a row is chosen, the viewer chooses."""
    return plain_schieber(view, view.entry.call, view.entry.seat) if view.entry else plain_schieber(view)
