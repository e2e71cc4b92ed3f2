"""Which card? and Which trump?, from a seat's own view."""
