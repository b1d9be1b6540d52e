"""A table's rules, as a machine that is given the time. Nothing here awaits, reads a clock or does I/O.

`machine.decide` applies a command to a `state.Table`, and returns what to store, show and ask, and when to wake it.
"""
