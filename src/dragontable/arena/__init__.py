"""Measuring bots against each other: arenas and leagues, on this machine's cores or on a cluster."""
