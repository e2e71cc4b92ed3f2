"""Converts between Schieber's form options and its rules."""

import json
import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from engine.game import Json
from engine.games.schieber import Rules
from engine.games.schieber.presets import PRESETS
from engine.games.schieber.rules import (
    CALLS,
    LEAST_TARGET,
    MOST_FACTOR,
    MOST_TARGET,
    PROPOSED_TARGET,
    USUAL_TARGETS,
)
from engine.turning import Call
from rooms.presenters.card_names import turning_name
from rooms.presenters.fields import (
    OWN,
    InvalidOption,
    OptionField,
    TypedOption,
    as_option,
    as_rule,
    choice,
    folded,
    switch,
)

SCORINGS = {
    "classic": _("Classic"),
    "simple": _("Simple"),
    "schwarz-doppelt": _("Black double"),
    "pique-double": "Pique double",
    "chibre-simple": "Chibre simple",
    "kreuzjass": "Kreuzjass",
    OWN: _("Own scoring"),
}
# By the browser's language and country, or else by the page's language.
USUAL_SCORINGS = {
    "fr": ("pique-double", "chibre-simple"),
    "it": ("schwarz-doppelt", "simple"),
    "de-at": ("kreuzjass", "classic"),
}
_RULES_OF: dict[str, Json] = {
    **{name: {"scoring": name, "target": target} for name, target in PROPOSED_TARGET.items()},
    **PRESETS,
}
# The options that are the same in the form and in a record.
_PLAIN = ("weis", "kreuzweis", "low_fours", "tournament", "match_bonus", "striche")
# One call for each key of `factors`; Slalom and Guschti have one factor for both directions.
_MODES: dict[str, Call] = {str(call.turning or call.mode): call for call in CALLS.values()}


def factor_options(rules: Rules) -> dict[str, str]:
    """Returns each mode's multiplier as a form value, with 0 for a mode that is not played."""
    counted = rules.model_copy(update={"tournament": 0})
    return {
        f"factor_{key}": str(counted.multiplier(*call) * (call in counted.calls))
        for key, call in _MODES.items()
    }


_FACTORS_OF = {name: factor_options(Rules.parse(rules)) for name, rules in _RULES_OF.items()}
_TARGET_OF = {name: str(rules["target"]) for name, rules in _RULES_OF.items()}


def option_fields() -> dict[str, OptionField]:
    default = Rules()
    scoring_help = _("Classic counts some trumps double or triple. Simple counts all alike.")
    targets = [*((str(one), str(one)) for one in USUAL_TARGETS), (OWN, pgettext_lazy("target", "Other"))]
    own_target = TypedOption(
        label=_("Your own target"),
        initial="2000",
        required=False,
        widget=forms.TextInput({"class": "field", "inputmode": "numeric", "maxlength": 8}),
    )
    own_target.shown_with = "target"
    deals = [("0", _("Off")), ("8", _("8 deals")), ("12", _("12 deals"))]
    return {
        "scoring": choice(_("Scoring"), SCORINGS.items(), default.scoring, help_text=scoring_help),
        **{f"factor_{key}": _factor_field(key, call) for key, call in _MODES.items()},
        "target": choice(_("Target"), targets, str(default.target), **_follows_scoring_attrs(_TARGET_OF)),
        "own_target": own_target,
        "weis": choice(_("Weis and Stöck"), [("on", _("With")), ("off", _("Without"))], "on"),
        **folded(
            striche=switch(_("Count strokes"), help_text=_("For the Berg, a Match, the win and Schneider.")),
            match_bonus=switch(_("A Match adds 100"), default.match_bonus),
            kreuzweis=switch(_("Kreuzweis"), help_text=_("A card may count in a run and in a four.")),
            low_fours=switch(_("Four 6, 7 or 8 count 100")),
            undeufe_fourfold=switch(_("Undeufe counts four times in Classic")),
            slalom=switch(_("Slalom"), help_text=_("Obenabe and Undeufe take turns, trick by trick.")),
            clockwise=switch(
                _("Show the table as in Kreuzjass"), help_text=_("Clockwise, with German-suited cards.")
            ),
            tournament=choice(
                _("Tournament"),
                deals,
                "0",
                help_text=_("The most points win. No target, Weis, Stöck, Match bonus or multiplier."),
            ),
        ),
    }


