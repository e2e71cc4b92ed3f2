"""What features above a group can listen to."""

from django.dispatch import Signal

# Sent with `kept` under the group's lock, while those who have become that person have it as `merged_into`.
people_merged = Signal()

# Sent with `person_id` after the founder has erased a name. No lock is held.
name_erased = Signal()

# Sent with `group` once it is closed, before its people and results are deleted. No lock is held.
group_closed = Signal()

# Sent with `group` after its seasons have been given another first month. No lock is held.
seasons_moved = Signal()
