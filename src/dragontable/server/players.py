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


async def enter(call: Call) -> m.Access:
    """As a player, get this device's tokens for one's seat at the table, and for its host if one made it."""
    return await call.run(members.Enter(await call.signed_in()))


ENDPOINTS = [
    Endpoint("POST", "/api/players", create_player, p.SignedIn, p.NewPlayer),
    Endpoint("POST", "/api/tables/{id}/enter", enter, m.Access, needs_token=True),
]
