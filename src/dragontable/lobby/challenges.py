"""Who may challenge whom, and how often."""

from collections.abc import Container, Sequence

from dragontable.core.errors import detailed
from dragontable.lobby.seeks import Seek
from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.protocol.messages import DAY

MAX_UNANSWERED = 3
"""From one player to another in a day, since the last that was accepted."""
MAX_FROM_STRANGERS = 5
"""To one player in a day, from all who have never played them. A block alone wouldn't stop a new name."""
AFTER_DECLINE = 10 * 60


def unavailable() -> TableError:
    """The same whether the player is gone, banned or blocked, so that a block isn't given away."""
    return detailed(TableError(ErrorCode.NOT_ALLOWED, "this player can't be challenged"), "challenge.unavailable")


def check(player_id: str, received: Sequence[Seek], opponents: Container[str], wall: int) -> None:
    """`received` are the rival's challenges, and `opponents` those of their senders whom the rival has played."""
    own = [seek for seek in received if seek.player.id == player_id]
    if any(seek.is_open(wall) for seek in own):
        error = TableError(ErrorCode.TOO_MANY, "you have already challenged this player: cancel that challenge first")
        raise detailed(error, "challenge.open")
    if any(seek.status == "declined" and wall - seek.ends < AFTER_DECLINE for seek in own):
        minutes = AFTER_DECLINE // 60
        error = TableError(ErrorCode.TOO_FAST, f"a player who declines can't be challenged again for {minutes} minutes")
        raise detailed(error, "challenge.declined", minutes=minutes)
    unanswered = [seek for seek in received if seek.status != "paired" and wall - seek.created < DAY]
    accepted_at = max((seek.created for seek in own if seek.status == "paired"), default=0)
    if sum(seek.player.id == player_id and seek.created >= accepted_at for seek in unanswered) >= MAX_UNANSWERED:
        message = "you can send a player {} challenges a day that they don't accept"
        raise at_limit(ErrorCode.TOO_MANY, "challenges", MAX_UNANSWERED, message)
    if player_id not in opponents and sum(seek.player.id not in opponents for seek in unanswered) >= MAX_FROM_STRANGERS:
        error = TableError(ErrorCode.TOO_MANY, "for today, only this player's past opponents can challenge them")
        raise detailed(error, "challenge.strangers")
