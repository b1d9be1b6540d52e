"""The magic cards. Each is one class in `cards`."""
