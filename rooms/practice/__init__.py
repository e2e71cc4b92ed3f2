"""Practice matches, which go on against computers from a step of a replay and count nowhere."""
