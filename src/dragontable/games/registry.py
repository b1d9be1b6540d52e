"""The games that there are."""

from dragontable.core.errors import OptionError
from dragontable.core.rules import Rules
from dragontable.core.text import fold, quote
from dragontable.gamekit.parts import GameParts

# isort: off
# One line for each game, in the order in which they are offered. Importing its class here registers it.
from dragontable.games.dragons_gold.parts import DragonsGold  # noqa: F401
from dragontable.games.dragonheart.parts import Dragonheart  # noqa: F401
# isort: on

PARTS: dict[str, GameParts] = {
    game.rules.name: game()
    for game in list(globals().values())
    if isinstance(game, type) and issubclass(game, GameParts) and game is not GameParts
}
GAMES = {name: parts.rules for name, parts in PARTS.items()}


def find_rules(name: str) -> Rules:
    rules = GAMES.get(fold(name).strip()) if isinstance(name, str) else None
    if rules is None:
        raise OptionError(f"there is no game {quote(name)}: the games are {' and '.join(GAMES)}")
    return rules


def parts_of(rules: Rules) -> GameParts:
    return PARTS[rules.name]
