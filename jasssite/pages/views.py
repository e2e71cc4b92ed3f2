from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from rooms.common.pages import safe_next_url
from rooms.presenters.preferences import COOKIE_PREFIX, PreferencesForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def preferences(request: HttpRequest) -> HttpResponse:
    """Shows the preferences form, or stores the posted preferences and language in cookies."""
    if request.method != "POST":
        return render(request, "jasssite/pages/preferences.html")
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        return render(request, "jasssite/pages/preferences.html", {"preferences_form": form}, status=400)
    # Unchanged values are not written back, since another tab may have changed them.
    cookies = {
        COOKIE_PREFIX + name: value
        for name, value in form.cleaned_data.items()
        if value and value != request.POST.get(f"shown-{name}")
    }
    if request.POST.get("language") in dict(settings.LANGUAGES):
        cookies[settings.LANGUAGE_COOKIE_NAME] = request.POST["language"]
    back = safe_next_url(request) or "/"
    # The switches on other pages show their effect at once.
    if "from-settings" in request.POST:
        messages.success(request, _("The changes are saved."))
        back = request.path
    response = HttpResponse(status=204) if getattr(request, "htmx", None) else redirect(back)
    for name, value in cookies.items():
        response.set_cookie(name, value, max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response
