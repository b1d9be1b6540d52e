"""The games as a library. Everything not named here or in the docs is private."""

from dragontable.core.bots import Bot
from dragontable.core.errors import (
    BotError,
    DragontableError,
    IllegalMoveError,
    OptionError,
    RecordError,
    RecordWarning,
)
from dragontable.core.game import Game, Observation
from dragontable.core.rules import Move, Result
from dragontable.games.factory import make_bot
from dragontable.games.start import new_game, read_record

__all__ = [
    "Bot",
    "BotError",
    "DragontableError",
    "Game",
    "IllegalMoveError",
    "Move",
    "Observation",
    "OptionError",
    "RecordError",
    "RecordWarning",
    "Result",
    "make_bot",
    "new_game",
    "read_record",
]
