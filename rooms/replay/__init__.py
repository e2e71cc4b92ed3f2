"""Looking back at a match: its deals with open hands, Hard's review, and the proof of a fair deal."""
