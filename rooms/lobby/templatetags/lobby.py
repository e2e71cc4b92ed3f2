from django import template

from rooms.lobby.head_count import people_online

register = template.Library()
register.simple_tag(people_online)
