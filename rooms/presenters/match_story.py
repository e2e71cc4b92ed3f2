"""A match's history of scores and its best Weis. It uses spectators' views, so it holds no hidden card."""

from typing import NamedTuple

from engine.calling import WeisView
from engine.game import Game
from engine.play import TrickView
from engine.weis import Weis


class ShownWeis(NamedTuple):
    deal: int
    """Counted from 1."""
    seat: int
    weis: Weis


class MatchHistory(NamedTuple):
    scores: tuple[tuple[int, ...], ...] = ()
    """The score before the first deal, and after each that counted."""
    best_weis: ShownWeis | None = None

    def with_deal_of(self, game: Game) -> "MatchHistory":
        """Returns a copy with the game's finished deal added."""
        view = game.view(None)
        assert isinstance(view, TrickView)
        if not view.taken and self.scores[-1:] == (view.score,):
            return self  # The deal was thrown in.
        shown = [self.best_weis] if self.best_weis else []
        if isinstance(view, WeisView):
            deal = len(self.scores)
            shown += (ShownWeis(deal, seat, one) for seat, weis in enumerate(view.weis_shown) for one in weis)
        best = max(shown, key=lambda one: (one.weis.points, len(one.weis.cards)), default=None)
        return MatchHistory((*self.scores, view.score), best)
