"""The base class that splits a game's view into the table's regions. Each game subclasses it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.cards import Cards
from engine.modes import Mode
from engine.play import TrickView
from engine.tricks import Trick
from rooms.common.regions import Region, Regions, region
from rooms.presenters import weis
from rooms.presenters.building_blocks import NOTHING, Cell
from rooms.presenters.hand import hand_region, sorted_hand
from rooms.presenters.pacing import trick_on_show, weis_on_show
from rooms.presenters.portraits import cell_of
from rooms.presenters.ranking import ranking_region
from rooms.presenters.story import story_region
from rooms.presenters.table_setting import ALL_PLACES, TableSetting
from rooms.presenters.trick import last_trick_region, pile_regions, takes_the_trick, trick_region

ViewT = TypeVar("ViewT", bound=TrickView)

# Two names of this length fit on one side of the slate.
NAME_IN_A_LABEL = 8

_EMPTY_PLACES = {f"{kind}_{place}": NOTHING for kind in ("seat", "backs") for place in ALL_PLACES}
del _EMPTY_PLACES["backs_bottom"]


def bottom_seat(view: TrickView) -> int:
    """Returns the seat at the bottom of the screen: the viewer's, or seat 0 for a spectator."""
    return 0 if view.seat is None else view.seat


class Prompt(NamedTuple):
    """The status line before the first card: one text for the seat to act, and one for the others."""

    mine: str
    theirs: str


