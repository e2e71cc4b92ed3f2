"""Puzzle views. An answer is a POST that redirects to the verdict, and only answering creates a player."""

from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from bots.puzzles import Difficulty, Puzzle, Theme, shipped
from engine.games.schieber import SchieberView
from rooms.common.days import today
from rooms.common.pages import refusal_page
from rooms.common.rate_limits import Limit, address_key
from rooms.core.players import ensure_player, player_of
from rooms.puzzles import mistakes
from rooms.puzzles.answering import daily_streak, rating_after, store_answer
from rooms.puzzles.models import Attempt, DailyAnswer, PractisedMistake, PuzzleRating
from rooms.puzzles.serving import Purpose, Selection, ServedPuzzle, next_puzzle, puzzle_of
from rooms.puzzles.table import table_context
from rooms.puzzles.verdicts import DIFFICULTIES, THEMES, mistake_verdict, puzzle_verdict
from rooms.replay.words import action_name

ANSWERS_OF_AN_ADDRESS = Limit("puzzle answers of an address", "1200/hour")


def _selection(request: HttpRequest) -> Selection:
    """Reads the theme and difficulty from the query string, ignoring invalid values."""
    theme, difficulty = request.GET.get("theme", ""), request.GET.get("difficulty", "")
    return Selection(
        Theme(theme) if theme in THEMES else None,
        Difficulty(difficulty) if difficulty in DIFFICULTIES else None,
    )


def _url(name: str, selection: Selection, *args: str | int) -> str:
    return reverse(name, args=args, query={key: value for key, value in selection._asdict().items() if value})


def _question(request: HttpRequest, view: SchieberView, **context: Any) -> HttpResponse:
    context |= table_context(request, view)
    return render(request, "rooms/puzzles/question.html", context)


def _ask(request: HttpRequest, ticket: ServedPuzzle, selection: Selection) -> HttpResponse:
    """Renders a puzzle. Its theme is half the answer, so it is shown only if the visitor chose it."""
    return _question(
        request,
        shipped()[ticket.key].view(),
        ticket=ticket.signed(),
        purpose=ticket.purpose,
        theme=selection.theme and THEMES[selection.theme],
        answer_url=_url("puzzle-answer", selection),
    )


def _verdict(request: HttpRequest, puzzle: Puzzle, played: str, **context: Any) -> HttpResponse:
    context |= table_context(request, puzzle.view(), answered=True)
    context |= {
        "verdict": puzzle_verdict(puzzle, played, context["look"].deck),
        "theme": THEMES[puzzle.theme],
        "difficulty": DIFFICULTIES[puzzle.difficulty],
        "next_url": _url("puzzles", _selection(request)),
    }
    return _render_verdict(request, context)


def _render_verdict(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    hand = context["verdict"].marks_on(context["cards"])
    return render(request, "rooms/puzzles/verdict.html", context | {"hand": hand})


def _not_allowed(request: HttpRequest) -> HttpResponse:
    return refusal_page(
        request, _("That move is not allowed here. Please go back and choose another."), status=400
    )


@require_safe
def puzzle(request: HttpRequest) -> HttpResponse:
    selection = _selection(request)
    get_token(request)  # Creates the CSRF secret, which is the only id that a new visitor has.
    if ticket := next_puzzle(player_of(request.session), request.META["CSRF_COOKIE"], selection):
        return _ask(request, ticket, selection)
    return _menu(request, none_fits=True, chosen_difficulty=selection.difficulty)


@require_POST
def answer(request: HttpRequest) -> HttpResponse:
    ticket, action = ServedPuzzle.read(request.POST.get("ticket", "")), request.POST.get("action", "")
    if ticket is None or ticket.key not in shipped():
        return refusal_page(request, _("This puzzle is no longer there. Please open another."), status=400)
    if action not in shipped()[ticket.key].costs:
        return _not_allowed(request)
    if not ANSWERS_OF_AN_ADDRESS.take(address_key(request)):
        return refusal_page(request, _("That is too many attempts. Please wait an hour."), status=429)
    store_answer(ensure_player(request.session), ticket, action)
    if ticket.purpose == Purpose.DAILY and ticket.day == today().isoformat():
        return redirect("puzzle-of-the-day")
    return redirect(_url("puzzle-verdict", _selection(request), ticket.key))


@require_safe
def verdict(request: HttpRequest, key: str) -> HttpResponse:
    """Shows the verdict on a puzzle that the visitor has answered."""
    player = player_of(request.session)
    attempt = Attempt.objects.filter(player=player, puzzle=key).first()
    if attempt is None or key not in shipped():
        return redirect("puzzles")
    rating = rating_after(attempt)
    return _verdict(request, shipped()[key], attempt.latest_action, attempt=attempt, rating=rating)


@require_safe
def daily_puzzle(request: HttpRequest) -> HttpResponse:
    player, day = player_of(request.session), today()
    given = DailyAnswer.objects.filter(player=player, day=day).first()
    if given is None:
        ticket = ServedPuzzle(player.pk if player else None, puzzle_of(day), Purpose.DAILY, day.isoformat())
        return _ask(request, ticket, Selection())
    if given.puzzle not in shipped():
        return redirect("puzzle-menu")
    return _verdict(request, shipped()[given.puzzle], given.action, day=day, streak=daily_streak(player))


@require_safe
def menu(request: HttpRequest) -> HttpResponse:
    return _menu(request)


def _menu(request: HttpRequest, **context: Any) -> HttpResponse:
    player = player_of(request.session)
    solved = set(Attempt.objects.filter(player=player, solved=True).values_list("puzzle", flat=True))
    in_all = Counter(one.theme for one in shipped().values())
    own = Counter(one.theme for key, one in shipped().items() if key in solved)
    context |= {
        "rating": PuzzleRating.objects.filter(player=player).first(),
        "streak": daily_streak(player),
        "daily": DailyAnswer.objects.filter(player=player, day=today()).first(),
        "themes": [(theme, name, own[theme], in_all[theme]) for theme, name in THEMES.items()],
        "difficulties": DIFFICULTIES.items(),
    }
    return render(request, "rooms/puzzles/menu.html", context)


@require_safe
def next_mistake(request: HttpRequest) -> HttpResponse:
    player, selection = player_of(request.session), _selection(request)
    if found := mistakes.next_mistake(player, selection.theme):
        answer_url = _url("practised-mistake", selection, found.review.pk, found.step)
        return _question(request, found.view, purpose="mistake", answer_url=answer_url)
    solved = PractisedMistake.objects.filter(player=player, solved=True).count()
    context = {
        "solved": solved,
        "theme": selection.theme,
        "theme_name": selection.theme and THEMES[selection.theme],
    }
    return render(request, "rooms/puzzles/no_mistakes.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def practised_mistake(request: HttpRequest, review_id: int, step: int) -> HttpResponse:
    player = player_of(request.session)
    found = mistakes.own_mistake(player, review_id, step)
    if player is None or found is None:
        return redirect("practise-mistakes")
    if request.method == "POST":
        if (action := request.POST.get("action", "")) not in found.costs:
            return _not_allowed(request)
        mistakes.store_practice(player, found, action)
        return redirect(request.get_full_path())
    practised = PractisedMistake.objects.filter(player=player, review=review_id, step=step).first()
    if practised is None:
        return redirect("practise-mistakes")
    context = table_context(request, found.view, answered=True)
    context |= {
        "verdict": mistake_verdict(found, practised.action, context["look"].deck),
        "mistake": found,
        "made": action_name(found.made, context["look"].deck),
        "next_url": _url("practise-mistakes", _selection(request)),
    }
    return _render_verdict(request, context)
