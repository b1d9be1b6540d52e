"""The rules for finding a game. Pure."""
