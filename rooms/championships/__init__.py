"""Several evenings on one roster, with a table over all of them. A group's season is one."""
