"""A chalk slate for people who play with real cards."""
