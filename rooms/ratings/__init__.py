"""The rating: which deals count, their pars, and what they add up to."""
