from django import template

from rooms.slates.games import GAME_NAMES

register = template.Library()


@register.filter
def slate_title(game: str) -> str:
    return str(GAME_NAMES[game].title)
