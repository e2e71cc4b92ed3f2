"""Views for registering, logging in and out, and changing the password or e-mail address."""

from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rooms.accounts import forms
from rooms.accounts.reset import mail_is_set_up
from rooms.common.errors import Refused
from rooms.common.rate_limits import Limit, address_key
from rooms.core.players import ensure_player, player_of
from rooms.core.renaming import rename
from rooms.core.signals import logging_out
from rooms.models import Player

# Failed attempts count too, since each one reveals whether a user name is taken.
REGISTRATIONS = Limit("registrations", "30/hour")
# A message with this tag makes the browser clear its offline data: see static/js/offline/forgetting.js.
SIGNED_OFF = "signed-off"
STATUS_OF_ERROR = {"too_many": 429, "unavailable": 503}


def form_page(request: HttpRequest, name: str, form: forms.AccountForm) -> HttpResponse:
    """Renders an account form, with an HTTP status that matches its errors."""
    codes = [error.code for errors in form.errors.as_data().values() for error in errors]
    status = max((STATUS_OF_ERROR.get(str(code), 400) for code in codes), default=200)
    context = {"form": form, "mail_is_set_up": mail_is_set_up(), "contact": settings.JASS_CONTACT}
    return render(request, f"rooms/accounts/{name}.html", context, status=status)


class AccountPageMixin:
    """Makes one of Django's auth views render its `AccountForm` with the template named by `page`."""

    page: str
    request: HttpRequest

    def get_form(self, form_class: Any = None) -> Any:
        return self.form_class(self.request)  # type: ignore[attr-defined]

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        return form_page(self.request, self.page, context["form"])


def register(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account")
    form = forms.RegisterForm(request)
    if form.is_bound and not REGISTRATIONS.take(address_key(request)):
        form.errors.clear()
        form.add_error(
            None, ValidationError(_("That is too many attempts. Please wait an hour."), "too_many")
        )
    if form.is_valid():
        user = form.owner()
        user.set_password(form.cleaned_data["password"])
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            form.add_error("username", forms.NAME_TAKEN)
        else:
            auth.login(request, user)
            messages.success(request, _("Your account is ready. Log in anywhere to find your matches."))
            if name := form.cleaned_data["at_the_table"]:
                _show_at_the_table(request, name)
            return redirect("my-matches")
    return form_page(request, "register", form)


def _show_at_the_table(request: HttpRequest, name: str) -> None:
    try:
        rename(ensure_player(request.session).pk, name)
    except Refused as refusal:
        messages.error(request, str(refusal))


class LoginView(AccountPageMixin, auth_views.LoginView):
    page = "login"
    form_class: Any = forms.LoginForm
    next_page = "my-matches"
    redirect_authenticated_user = True

    def get_redirect_url(self) -> str:
        """Returns `next` unless it points at the login page, for which Django would raise an error."""
        back = super().get_redirect_url()
        return back if back.startswith("/") and back != self.request.path else ""


class LogoutView(auth_views.LogoutView):
    def get_success_url(self) -> str:
        return reverse("account")

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Logging a guest out, from a stale page, would lose their matches: only the session identifies them.
        if request.user.is_authenticated:
            player = player_of(request.session)
            response = super().post(request, *args, **kwargs)
            logging_out.send(Player, player=player, response=response)
        else:
            response = redirect(self.get_success_url())
        messages.success(request, _("You are logged out."), extra_tags=SIGNED_OFF)
        return response


class PasswordChangeView(AccountPageMixin, SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    page = "password"
    form_class: Any = forms.PasswordForm
    success_url = reverse_lazy("account")
    success_message = gettext_lazy("Your password is changed, and your other devices are logged out.")


@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = forms.EmailForm(request, initial={"email": request.user.email})
    if not form.is_valid():
        return form_page(request, "email", form)
    request.user.email = form.cleaned_data["email"]
    request.user.save(update_fields=["email"])
    messages.success(request, _("The change is saved."))
    return redirect("account")


def reset(request: HttpRequest) -> HttpResponse:
    """Sets a password from a reset link. Django's view has the token in the path, which gets logged."""
    form = forms.ResetForm(request)
    if not form.is_valid():
        return form_page(request, "reset", form)
    form.save()
    messages.success(request, _("Your password is changed. You can log in with it now."))
    return redirect("login")
