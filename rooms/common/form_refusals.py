"""Showing an operation's refusal in the form that asked for it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms

from rooms.common.errors import Refused


@contextmanager
def about_field(name: str) -> Iterator[None]:
    """Marks a refusal as being about this field, for a check that serves several."""
    try:
        yield
    except Refused as refusal:
        refusal.field = refusal.field or name
        raise


@contextmanager
def refusal_shown_in(form: forms.Form, field: str | None = None) -> Iterator[None]:
    """Catches Refused and adds it to the form's errors, so that the view goes on to render the form.

    The error goes to the field that the refusal names, or else to `field`, or else to the whole form.
    """
    try:
        yield
    except Refused as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else field, str(refusal))
