"""The rules for players: their names, devices and recovery codes. Pure."""
