"""The analysis board: a deal of Schieber as one seat knows it, and what its options are worth."""
