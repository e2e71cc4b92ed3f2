"""`{% offline_script %}`, which every page has in its head."""

from django import template

from jasssite.pages.offline.copies import may_be_kept
from jasssite.pages.offline.stamps import options_stamp, release

register = template.Library()


@register.inclusion_tag("jasssite/pages/offline/script.html", takes_context=True)
def offline_script(context: template.Context) -> dict[str, object]:
    """Nothing on a page that is rendered without a session, as some error pages are."""
    request = context.get("request")
    if request is None or not hasattr(request, "session"):
        return {}
    return {
        "stamp": options_stamp(request),
        "release": release(),
        "keep": may_be_kept(request.resolver_match),
        "posted": request.method == "POST",
        "is_copy": getattr(request, "is_offline_copy", False),
    }
