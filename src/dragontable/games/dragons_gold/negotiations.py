"""What the arena counts in Dragon's Gold besides wins."""

from collections.abc import Iterator

from dragontable.core.game import OpenGame
from dragontable.gamekit.parts import Statistic
from dragontable.games.dragons_gold.rules import events


def _negotiations(game: OpenGame) -> Iterator[tuple[tuple[int, ...], bool]]:
    """The seats in each negotiation, and whether they agreed."""
    slayers: tuple[int, ...] = ()
    for event in game.events(None):
        if isinstance(event, events.Slain):
            slayers = tuple(sorted({int(attacker.seat) for attacker in event.attackers}))
        elif isinstance(event, events.Agreed | events.Burnt):
            yield slayers, isinstance(event, events.Agreed)


NEGOTIATIONS = Statistic(
    find=_negotiations,
    saved_field="negotiations",
    bot_field="deal_rate",
    total_field="loots_settled",
    column="Deals",
    summary="of the negotiated loots were settled.",
)
