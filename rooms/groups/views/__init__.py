"""A group's pages. A view finds the member, calls one operation, and shows the outcome."""
