"""Web Push: taking alerts from the database to the players' devices."""
