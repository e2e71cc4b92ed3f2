"""Form fields for a game's options, mostly radio buttons with a default."""

from typing import Any, get_args

from django import forms
from django.utils.translation import gettext_lazy as _

from engine.turning import Call
from rooms.common.errors import Refused

OWN = "own"
SWITCH = {"on": True, "off": False}


class InvalidOption(Refused):
    """A refusal that names the option at fault, so that a form can show it there."""

    def __init__(self, option: str, reason: str) -> None:
        super().__init__(reason)
        self.option = option


class OptionField(forms.ChoiceField):
    folded = False
    """Shown only under "More options"."""

    shown_with = ""
    """The name of the option that reveals this field when it is set to "own"."""
    call: Call | None = None
    """The mode that this field is about, which the page names in the viewer's deck."""

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()


class TypedOption(OptionField):
    """A free-text option. The game's presenter validates it, and only if it is used."""

    def valid_value(self, value: str) -> bool:
        return True


def choice(label: Any, choices: Any, default: str, *, help_text: Any = "", **attrs: str) -> OptionField:
    widget = forms.RadioSelect(attrs)
    return OptionField(
        label=label, choices=choices, initial=default, required=False, help_text=help_text, widget=widget
    )


def number(label: Any, literal: Any, default: int, **more: Any) -> OptionField:
    """Returns a choice between the values of a `Literal` type."""
    return choice(label, [(str(value), str(value)) for value in get_args(literal)], str(default), **more)


def switch(label: Any, default: bool = False, **more: Any) -> OptionField:
    return choice(label, [("off", _("Off")), ("on", _("On"))], as_option(default), **more)


def folded(**fields: OptionField) -> dict[str, OptionField]:
    """Marks the fields to be shown under "More options"."""
    for field in fields.values():
        field.folded = True
    return fields


def as_option(rule: object) -> str:
    """Converts a rule's value to a form value."""
    return ("on" if rule else "off") if isinstance(rule, bool) else str(rule)


def as_rule(option: str) -> object:
    """Converts a form value to a rule's value."""
    return int(option) if option.isdecimal() else SWITCH.get(option, option)
