"""What features above an evening can listen to."""

from django.dispatch import Signal

# Sent with `evening_id` after the commit of every `changing_evening`. The evening may be deleted by then.
evening_changed = Signal()

# Sent with `evening`, `player`, `name` and `request` before a visitor adds or claims a name, and once more
# for their partner's. No lock is held, and a receiver may raise Refused.
signing_up = Signal()

# Sent with `evening_id` once the organiser has changed its date or time. No lock is held.
evening_rescheduled = Signal()
