"""The deal of the day: the same four deals and the same computers for everyone."""
