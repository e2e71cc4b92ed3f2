"""The computers of Schmaus."""
