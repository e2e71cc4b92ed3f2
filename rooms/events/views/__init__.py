"""An evening's pages."""
