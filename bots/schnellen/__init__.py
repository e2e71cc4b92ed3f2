"""The computers of Schnellen."""
