"""The computers of Differenzler."""
