"""The rules for ratings and for skill from moves. Pure."""
