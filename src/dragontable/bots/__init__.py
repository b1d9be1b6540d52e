"""Bots. Each game has a folder here, as `protocol.GameBots` describes."""
