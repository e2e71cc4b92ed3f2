"""What a deal adds to the score, and who wins. Every pair is by team."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.games.schieber.scoring import Score
from engine.games.sidi.auction import Contract
from engine.play import MATCH_POINTS
from engine.seats import added, highest


@dataclass(frozen=True, slots=True)
class DealResult:
    """A deal's score in its parts."""

    cards: Score
    """The points in the tricks, the last trick's 5 included."""
    match: Score
    stake: Score
    """The bid, twice if doubled, for the team that gets it."""
    made: bool
    """True if the bidders' points reached their bid."""

    @property
    def points(self) -> tuple[int, ...]:
        """What is compared with the bid: 257 for a Match."""
        return added(self.cards, self.match)

    @property
    def gained(self) -> tuple[int, ...]:
        return added(self.points, self.stake)


def score_deal(*, bidders: int, bid: int, doubled: bool, cards: Score, match_by: int | None) -> DealResult:
    """Scores a deal that was played out. `bidders` and `match_by`, who took every trick, are teams."""
    match = _only_for(match_by, MATCH_POINTS)
    made = cards[bidders] + match[bidders] >= bid
    stake = _only_for(bidders if made else 1 - bidders, 2 * bid if doubled else bid)
    return DealResult(cards, match, stake, made)


def winners_at(score: Sequence[int], target: int) -> tuple[int, ...]:
    """Returns the teams that have won with this score after a deal; none while both are short."""
    return highest(score) if max(score) >= target else ()


def _only_for(team: int | None, points: int) -> Score:
    return points * (team == 0), points * (team == 1)


@dataclass(frozen=True, slots=True)
class SidiLine:
    """A finished deal on the sheet."""

    contract: Contract
    result: DealResult
    before: tuple[int, ...]

    @property
    def gained(self) -> tuple[int, ...]:
        return self.result.gained

    @property
    def after(self) -> tuple[int, ...]:
        return added(self.before, self.gained)
