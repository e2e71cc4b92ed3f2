"""A championship's pages."""