class GameRegions(ABC, Generic[ViewT]):
    has_match: ClassVar[bool] = True
    """True if taking every trick counts as a Match, as in all team games."""

    def __init__(self, view: ViewT, setting: TableSetting) -> None:
        self.view, self.setting, self.seat_displays = view, setting, setting.seat_displays
        self.me = bottom_seat(view)

    # Each game must implement these.

    @abstractmethod
    def mode(self) -> Region:
        """Returns the mode indicator in the mat's corner; see `mode_chip`."""

    @abstractmethod
    def score(self) -> Region:
        """Returns the scores in the top bar."""

    @abstractmethod
    def slate(self) -> Region:
        """Returns the chalk slate with the match's score."""

    @abstractmethod
    def sheet(self) -> Cell:
        """Returns the score sheet of finished deals."""

    @abstractmethod
    def deals_counted(self) -> int:
        """Returns the number of finished deals on the sheet."""

    @abstractmethod
    def count_up_of(self, index: int) -> tuple[Region, ...]:
        """Returns the scoring breakdown of the deal at this index of the sheet."""

    # A game may override these.

    def count_up(self) -> tuple[Region, ...]:
        """Returns what is shown when a deal ends."""
        return self.count_up_of(-1)

    def result(self) -> tuple[Region, ...]:
        """Returns what is shown when the match ends."""
        return self.count_up()

    def prompt(self) -> Prompt | None:
        return None

    def question(self) -> Region:
        """Returns the panel for the viewer's turn when it is not for playing a card."""
        return NOTHING

    def while_waiting(self) -> Region:
        """Returns the panel for another seat's turn before the first card."""
        return NOTHING

    def aside(self) -> Region:
        """Returns what lies on the mat beside the tricks, such as a stock. Any action may change it."""
        return NOTHING

    def auction(self) -> Region:
        """Returns the bids that led to this deal's card play, for the dialog that `aside` may open."""
        return NOTHING

    def middle(self) -> Region:
        """Returns what lies on the mat before the first card."""
        return NOTHING

    def calls(self, seat: int) -> Iterator[Region]:
        """Yields the seat's speech bubbles, which in play change only as it plays or takes a trick."""
        yield from ()

    def figure(self, seat: int) -> Cell:
        """Returns the seat's own score, in games that have one."""
        return ""

    def has_weis(self) -> bool:
        return False

    def weis_panel(self) -> Region:
        """Returns the panel that shows the Weis once it is decided."""
        return weis.panel(self.view, self.seat_displays) if weis_on_show(self.view) else NOTHING

    def weis_dialog(self) -> Region:
        return weis.dialog(self.view, self.seat_displays, self.sides())

    def match_tricks(self) -> Sequence[Trick]:
        """Returns those of the tricks taken that one side needs for a Match."""
        return self.view.taken

    def sides(self) -> Sequence[int]:
        """Returns a number for each seat, which is equal for partners."""
        return [seat % len(self.view.score) for seat in range(len(self.seat_displays))]

    def lead(self, own: int, others: Iterable[int]) -> int:
        """Returns how far the viewer's score is ahead of the best opponent's."""
        return own - max(others)

    def ranking(self) -> Region:
        view = self.view
        return ranking_region(view.mode, view.trick.values if view.trick else None)

    @staticmethod
    def in_order(hand: Cards, view: ViewT) -> Cards:
        return sorted_hand(hand, (view.trick and view.trick.values) or view.mode)

    def hand(self) -> Region:
        view = self.view
        return hand_region(self.in_order(view.hand, view), view.legal, laying_away=view.trick is None)

    # The regions, grouped by what changes them.

    def all(self) -> Regions:
        return (
            _EMPTY_PLACES
            | self._seat_regions(range(len(self.seat_displays)))
            | self._deal_regions()
            | self._score_regions()
            | self._turn_regions()
            | self._hand_regions()
        )

    def since(self, before: ViewT) -> Regions:
        """Returns only the regions that may have changed since the previous view."""
        view = self.view
        if not before.trick or before.to_act is None or view.to_act is None or view.mode is not before.mode:
            return self.all()
        taken = len(view.taken) != len(before.taken)
        # The first card clears the earlier bubbles, and the first two tricks change the Weis bubbles.
        all_calls_change = len(before.taken) < 2 if taken else not (before.taken or before.trick.cards)
        seats = range(len(self.seat_displays)) if all_calls_change else (before.to_act, view.to_act)
        regions = self._seat_regions(seats) | self._turn_regions()
        if taken or weis.stoeck_by(view) != weis.stoeck_by(before):
            regions |= self._score_regions()
        if view.legal or before.legal:
            regions |= self._hand_regions()
        return regions

    def past_count_up(self, deal: int) -> Region | None:
        if not 1 <= deal <= self.deals_counted():
            return None
        return region("presenters/results#past_count_up").filled(
            number=deal, content=self.count_up_of(deal - 1)
        )

    def we_and_they(self) -> tuple[str, str]:
        """Returns labels for the two teams, the bottom seat's first. A spectator gets names instead."""
        if self.view.seat is not None:
            return _("We"), _("They")
        names = [self.short_name(seat) for seat in range(len(self.seat_displays))]
        return " & ".join(names[0::2]), " & ".join(names[1::2])

    def mode_chip(
        self, mode: Mode | None, multiplier: int = 1, by: int | None = None, note: str = ""
    ) -> Region:
        """Returns the mode indicator. `by` is the seat that made the mode."""
        if by is None:
            who = ""
        elif by == self.view.seat:
            who = pgettext("who made trump", "by you")
        else:
            who = pgettext("who made trump", "by %(name)s") % {"name": self.seat_displays[by].name}
        return region("presenters/mat#mode", mode=mode, multiplier=multiplier).filled(who=who, note=note)

    def short_name(self, seat: int) -> str:
        return Truncator(self.seat_displays[seat].name).chars(NAME_IN_A_LABEL)

    def dealers_card(self, dealer: int) -> str:
        if dealer == self.view.seat:
            return _("Your last card sets trump.")
        return _("The last card of %(name)s sets trump.") % {"name": self.seat_displays[dealer].name}

    def name_to_act(self) -> dict[str, str]:
        """Returns the name of the seat to act, as an argument for `%` formatting."""
        assert self.view.to_act is not None
        return {"name": self.seat_displays[self.view.to_act].name}

    @cached_property
    def _question_panel(self) -> Region:
        return self.question() if self.view.legal else NOTHING

    @cached_property
    def _history_chart(self) -> Region:
        if not self.view.winners:
            return NOTHING
        story, sides, count = self.setting.story, self.sides(), len(self.view.score)
        opponents = {seat % count for seat, side in enumerate(sides) if side != sides[self.me]}
        leads = [
            self.lead(score[self.me % count], (score[one] for one in opponents)) for score in story.scores[1:]
        ]
        return story_region(leads, story.best_weis, self.seat_displays, self.me)

    def _match(self) -> str:
        """Returns who made a Match in the deal just ended: "ours", "theirs", or "" for nobody."""
        view, sides = self.view, self.sides()
        takers = {sides[trick.taker] for trick in self.match_tricks()}
        if not self.has_match or len(takers) != 1 or any(view.cards_held):
            return ""
        return "ours" if view.seat is not None and sides[view.seat] in takers else "theirs"

    def _deal_regions(self) -> Regions:
        view = self.view
        mat_is_clear = not view.trick and view.to_act is not None and self._question_panel is NOTHING
        sheet = region("presenters/blocks#block").filled(content=self.sheet())
        return {
            "mode": self.mode(),
            "weis_button": region("presenters/weis#weis_button", offered=self.has_weis()),
            "ranking": self.ranking(),
            "auction": region("presenters/blocks#block").filled(content=self.auction()),
            "sheet": sheet,
            **({} if self.setting.has_company else {"sheet_beside": sheet}),
            "story": self._history_chart,
            "middle": self._on_the_mat() if mat_is_clear else NOTHING,
        }

    def _on_the_mat(self) -> Region:
        return region("presenters/mat#middle").filled(content=self.middle())

    def _score_regions(self) -> Regions:
        view, slate = self.view, self.slate()
        return pile_regions(view.taken, self.sides(), self.seat_displays) | {
            "slate": slate,
            "slate_beside": slate,
            "score": self.score(),
            "last_trick": last_trick_region(view.taken[-1] if view.taken else None, self.seat_displays),
            "weis": self.weis_dialog(),
        }

    def _turn_regions(self) -> Regions:
        trick = trick_on_show(self.view)
        return {
            "trick": trick_region(trick, self.seat_displays),
            "said": self._screen_reader_text(trick),
            "aside": self.aside(),
            "panel": self._panel(),
            "status": self._status(),
        }

    def _hand_regions(self) -> Regions:
        return {"hand": hand_region((), ()) if self.view.winners else self.hand()}

    def _seat_regions(self, seats: Iterable[int]) -> Regions:
        view, regions = self.view, {}
        for seat in seats:
            seat_display, figure = self.seat_displays[seat], self.figure(seat)
            regions[f"seat_{seat_display.place}"] = region(
                "presenters/mat#seat",
                place=seat_display.place,
                level=seat_display.level,
                has_company=self.setting.has_company,
                person=seat_display.member is not None,
                to_act=view.to_act == seat,
                scored=figure != "",
            ).filled(
                who=seat_display.who,
                member=seat_display.member or "",
                cell=cell_of(seat_display.face),
                figure=figure,
                calls=tuple(self.calls(seat)),
            )
            if seat_display.place != "bottom":
                regions[f"backs_{seat_display.place}"] = region(
                    "presenters/cards#backs", place=seat_display.place, count=min(view.cards_held[seat], 9)
                )
        return regions

    def _panel(self) -> Region:
        view = self.view
        if view.winners:
            sides = len(view.score)
            winners = [one for seat, one in enumerate(self.seat_displays) if seat % sides in view.winners]
            won = self.setting.is_won_or_lost and any(winner.is_viewer for winner in winners)
            shown = region(
                "presenters/results#result",
                won=won,
                after_trick=bool(view.taken),
                match=self._match(),
                setting=self.setting,
            )
            return shown.filled(
                title=self._who_won([one.name for one in winners], won),
                content=self.result(),
                story=self._history_chart,
            )
        if view.dealt and view.to_act is None:
            shown = region(
                "presenters/results#count_up",
                after_trick=bool(view.taken),
                match=self._match(),
                plays_alone=self.setting.plays_alone,
                practice=self.setting if self.setting.is_practice else None,
            )
            return shown.filled(content=self.count_up())
        if view.dealt and not view.trick:
            return self._question_panel if view.legal else self.while_waiting()
        return self.weis_panel()

    def _who_won(self, names: list[str], won: bool) -> str:
        if not self.setting.is_won_or_lost:
            return self.setting.title
        if len(names) == len(self.seat_displays):
            return _("A draw")
        if won:
            return pgettext("one player", "You have won!") if len(names) == 1 else _("You have won!")
        if len(names) == 1:
            return _("%(name)s wins") % {"name": names[0]}
        return _("%(first)s and %(second)s win") % {"first": ", ".join(names[:-1]), "second": names[-1]}

    def _status(self) -> Region:
        view = self.view
        if view.to_act is None:
            return region("presenters/mat#status")
        if not view.trick and (task := self.prompt()):
            mine = view.to_act == view.seat
            return region("presenters/mat#status", mine=mine).filled(task=task.mine if mine else task.theirs)
        return region("presenters/mat#status", mine=view.to_act == view.seat).filled(**self.name_to_act())

    def _screen_reader_text(self, trick: Trick | None) -> Region:
        """Returns the last card as text for screen readers. The page's script announces new calls."""
        if not (trick and trick.cards):
            return region("presenters/mat#said", dealt=self.view.dealt)
        taker = takes_the_trick(self.seat_displays[trick.taker]) if trick.complete else ""
        who = self.seat_displays[trick.seat_at(len(trick.cards) - 1)].who
        return region("presenters/mat#said", card=trick.cards[-1]).filled(who=who, taker=taker)
