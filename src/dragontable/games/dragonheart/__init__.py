"""All of Dragonheart: its rules, bots, review and learning environment."""

from dragontable.games.dragonheart.rules.cards import DECK

__all__ = ["DECK"]
