"""Runs tables: their queues, commits and alarms, the sweeper, the outbox and the bots' processes."""
