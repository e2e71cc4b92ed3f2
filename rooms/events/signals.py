"""What an evening announces, so that it need not know how its online tables are run."""

from django.dispatch import Signal

passe_drawn = Signal()
"""Sent with `passe`, in the transaction that stores its tables and places."""

passe_withdrawn = Signal()
"""Sent with `passe`, in the transaction that takes it back, while its rows are still there."""

event_deleted = Signal()
"""Sent with `event`, however it comes to be deleted, while its rows are still there."""
