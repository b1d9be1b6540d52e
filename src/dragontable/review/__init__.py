"""The replay and the review of a recorded game, whichever game it is."""
