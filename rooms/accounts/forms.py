"""The account forms. They have their own error messages, since Django's German uses "Sie" and ß."""

from functools import cached_property
from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rooms.accounts.backend import count_login_attempt, find_user, normalize_username
from rooms.accounts.models import Account
from rooms.accounts.reset import user_for_reset_token
from rooms.common.errors import Refused
from rooms.common.names import animal_in, clean_name
from rooms.core.players import guest_of
from rooms.core.seating import room_with_conflicting_hands

MAX_USER_NAME = 40
MAX_PASSWORD = 200
NAME_TAKEN = _("That user name is taken. Please choose another.")
_ERRORS = {
    "required": _("Please fill this in."),
    "max_length": _("That is too long: at most %(limit_value)d characters."),
}
_WEAK_PASSWORD_ERRORS = {
    "password_too_short": _("The password needs at least 8 characters."),
    "password_too_common": _("That password is too easy to guess. Please choose another."),
    "password_too_similar": _("The password is too much like your user name or e-mail address."),
}


def user_name_field(max_length: int, **options: Any) -> forms.CharField:
    attrs = {
        "autocomplete": "username",
        "autocapitalize": "none",
        "autocorrect": "off",
        "spellcheck": "false",
    }
    options |= {"label": _("User name"), "widget": forms.TextInput(attrs), "error_messages": _ERRORS}
    return forms.CharField(max_length=max_length, **options)


def password_field(label: Any, autocomplete: str, **options: Any) -> forms.CharField:
    # A new password is kept when the form comes back, so that a taken name does not mean retyping it.
    widget = forms.PasswordInput({"autocomplete": autocomplete}, render_value=autocomplete == "new-password")
    options |= {"label": label, "widget": widget, "error_messages": _ERRORS}
    return forms.CharField(max_length=MAX_PASSWORD, strip=False, **options)


def email_field(**options: Any) -> forms.CharField:
    errors = _ERRORS | {"invalid": _("That does not look like an e-mail address.")}
    widget = forms.EmailInput({"autocomplete": "email"})
    return forms.EmailField(max_length=254, widget=widget, error_messages=errors, **options)


def optional_email_field() -> forms.CharField:
    return email_field(
        label=_("E-mail address (optional)"),
        required=False,
        help_text=_("Used only to reset a forgotten password."),
    )


class AccountForm(forms.Form):
    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **options)
        self.request = request
        for field in self.fields.values():
            field.widget.attrs["class"] = "field"
            field.widget.attrs.pop("maxlength", None)  # With it a browser silently truncates the input.


class NewPasswordForm(AccountForm):
    password = password_field(_("New password"), "new-password", help_text=_("At least 8 characters."))
    again = password_field(_("The same password again"), "new-password")

    def owner(self) -> User:
        """Returns the user whose password is being set."""
        raise NotImplementedError

    def save(self) -> None:
        self.user = self.owner()
        self.user.set_password(self.cleaned_data["password"])
        self.user.save(update_fields=["password"])

    def clean(self) -> None:
        owner, password = self.owner(), self.cleaned_data.get("password")
        if password is None:
            return
        if self.cleaned_data.get("again", password) != password:
            self.add_error("again", _("The two passwords are not the same."))
        try:
            validate_password(password, owner)
        except ValidationError as weak:
            self.add_error("password", _WEAK_PASSWORD_ERRORS[str(weak.error_list[0].code)])


class RegisterForm(NewPasswordForm):
    username = user_name_field(MAX_USER_NAME, help_text=_("For logging in."))
    at_the_table = forms.BooleanField(label=_("Show it as my name at the table"), required=False)
    email = optional_email_field()
    field_order = ["username", "at_the_table", "password", "again", "email"]

    def __init__(self, request: HttpRequest) -> None:
        guest = guest_of(request.session)
        super().__init__(request, initial={"at_the_table": guest is None or bool(animal_in(guest.name))})

    def clean_at_the_table(self) -> str:
        """Returns the user name as it was typed if it is to be shown, or else nothing."""
        if not (self.cleaned_data["at_the_table"] and "username" in self.cleaned_data):
            return ""
        typed = self.data["username"]
        if "@" in typed:
            raise ValidationError(_("Everyone would see your e-mail address. Please untick this."))
        try:
            return clean_name(typed)
        except Refused as refusal:
            raise ValidationError(str(refusal)) from None

    def clean_username(self) -> str:
        name = normalize_username(self.cleaned_data["username"])
        try:
            User._meta.get_field("username").clean(name, None)
        except ValidationError:
            raise ValidationError(_("Use letters, digits and . - _ @ + only, with no spaces.")) from None
        if find_user(name):
            raise ValidationError(NAME_TAKEN)
        return name

    def owner(self) -> User:
        return User(username=self.cleaned_data.get("username", ""), email=self.cleaned_data.get("email", ""))


class LoginForm(AccountForm):
    username = user_name_field(150)
    password = password_field(_("Password"), "current-password")
    user: User

    def clean(self) -> None:
        if self.errors:
            return
        user = authenticate(self.request, **self.cleaned_data)
        if user is None:
            raise ValidationError(_("The user name or the password is wrong."))
        guest, account = guest_of(self.request.session), Account.objects.filter(user=user).first()
        if guest and account and (room := room_with_conflicting_hands(guest.pk, account.player_id)):
            reason = _(
                "This device and that account hold different hands in room %(code)s. "
                "Finish that match or leave the room, then log in."
            )
            raise ValidationError(reason % {"code": room.code})
        self.user = user

    def get_user(self) -> User:
        return self.user


class CurrentPasswordForm(AccountForm):
    """Asks for the current password, so that a device left logged in cannot take over the account."""

    current = password_field(_("Your current password"), "current-password")

    def clean_current(self) -> None:
        count_login_attempt(self.request, self.request.user.get_username())
        if not self.request.user.check_password(self.cleaned_data["current"]):
            raise ValidationError(_("That password is wrong."))


class PasswordForm(CurrentPasswordForm, NewPasswordForm):
    field_order = ["current"]

    def owner(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user


class EmailForm(CurrentPasswordForm):
    email = optional_email_field()
    field_order = ["email"]


class ResetForm(NewPasswordForm):
    ticket = forms.CharField(required=False, widget=forms.HiddenInput)

    @cached_property
    def reset_user(self) -> User | None:
        return user_for_reset_token(self.cleaned_data.get("ticket", ""))

    def owner(self) -> User:
        if self.reset_user is None:
            raise ValidationError(_("This link is incomplete, used or expired. Please ask for a new one."))
        return self.reset_user
