"""The replay and the review of a recorded game. Each game has a folder here, as `protocol.Reviewer` describes."""
