"""Who is ahead, on the site and in a group."""