def _follows_scoring_attrs(proposed: Mapping[str, str]) -> dict[str, Any]:
    """Returns widget attributes that make the page set a proposed value when the scoring changes."""
    return {"data-follows": "scoring", "data-proposed": json.dumps(proposed)}


def _factor_field(key: str, call: Call) -> OptionField:
    name = f"factor_{key}"
    times = [("0", pgettext_lazy("a mode", "Out")), *((str(n), f"×{n}") for n in range(1, MOST_FACTOR + 1))]
    proposed = _follows_scoring_attrs({scoring: factors[name] for scoring, factors in _FACTORS_OF.items()})
    field = OptionField(
        label=lazy(turning_name, str)(call) if call.turning else key,
        choices=times,
        initial=_FACTORS_OF["classic"][name],
        required=False,
        widget=forms.Select({"class": "field", **proposed}),
    )
    field.shown_with, field.call = "scoring", call
    return field


def rules_from(options: Mapping[str, str]) -> Json:
    """Converts form options to rules. Raises InvalidOption if they are invalid."""
    scoring = options.get("scoring", "classic")
    rules = {
        **_RULES_OF.get(scoring, {}),
        **{name: as_rule(options[name]) for name in _PLAIN if name in options},
    }
    with_slalom = options.get("slalom") == "on"
    if scoring == OWN:
        # `factors` overrides `scoring`, so "simple" only serves to tell custom factors from an equal preset.
        rules |= {"scoring": "simple", "target": Rules().target, "factors": _own_factors(options)}
    if "factors" not in rules:
        rules |= {"slalom": with_slalom, "undeufe_fourfold": options.get("undeufe_fourfold") == "on"}
    elif with_slalom:
        rules["scoring"] = "simple"  # It no longer matches a preset.
        rules["factors"] = {"slalom": rules["factors"].get("obenabe", 1), **rules["factors"]}
    if options.get("clockwise") == "on":
        rules["style"] = "kreuzjass"
    if target := options.get("target"):
        rules["target"] = _own_target(options.get("own_target", "")) if target == OWN else int(target)
    return Rules.parse(rules).stated()


def _own_factors(options: Mapping[str, str]) -> dict[str, int]:
    chosen = {**_FACTORS_OF["classic"], **options}
    factors = {key: times for key in _MODES if (times := int(chosen[f"factor_{key}"]))}
    if not factors:
        raise InvalidOption("scoring", gettext("At least one mode has to be played."))
    return factors


def _own_target(typed: str) -> int:
    digits = re.sub(r"[\s'’]|[.,](?=\d{3}$)", "", typed)  # As in 2'500.
    if not (digits.isdecimal() and len(digits) < 9 and LEAST_TARGET <= int(digits) <= MOST_TARGET):
        reason = gettext("The target has to be a whole number from %(least)d to %(most)d.")
        raise InvalidOption("own_target", reason % {"least": LEAST_TARGET, "most": MOST_TARGET})
    return int(digits)


def scoring_of(rules: Rules) -> str:
    if rules.factors is None:
        return rules.scoring
    factors = rules.factors.stated()
    presets = (
        name
        for name, preset in PRESETS.items()
        if preset["factors"] == factors and preset.get("style", rules.style) == rules.style
    )
    return next(presets, OWN) if rules.scoring == "classic" else OWN


def options_from(stated: Json) -> dict[str, str]:
    """Converts rules to form options: the inverse of `rules_from`."""
    rules = Rules.parse(stated)
    scoring, usual = scoring_of(rules), rules.target in USUAL_TARGETS
    return {
        "scoring": scoring,
        **factor_options(rules),
        "target": str(rules.target) if usual else OWN,
        "own_target": str(rules.target),
        **{name: as_option(getattr(rules, name)) for name in (*_PLAIN, "slalom", "undeufe_fourfold")},
        "clockwise": as_option(bool(rules.style) and scoring != "kreuzjass"),
    }


def apply_dependent_options(before: Mapping[str, str], after: Mapping[str, Any]) -> dict[str, Any]:
    """Sets the new scoring's proposed target, unless the target was changed too."""
    scoring = str(after.get("scoring"))
    if scoring != before["scoring"] and scoring in _TARGET_OF and str(after["target"]) == before["target"]:
        return {**after, "target": _TARGET_OF[scoring]}
    return dict(after)
