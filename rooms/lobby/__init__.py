"""The public tables that anyone can open, join or watch."""
