from django.dispatch import Signal

puzzle_rating_changed = Signal()
"""Sent with `player_ids`, in the transaction that has changed their puzzle rating."""
