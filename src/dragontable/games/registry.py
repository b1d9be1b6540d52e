"""The games that there are."""

from dragontable.core.errors import OptionError
from dragontable.core.rules import Rules
from dragontable.core.text import fold, quote
from dragontable.games.dragonheart import rules as dragonheart
from dragontable.games.dragons_gold import rules as dragons_gold

GAMES = {rules.name: rules for rules in (dragons_gold.RULES, dragonheart.RULES)}


def find_rules(name: str) -> Rules:
    rules = GAMES.get(fold(name).strip()) if isinstance(name, str) else None
    if rules is None:
        raise OptionError(f"there is no game {quote(name)}: the games are {' and '.join(GAMES)}")
    return rules
