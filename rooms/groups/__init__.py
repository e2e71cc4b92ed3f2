"""Regular groups: the same people every week, with one tally."""
