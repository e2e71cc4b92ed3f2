from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rooms.common.pages import safe_next_url
from rooms.core.players import player_of
from rooms.groups.lookups import groups_of
from rooms.leaderboards import listing, standings
from rooms.leaderboards.models import ALL_TIME, BoardOptIn, Subject
from rooms.leaderboards.scores import Board, scores_of
from rooms.models import Player
from rooms.moderation.models import Sanction
from rooms.puzzles.rating import SURE_AFTER
from rooms.ratings.lookups import week_of


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    """Shows a board. Invalid parameters, such as someone else's group, fall back to the default."""
    player, asked, monday = player_of(request.session), request.GET, week_of(timezone.now())
    board = Board(
        Subject.PUZZLES if asked.get("of") == Subject.PUZZLES else Subject.RATING,
        monday.isoformat() if asked.get("period") == "week" else ALL_TIME,
    )
    groups = list(groups_of(player.pk)) if player else []
    group = next((one for one in groups if str(one.pk) == asked.get("group")), None)
    banned = player is not None and player.pk in standings.sanctioned_player_ids(Sanction.Kind.BAN)
    own_scores = scores_of(player.pk) if player and not banned else {}
    own_score = own_scores.get(board)
    shown = (
        standings.group_leaderboard(board, own_score, group)
        if group
        else standings.site_leaderboard(board, own_score)
    )
    listed = BoardOptIn.objects.filter(player=player).exists()
    context = {
        "player": player,
        "board": board,
        "monday": monday,
        "subjects": Subject.choices,
        "groups": groups,
        "group": group,
        "standings": shown,
        "own_score": own_score,
        "established": Board(board.subject, ALL_TIME) in own_scores,
        "listed": listed,
        "banned": banned,
        "name_hidden": player and listed and not standings.public_names([player])[player.pk],
        "sure_after": SURE_AFTER,
    }
    return render(request, "rooms/leaderboards/page.html", context)


@require_POST
def set_listed(request: HttpRequest) -> HttpResponse:
    player = player_of(request.session)
    if player is None or not request.user.is_authenticated:
        return redirect("login")
    if request.POST.get("appear") == "yes":
        listing.appear(player.pk)
        messages.success(request, _where_listed(player))
    else:
        listing.withdraw(player.pk)
        messages.success(request, _("You are on no leaderboard any more."))
    return redirect(safe_next_url(request) or "leaderboard")


def _where_listed(player: Player) -> str:
    subjects = dict.fromkeys(str(Subject(board.subject).label) for board in scores_of(player.pk))
    if not subjects:
        return _("You will appear as soon as your rating or your puzzle rating is no longer provisional.")
    return _("Every visitor now sees you on these leaderboards: %(boards)s.") % {
        "boards": ", ".join(subjects)
    }
