"""Recognises the crawlers with which chat apps fetch a link's preview."""

import re

from django.http import HttpRequest

# Signal calls itself WhatsApp, and iMessage facebookexternalhit. No browser inside an app matches.
_CRAWLERS = re.compile(
    r"^WhatsApp/|facebookexternalhit|TelegramBot|Twitterbot|Slackbot|Discordbot|SkypeUriPreview"
)


def is_preview_crawler(request: HttpRequest) -> bool:
    return bool(_CRAWLERS.search(request.headers.get("User-Agent", "")))
