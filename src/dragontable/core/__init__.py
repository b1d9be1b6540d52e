"""What every game shares: seats, errors, the journal of events, records and the public Game."""
