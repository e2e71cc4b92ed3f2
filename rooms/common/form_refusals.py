"""Showing an operation's refusal in the form that asked for it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms

from rooms.common.errors import Refused


@contextmanager
def refusal_shown_in(form: forms.Form) -> Iterator[None]:
    """Catches Refused and adds it to the form's errors, so that the view goes on to render the form."""
    try:
        yield
    except Refused as refusal:
        form.add_error(None, str(refusal))
