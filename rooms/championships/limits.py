"""How large a championship may be."""

MOST_EVENINGS = 100
MOST_PEOPLE = 1000
