"""The presenter for Schieber."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.game import Json
from engine.games.schieber import SCHIEBE, Rules, SchieberView
from engine.games.schieber.rules import partner_of
from engine.games.schieber.strokes import strokes_for
from engine.modes import Mode
from engine.turning import TURNING_CALLS, Call
from rooms.common.regions import Region, region
from rooms.presenters import schieber_options, schieber_words, strokes
from rooms.presenters.building_blocks import (
    Cell,
    button,
    call,
    deal_count_text,
    deal_of,
    figures,
    final_score,
    mode_button,
    named,
    paragraph,
    question,
    words,
)
from rooms.presenters.card_names import KREUZJASS, turning_name
from rooms.presenters.fields import OptionField
from rooms.presenters.presenter import Presenter
from rooms.presenters.regions import Prompt
from rooms.presenters.teams import TeamRegions

MODES_OFFERED = (Mode.EICHELN, Mode.ROSEN, Mode.OBENABE, Mode.SCHELLEN, Mode.SCHILTEN, Mode.UNDEUFE)


class SchieberRegions(TeamRegions[SchieberView]):
    def target_of(self, team: int) -> int:
        return self.view.rules.target

    def aim(self) -> str:
        view = self.view
        if view.rules.tournament:
            return deal_of(len(view.sheet), view.rules.tournament, in_play=view.trick is None)
        return _("to %(target)s") % {"target": view.rules.target}

    def has_weis(self) -> bool:
        return self.view.rules.with_weis

    def mode(self) -> Region:
        view = self.view
        if view.call is None:
            return self.mode_chip(None)
        note = ", ".join(filter(None, (turning_name(view.call), self._who_pushed())))
        return self.mode_chip(view.mode, view.sheet[-1].multiplier, self._declarer(), note)

    def calls(self, seat: int) -> Iterator[Region]:
        view = self.view
        if not view.taken and not (view.trick and view.trick.cards):
            if view.pushed and seat == view.chooser:
                yield call(_("Schiebe"))
            if view.call and seat == self._declarer():
                yield call(named(view.call))
        yield from super().calls(seat)

    def prompt(self) -> Prompt:
        return Prompt(_("You choose trump"), _("%(name)s is choosing trump") % self.name_to_act())

    def question(self) -> Region:
        view, rules = self.view, self.view.rules
        calls = [one for one in map(Call, MODES_OFFERED) if one in rules.calls]
        buttons = [
            mode_button(one.action, one, rules.multiplier(*one) if rules.multiplied else None)
            for one in calls
        ]
        buttons += (self._both_ways(calls) for calls in TURNING_CALLS.values() if calls[0] in rules.calls)
        if view.pushed and view.chooser is not None:
            return question(
                _("%(name)s pushed to you") % {"name": self.seat_displays[view.chooser].name}, buttons
            )
        push = button(SCHIEBE, _("Schiebe"), _("partner chooses"), kind="push")
        return question(_("What is trump?"), [*buttons, push])

    def result(self) -> tuple[Region, ...]:
        return *self._final_score(), *self._stroke_paragraphs()

    def strokes_of(self, team: int) -> int:
        return strokes_for(self.view.feats)[team]

    def sheet(self) -> Cell:
        return self.deal_by_deal(), *self._stroke_paragraphs()

    def _stroke_paragraphs(self) -> Iterator[Region]:
        lines = strokes.in_words(self.view.feats, self.ours_first((0, 1)), self.team_names())
        return (paragraph(words(line, "detail")) for line in lines)

    def _both_ways(self, calls: Sequence[Call]) -> Region:
        """Returns the buttons for Slalom or Guschti, one for each starting direction."""
        name, offers = str(calls[0].turning), tuple((one.action, one) for one in calls)
        factor = self.view.rules.multiplier(*calls[0])
        return region("presenters/questions#row_of_calls", offers=offers, factor=factor, key=name).filled(
            name=turning_name(calls[0])
        )

    def _final_score(self) -> tuple[Region, ...]:
        if self.view.outcome:
            return super().result()
        if not self.setting.is_won_or_lost:
            return (final_score(*self.labelled(self.view.score)),)
        score, names = self.view.score, [seat_display.name for seat_display in self.seat_displays]
        ranked = sorted((0, 1), key=lambda team: -score[team])
        rows = (
            (f"{1 + (score[team] < max(score))}. {' & '.join(names[team::2])}", score[team])
            for team in ranked
        )
        return (figures((_("Tournament"), _("Points")), rows),)

    def _who_pushed(self) -> str:
        view = self.view
        if not view.pushed or view.chooser is None:
            return ""
        if view.chooser == view.seat:
            return _("You pushed")
        return _("%(name)s pushed") % {"name": self.short_name(view.chooser)}

    def _declarer(self) -> int:
        """Returns the seat that named the mode: the chooser, or after schiebe their partner."""
        chooser = self.view.chooser
        assert chooser is not None
        return partner_of(chooser) if self.view.pushed else chooser


class SchieberPresenter(Presenter):
    name = "schieber"
    title = gettext_lazy("Schieber")
    summary = gettext_lazy("Two teams choose trump in turn and race to a target.")
    regions_type = SchieberRegions
    has_partners = True

    @property
    def rules_page(self) -> str:
        return "rules"

    def option_fields(self) -> dict[str, OptionField]:
        return schieber_options.option_fields()

    def rules_from(self, options: Mapping[str, str]) -> Json:
        return schieber_options.rules_from(self.own_options(options))

    def options_from(self, rules: Json) -> dict[str, str]:
        return schieber_options.options_from(rules)

    def apply_dependent_options(self, before: Mapping[str, str], after: Mapping[str, Any]) -> dict[str, Any]:
        return schieber_options.apply_dependent_options(before, after)

    def styled(self, rules: Json) -> Presenter:
        return _KREUZJASS if rules.get("style") == "kreuzjass" else self

    def setting(self, rules: Json) -> str:
        played = Rules.parse(rules)
        if played.tournament:
            return ", ".join((_("Tournament"), deal_count_text(played.tournament)))
        scoring = schieber_options.SCORINGS[schieber_options.scoring_of(played)]
        text = _("%(scoring)s, to %(target)d") % {"scoring": scoring, "target": played.target}
        return text if played.weis else text + ", " + _("without Weis")

    def rules_in_force(self, rules: Json) -> list[tuple[Any, Any]]:
        return []

    def rules_in_words(self, rules: Json, deck: str) -> list[str]:
        return list(schieber_words.rules_in_words(Rules.parse(rules), deck))


class KreuzjassPresenter(SchieberPresenter):
    """Schieber as played in Vorarlberg: clockwise, with German-suited cards."""

    title = gettext_lazy("Kreuzjass")
    clockwise = True
    deck = KREUZJASS


_KREUZJASS = KreuzjassPresenter()
