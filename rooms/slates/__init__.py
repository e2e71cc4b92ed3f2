"""A chalk slate for people who play with real cards.

Another feature opens one with `api.open_slate`, and learns its result from the signals in `api`.
"""
