"""Who meets whom, and in which seats."""
