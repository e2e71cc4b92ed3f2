from django.dispatch import Signal

rating_changed = Signal()
"""Sent with `player_ids`, in the transaction that has changed their `Rating` and `WeeklyRating` rows."""
