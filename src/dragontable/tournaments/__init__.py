"""The rules for tournaments and leagues. Pure."""
