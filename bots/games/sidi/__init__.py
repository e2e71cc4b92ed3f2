"""The computers of Sidi Barrani."""
