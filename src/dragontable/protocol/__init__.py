"""The requests, answers and frames of the API, and their limits."""
