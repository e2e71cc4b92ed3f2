"""The board's pages. All are GETs, since the address holds the whole state."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from bots.analysis.checks import Impossible
from bots.analysis.deal import view_of
from bots.analysis.position import Position
from engine.games.schieber import Rules
from engine.games.schieber.rules import TRICKS
from rooms.analysis import addresses
from rooms.analysis.access import room_that_shuts_the_board
from rooms.analysis.answers import answer_for
from rooms.analysis.display import board_context, picking_context
from rooms.analysis.forms import PositionForm
from rooms.analysis.lines import Line
from rooms.analysis.picture import picture_of
from rooms.analysis.words import cause_in_words
from rooms.common.errors import Refused
from rooms.common.link_previews import is_preview_crawler
from rooms.common.links import link_to
from rooms.common.pages import refusal_page
from rooms.common.rate_limits import Limit, address_key
from rooms.common.regions import RenderOptions
from rooms.core.players import player_of
from rooms.presenters import PRESENTERS
from rooms.presenters.card_names import card_name
from rooms.presenters.hand import sorted_hand
from rooms.presenters.preferences import render_options_for

SCHIEBER = PRESENTERS["schieber"]
PICTURES = Limit("pictures of a hand", "60/minute")
PICTURE_SECONDS = 30 * 24 * 3600


class Reading(NamedTuple):
    """As much of an address as is possible, and why the rest is not."""

    line: Line
    refusal: str


@require_safe
@never_cache
def board(request: HttpRequest) -> HttpResponse:
    if room := room_that_shuts_the_board(player_of(request.session)):
        return render(request, "rooms/analysis/shut.html", {"room": room}, status=403)
    line, refusal = _read(request)
    position = line.whole
    look = _look(request, position.rules)
    if len(position.hand) < TRICKS:
        context = picking_context(line)
    else:
        view = view_of(line.shown)
        is_asked = view.legal and not is_preview_crawler(request)
        answer = answer_for(view, address_key(request)) if is_asked else None
        context = board_context(line, view, answer, look.deck) | _preview(position, look.deck)
    context |= {
        "line": line,
        "rules": position.rules,
        "refusal": refusal,
        "look": look,
        "query": addresses.query_of(line.parameters),
        "setting": SCHIEBER.styled(position.rules.stated()).setting(position.rules.stated()),
        "link": link_to(request, line.path),
        "fresh": Line(Position(rules=position.rules), 0).path,
    }
    if "X-Board" in request.headers:
        return render(request, "rooms/analysis/board.html", context)
    return render(request, "rooms/analysis/page.html", context, status=400 if refusal else 200)


def _read(request: HttpRequest) -> Reading:
    try:
        given = addresses.parameters_in(request.GET) or _usual_rules(request)
        position = addresses.read_position(given)
        step = addresses.read_step(given)
        picks = addresses.read_moves(given.get("pick", ""))
    except Refused as refusal:
        return Reading(Line(Position(), 0), str(refusal))
    line, impossible = Line.possible_part_of(position, step)
    try:
        for action in () if impossible else picks:
            line = line.with_pick(action)
    except Impossible as refused:
        impossible = refused
    deck = _look(request, position.rules).deck
    return Reading(line, cause_in_words(impossible, position.rules, deck) if impossible else "")


def _usual_rules(request: HttpRequest) -> dict[str, str]:
    """Returns the rules that the visitor last played under, for a board that is opened with no address."""
    rules = Rules.parse(SCHIEBER.rules_from(request.session.get("options", {})))
    return {name.lower(): value for name, value in addresses.rule_parameters(rules).items()}


def _look(request: HttpRequest, rules: Rules) -> RenderOptions:
    return SCHIEBER.styled(rules.stated()).look(render_options_for(request))


def _preview(position: Position, deck: str) -> dict[str, Any]:
    return {
        "picture": f"{reverse('analysis-picture')}?hand={addresses.codes_of(position.hand)}",
        "hand_in_words": ", ".join(card_name(card, deck) for card in sorted_hand(position.hand, None)),
    }


@require_safe
@never_cache
def change(request: HttpRequest, form_class: type[PositionForm], part: str) -> HttpResponse:
    """Shows a form for the rules or the Weis. It sends the position along as one field, `of`."""
    sent = "of" in request.GET
    try:
        given = addresses.parameters_in(QueryDict(request.GET["of"]) if sent else request.GET)
        position, step = addresses.read_position(given), addresses.read_step(given)
    except Refused as refusal:
        return refusal_page(request, refusal, status=400)
    line, look = Line.possible_part_of(position, step)[0], _look(request, position.rules)
    form = form_class(line.whole, look.deck, request.GET if sent else None)
    if form.is_valid():
        return redirect(replace(line, whole=form.position).path)
    context = {"form": form, "line": line, "query": addresses.query_of(line.parameters), "look": look}
    return render(request, f"rooms/analysis/{part}.html", context)


@require_safe
def picture(request: HttpRequest) -> HttpResponse:
    try:
        hand = addresses.read_hand(addresses.parameters_in(request.GET).get("hand", ""))
    except Refused as refusal:
        return HttpResponseBadRequest(str(refusal), content_type="text/plain; charset=utf-8")
    if not PICTURES.take(address_key(request)):
        return HttpResponse(status=429)
    response = HttpResponse(picture_of(sorted_hand(hand, None)), content_type="image/jpeg")
    patch_cache_control(response, public=True, max_age=PICTURE_SECONDS)
    return response
