"""A bot's visit to a table, from the link to the result."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from dragontable.core.errors import DragontableError
from dragontable.core.seats import Seat
from dragontable.games.factory import make_bot, own_bot
from dragontable.protocol import messages as m
from dragontable.protocol.limits import MAX_NAME_LENGTH
from dragontable.remote.connection import stay_seated
from dragontable.remote.link import Link, plain
from dragontable.remote.seated_bot import SeatedBot


def visit(
    link: Link, bot: str, *, name: str | None, seat: Seat | None, seed: int | None, tell: Callable[[str], None]
) -> m.TableState:
    """The table as it stands when the game is over."""
    table = link.ask("", m.TableState).table
    if table.status == "over":
        raise DragontableError("that game is over")
    # Made first, so that a bot that can't be made takes no seat.
    seated = SeatedBot(make_bot(table.game, bot, seed=seed), tell)
    request = secrets.token_urlsafe()
    if link.key:
        joined = link.insist("/claim", m.Joined, m.Claim(link.key, request, bot=True))
    else:
        joined = link.insist("/join", m.Joined, m.Join(name or _name_for(bot), request, seat, bot=True))
    try:
        tell(f"Seated as {plain(joined.name)}. Playing until the game is over; Ctrl-C stops.")
        stay_seated(link, joined.token, seated, tell)
    except BaseException:
        with suppress(DragontableError):
            _stand_up(link, joined.token, tell)
        raise
    assert seated.mirror
    return seated.mirror.state


def _name_for(bot: str) -> str:
    own = own_bot(bot)
    return (own.name if own else bot.strip().partition(":")[0])[:MAX_NAME_LENGTH]


def _stand_up(link: Link, token: str, tell: Callable[[str], None]) -> None:
    """In the lobby the seat is freed. In a game it is kept, for the bot to come back to once it is mended."""
    status = link.ask("", m.TableState, token=token).table.status
    if status == "lobby":
        link.ask("/leave?only=lobby", m.Done, {}, token)
    elif status == "playing":
        key = link.ask("/links", m.Link, m.NewLink(), token).key
        tell(f"To take the seat again, connect with this link, which works once: {replace(link, key=key)}")
