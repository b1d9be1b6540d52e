"""Seating a bot of this machine at a table on any server, through the public API."""
