"""All of Dragon's Gold: its rules, bots, review and learning environment."""
