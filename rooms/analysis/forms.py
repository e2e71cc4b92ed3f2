"""The two forms beside the board. Each holds a position, and yields it with its part changed."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from bots.analysis.checks import Impossible, check, possible_holders, weis_open_to
from bots.analysis.position import NO_WEIS, OTHERS, CalledWeis, Position
from engine.games.schieber import Rules
from engine.modes import Mode
from engine.seats import with_entry
from rooms.analysis.addresses import MOST_POINTS, codes_of, read_number, read_weis
from rooms.analysis.words import cause_in_words, names_under, weis_name
from rooms.common.errors import Refused
from rooms.presenters.fields import InvalidOption, OptionField
from rooms.presenters.schieber_options import option_fields, options_from, rules_from

MOST_WEIS = 3
"""In one hand. A fourth needs Kreuzweis, and fits into the address."""


class PositionForm(forms.Form):
    def __init__(self, position: Position, deck: str, data: Any) -> None:
        super().__init__(data, label_suffix="")
        self.position, self.deck = position, deck

    def changed_position(self) -> Position:
        raise NotImplementedError

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.position = self.changed_position()
            check(self.position)
        except InvalidOption as invalid:
            self.add_error(invalid.option, str(invalid))
        except Refused as refusal:
            self.add_error(refusal.field, str(refusal))
        except Impossible as impossible:
            self.add_error(None, cause_in_words(impossible, self.position.rules, self.deck))


class RulesForm(PositionForm):
    us = forms.CharField(label=_("We"), required=False, max_length=9)
    them = forms.CharField(label=_("They"), required=False, max_length=9)

    def __init__(self, position: Position, deck: str, data: Any) -> None:
        super().__init__(position, deck, data)
        for field in self.fields.values():
            field.widget.attrs |= {"class": "field", "inputmode": "numeric", "placeholder": "0"}
        self.options: dict[str, OptionField] = option_fields()
        self.fields.update(self.options)
        score = {name: points or "" for name, points in zip(("us", "them"), position.score, strict=True)}
        self.initial = {**options_from(position.rules.stated()), **score}

    def usual_fields(self) -> list[forms.BoundField]:
        return [self[name] for name, field in self.options.items() if not field.folded]

    def folded_fields(self) -> list[forms.BoundField]:
        return [self[name] for name, field in self.options.items() if field.folded]

    def changed_position(self) -> Position:
        given = {name: value for name, value in self.cleaned_data.items() if value}
        us, them = (read_number(given, name, str(self[name].label), MOST_POINTS) for name in ("us", "them"))
        rules = Rules.parse(rules_from(given))
        weis = self.position.weis if rules.with_weis else NO_WEIS
        return replace(self.position, rules=rules, score=(us, them), weis=weis)


class WeisForm(PositionForm):
    def __init__(self, position: Position, deck: str, data: Any) -> None:
        super().__init__(position, deck, data)
        rules, names = position.rules, names_under(position.rules)
        holders = possible_holders(replace(position, weis=NO_WEIS), ())
        for seat in OTHERS:
            possible = list(weis_open_to(rules, holders, seat))
            calls = [(str(points), str(points)) for points in sorted({weis.points for weis in possible})]
            shown = [(codes_of(weis.cards), weis_name(weis, deck)) for weis in possible]
            called = position.weis[seat]
            entered = [codes_of(weis.cards) for weis in rules.weis_in(called.cards, Mode.OBENABE)]
            for at in range(MOST_WEIS):
                groups = [(gettext("Only called"), calls)] * (at == 0) + [(gettext("Shown"), shown)]
                self.fields[f"seat{seat}_{at}"] = forms.ChoiceField(
                    label=gettext("A further Weis") if at else names[seat],
                    choices=[("", gettext("No Weis")), *groups],
                    initial=entered[at] if at < len(entered) else "" if at else called.points,
                    required=False,
                    widget=forms.Select({"class": "field"}),
                )

    def seats(self) -> list[list[forms.BoundField]]:
        return [[self[f"seat{seat}_{at}"] for at in range(MOST_WEIS)] for seat in OTHERS]

    def changed_position(self) -> Position:
        weis: tuple[CalledWeis, ...] = NO_WEIS
        for seat, fields in zip(OTHERS, self.seats(), strict=True):
            chosen = ",".join(self.cleaned_data[field.name] for field in fields)
            weis = with_entry(weis, seat, read_weis(chosen))
        return replace(self.position, weis=weis)
