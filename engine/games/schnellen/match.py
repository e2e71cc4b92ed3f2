"""A match: deal after deal until someone reaches 0, or forty have been played."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.cards import Cards, card
from engine.dealing import codes, with_stock
from engine.errors import Malformed
from engine.game import Json, spellings
from engine.games.schnellen.deal import Opening, Stage
from engine.games.schnellen.rules import (
    BIDS,
    EXCHANGE,
    KEEP,
    MOST_DEALS,
    OUT,
    PASS,
    PLAY,
    REDEAL,
    TRICKS,
    TRUMPS,
    Rules,
    Setup,
    exchanging,
)
from engine.games.schnellen.scoring import SchnellenLine, multiplier
from engine.games.schnellen.tricks import PACK
from engine.games.schnellen.view import SchnellenView
from engine.play import CardPlay, view_fields
from engine.seats import lowest, round_from, with_entry
from engine.setups import GameWithSetup


@dataclass(frozen=True, slots=True)
class Schnellen(GameWithSetup[Rules]):
    name: ClassVar[str] = "schnellen"
    setup_type: ClassVar[type[Setup]] = Setup
    view_type: ClassVar[type[SchnellenView]] = SchnellenView
    pack: ClassVar[Cards] = PACK
    actions: ClassVar[dict[str, str]] = spellings(PASS, PLAY, OUT, REDEAL, KEEP, *BIDS, *TRUMPS, *codes(PACK))
    actions_in_words: ClassVar[str] = (
        "a card of the 33, a bid, a trump, an exchange, pass, play, out or redeal"
    )

    setup: Setup
    opening: Opening | None = None
    play: CardPlay | None = None
    doubled: bool = False
    sheet: tuple[SchnellenLine, ...] = ()

    @classmethod
    def read_action(cls, text: str) -> str:
        word, *named = text.strip().lower().split("-", TRICKS + 1)
        if word != EXCHANGE:
            return super(Schnellen, cls).read_action(text)
        if not 0 < len(set(named)) == len(named) <= TRICKS:
            raise Malformed(f"{text[:30]!r} does not name one to five different cards")
        return exchanging(tuple(map(card, named)))

    @property
    def sides(self) -> tuple[int, ...]:
        return round_from(0, self.rules.players)

    @property
    def score(self) -> tuple[int, ...]:
        return self.sheet[-1].after if self.sheet else self.setup.start or (self.rules.points,) * self.seats

    @property
    def winners(self) -> tuple[int, ...]:
        all_played = len(self.sheet) == MOST_DEALS and self.play is not None and self.play.complete
        return lowest(score) if 0 in (score := self.score) or all_played else ()

    @property
    def to_act(self) -> int | None:
        phase = self.play or self.opening
        return phase.to_act if phase and not self.over else None

    def legal(self) -> tuple[str, ...]:
        phase = self.play or self.opening
        return phase.legal() if phase and self.to_act is not None else ()

    def view(self, seat: int | None) -> SchnellenView:
        if (opening := self.opening) is None:
            return SchnellenView(
                seat, None, (), rules=self.rules, score=self.score, cards_held=(0,) * self.seats
            )
        laid_away = () if seat is None else opening.laid_away[seat]
        if seat is not None and self.play and not opening.said[seat].stays:
            laid_away += opening.hands[seat]
        return SchnellenView(
            **view_fields(seat, self.to_act, self.play or opening),
            rules=self.rules,
            score=self.score,
            winners=self.winners,
            stage=opening.stage,
            dealer=opening.dealer,
            doubled=self.doubled,
            upcard=opening.upcard,
            trump=opening.mode,
            bidder=opening.bidder,
            said=opening.said,
            laid_away=laid_away,
            stock=len(opening.stock),
            sheet=self.sheet,
        )

    def share_out(self, shuffled: Cards) -> Json:
        return with_stock(shuffled, self.seats, TRICKS)

    def _deal(self, dealt: Json) -> Self:
        dealer = (self.opening.dealer + 1 if self.opening else self.setup.chooser - 1) % self.seats
        doubled = self.opening is not None and self.opening.stage is Stage.THROWN_IN
        return replace(
            self, opening=Opening.read(dealt, self.rules, self.score, dealer), play=None, doubled=doubled
        )

    def _act(self, seat: int, action: str) -> Self:
        if self.play:
            return self._count(self.play.play(action))
        assert self.opening is not None
        opening = self.opening.act(seat, action)
        if opening.stage is not Stage.PLAYING:
            return replace(self, opening=opening)
        play = opening.first_trick()
        times = multiplier(self.rules, play.mode, doubled=self.doubled)
        line = SchnellenLine(
            mode=play.mode,
            multiplier=times,
            said=opening.said,
            bidder=opening.bidder,
            tricks=(0,) * self.seats,
            before=self.score,
        )
        return replace(self, opening=opening, play=play, sheet=(*self.sheet, line))

    def _count(self, play: CardPlay) -> Self:
        if play.trick.cards:
            return replace(self, play=play)
        line, taker = self.sheet[-1], play.trick.leader
        line = replace(line, tricks=with_entry(line.tricks, taker, line.tricks[taker] + 1))
        return replace(self, play=play, sheet=(*self.sheet[:-1], line))
