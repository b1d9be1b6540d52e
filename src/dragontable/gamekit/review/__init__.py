"""What every game's review shares: the report's types, steps, luck, marks and terminal tables."""
