"""Online evenings for strangers, at regular hours that a moderator sets."""
