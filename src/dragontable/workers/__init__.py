"""The one pool of processes, for bots, reviews and the arena."""
