"""Taking the luck out of a deal, and what is left into a rating. Only `par` and `check` load numba."""
