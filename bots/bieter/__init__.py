"""The computers of Bieter."""
