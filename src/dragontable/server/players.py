"""The routes about one's own player."""

from dragontable.protocol import messages as m
from dragontable.protocol import players as p
from dragontable.server.endpoint import Call, Endpoint
from dragontable.table import members


async def create_player(call: Call) -> p.SignedIn:
    """Make a player."""
    device = await call.services.players.create(call.body.name)
    call.cookie = device.token
    return p.SignedIn(device.player.id, device.token)


async def get_me(call: Call) -> p.Me:
    """Who is asking. It renews the page's cookie."""
    device = await call.device()
    if device is None:
        return p.Me(None)
    if call.token is None:
        call.cookie = device.token
    return p.Me(p.Account(*device.player))


async def get_my_tables(call: Call) -> m.Summaries:
    """The player's unfinished tables and latest finished ones, in brief. It doesn't count as being present."""
    return m.Summaries(await call.services.players.tables((await call.signed_in()).player.id), [])


async def enter(call: Call) -> m.Access:
    """As a player, get this device's tokens for one's seat at the table, and for its host if one made it."""
    return await call.run(members.Enter(await call.signed_in()))


ENDPOINTS = [
    Endpoint("POST", "/api/players", create_player, p.SignedIn, p.NewPlayer),
    Endpoint("GET", "/api/me", get_me, p.Me),
    Endpoint("GET", "/api/me/tables", get_my_tables, m.Summaries, needs_token=True),
    Endpoint("POST", "/api/tables/{id}/enter", enter, m.Access, needs_token=True),
]
