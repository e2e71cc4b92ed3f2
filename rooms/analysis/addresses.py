"""Writes a position as the board's address, and reads it back.

    /analysis/?hand=HJ,H9,HA,H6,SA,S7,D8,CK,C6&scoring=simple&forehand=2&moves=schiebe,H,HK&weis1=20

| `hand` | The nine cards as dealt. |
| `scoring` | A preset, or `own`. Other rules have their names in the options form, such as `factor_H`. |
| `target`, `us`, `them` | The target, and the score before the deal. |
| `forehand` | The seat that chooses first, counted in playing order from the player's own, 0. |
| `moves` | Everybody's actions. |
| `step` | How many of them are on the board; by default all. |
| `pick` | A card or mode that was tapped at that step. |
| `weis1` to `weis3` | The points that a seat called, or the cards that it showed. |
"""

import re
from collections.abc import Mapping

from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from bots.analysis.position import ME, OTHERS, CalledWeis, Position
from engine.cards import BY_CODE, PACK, Cards
from engine.errors import Malformed
from engine.games.schieber import Rules, Schieber, SchieberView
from engine.games.schieber.rules import LEAST_TARGET, MOST_DEALS, MOST_TARGET, SEATS, TRICKS, USUAL_TARGETS
from rooms.common.errors import Refused
from rooms.presenters.fields import OWN, InvalidOption
from rooms.presenters.schieber_options import option_fields, options_from, rules_from

LONGEST_ADDRESS = 2000
MOST_MOVES = 2 + len(PACK)
MOST_POINTS = 1_000_000

Parameters = Mapping[str, str]


def path_of(view: SchieberView) -> str:
    """Returns the board's path for a seat's view of a deal. Raises ValueError for a spectator's."""
    return path_with(parameters_of(Position.seen_in(view)))


def path_with(parameters: Parameters) -> str:
    return f"{reverse('analysis')}?{query_of(parameters)}"


def query_of(parameters: Parameters) -> str:
    return urlencode(parameters).replace("%2C", ",")


def parameters_of(position: Position) -> dict[str, str]:
    """Returns the position's one spelling, without what is the default."""
    numbers = {"us": position.score[0], "them": position.score[1], "forehand": position.forehand}
    written = {
        "hand": codes_of(position.hand),
        **rule_parameters(position.rules),
        **{name: str(number) for name, number in numbers.items() if number},
        "moves": ",".join(position.moves),
        **{f"weis{seat}": _weis_text(position.weis[seat]) for seat in OTHERS},
    }
    return {name: value for name, value in written.items() if value}


def codes_of(cards: Cards) -> str:
    return ",".join(card.code for card in cards)


def _weis_text(weis: CalledWeis) -> str:
    return codes_of(weis.cards) or (str(weis.points) if weis.points else "")


def rule_parameters(rules: Rules) -> dict[str, str]:
    """Returns the scoring, and the options in which the rules differ from it."""
    options = options_from(rules.stated())
    scoring = options["scoring"]
    usual = options_from(rules_from({"scoring": scoring}))
    for one in (options, usual):
        one["target"] = one.pop("own_target")
    changed = {
        name: value
        for name, value in options.items()
        if value != usual[name] and (scoring == OWN or not name.startswith("factor_"))
    }
    return {"scoring": scoring, **changed}


def parameters_in(query: QueryDict) -> dict[str, str]:
    """Returns a query's parameters in lower case, with the values of a repeated one joined."""
    if (
        sum(len(name) + len(value) + 2 for name, values in query.lists() for value in values)
        > LONGEST_ADDRESS
    ):
        raise Refused(_("This address is too long for a position."))
    joined = {name.strip().lower(): ",".join(filter(None, values)) for name, values in query.lists()}
    return {name: value.strip().lower() for name, value in joined.items() if value.strip()}


def read_position(given: Parameters) -> Position:
    """Reads `parameters_in`'s result. Raises Refused if a part makes no sense."""
    return Position(
        hand=read_hand(given.get("hand", "")),
        rules=read_rules(given),
        score=(
            read_number(given, "us", _("We"), MOST_POINTS),
            read_number(given, "them", _("They"), MOST_POINTS),
        ),
        forehand=read_number(given, "forehand", "forehand", SEATS - 1),
        moves=read_moves(given.get("moves", "")),
        weis=tuple(
            CalledWeis() if seat == ME else read_weis(given.get(f"weis{seat}", "")) for seat in range(SEATS)
        ),
    )


def read_step(given: Parameters) -> int:
    return read_number(given, "step", "step", MOST_MOVES) if "step" in given else MOST_MOVES


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;\ufeff]+", text)


def _read_cards(text: str) -> Cards:
    for word in _words(text):
        if word.upper() not in BY_CODE:
            reason = _("“%(word)s” is not a card. Cards are written like HJ, S10 or C6.")
            raise Refused(reason % {"word": word[:20]})
    return tuple(sorted(BY_CODE[word.upper()] for word in _words(text)))


def read_hand(text: str) -> Cards:
    hand = _read_cards(text)
    if twice := next((card for card in hand if hand.count(card) > 1), None):
        raise Refused(_("The card %(code)s is in the hand twice.") % {"code": twice.code})
    if len(hand) > TRICKS:
        raise Refused(_("A hand has nine cards, not %(number)d.") % {"number": len(hand)})
    return hand


def read_moves(text: str) -> tuple[str, ...]:
    words = _words(text)
    if len(words) > MOST_MOVES:
        raise Refused(_("A deal has no more than 36 cards."))
    for word in words:
        if word not in Schieber.actions:
            reason = _("“%(word)s” is not a card, a mode or schiebe.")
            raise Refused(reason % {"word": word[:20]})
    return tuple(Schieber.actions[word] for word in words)


def read_weis(text: str) -> CalledWeis:
    words = _words(text)
    # Cards say more than points, so they win if the address has both.
    if cards := [word for word in words if not word.isdecimal()]:
        return CalledWeis(cards=tuple(dict.fromkeys(_read_cards(" ".join(cards)))))
    return CalledWeis(max(map(int, words), default=0))


def read_number(given: Parameters, name: str, label: str, most: int, least: int = 0) -> int:
    digits = re.sub(r"[\s'’]|[.,](?=\d{3}$)", "", given.get(name, str(least)))  # As in 2'500.
    if not (digits.isdecimal() and least <= int(digits) <= most):
        reason = _("%(name)s: enter a whole number from %(least)d to %(most)d.")
        raise Refused(reason % {"name": label, "least": least, "most": most}, field=name)
    return int(digits)


def read_rules(given: Parameters) -> Rules:
    options: dict[str, str] = {}
    for name, field in option_fields().items():
        value = given.get(name.lower())
        if value is None or name == "own_target":
            continue
        if name == "target":
            target = read_number(given, name, _("Target"), MOST_TARGET, LEAST_TARGET)
            options |= {name: str(target) if target in USUAL_TARGETS else OWN, "own_target": str(target)}
        elif name == "tournament":
            options[name] = str(read_number(given, name, _("Tournament"), MOST_DEALS))
        elif field.valid_value(value):
            options[name] = value
        else:
            known = dict(field.choices)  # type: ignore[arg-type]
            reason = _("%(name)s cannot be “%(word)s”. It is one of: %(known)s.")
            raise Refused(reason % {"name": name, "word": value[:20], "known": ", ".join(known)}, field=name)
    try:
        return Rules.parse(rules_from(options))
    except (InvalidOption, Malformed) as invalid:
        raise Refused(str(invalid), field="scoring") from None
