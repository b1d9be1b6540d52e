"""All of Dragonheart: its rules, bots, review and learning environment."""
