"""Tricks: a tiny game for two or three, to show that a game needs only its folder and its line in the registry."""
