"""The routes for finding a game."""

from dragontable.lobby.seeks import read_terms
from dragontable.protocol import lobby as p
from dragontable.protocol.messages import Done
from dragontable.runtime import lobby
from dragontable.server.endpoint import Call, Endpoint, Home, at


async def get_lobby(call: Call) -> p.PublicLobby:
    """Who waits for a game, the listed tables, and a player's own seeks. It doesn't count as being present."""
    await call.spend(call.services.limits.look_ups)
    device = await call.viewer()
    return await lobby.look(call.services.registry, device.player.id if device else None)


async def make_seek(call: Call) -> p.SeekMade:
    """Wait for people who want the same game. A repeat gets the same id."""
    device, asked = await call.signed_in(), call.body
    await call.spend(call.services.limits.new_seeks)
    terms = read_terms(asked.game, asked.players, asked.pace, asked.rated)
    return p.SeekMade(await call.services.seeks.make(device.player, terms))


async def make_challenge(call: Call) -> p.SeekMade:
    """Challenge a player. Both then use the id at `/api/seeks`. A repeat gets the same id."""
    device, asked = await call.signed_in(), call.body
    await call.spend(call.services.limits.new_seeks)
    terms = read_terms(asked.game, asked.players, asked.pace, asked.rated, fewest=True)
    return p.SeekMade(await call.services.seeks.challenge(device.player, asked.rival, terms))


async def get_seek(call: Call) -> p.SeekState:
    """One's own seek or challenge. A live seek is paired only within 90 s of being made or asked for."""
    return await call.services.seeks.ask(call.id, await call.signed_in())


async def cancel_seek(call: Call) -> Done:
    """Cancel a seek or a challenge, or decline a challenge. Once it is paired, this is refused with `too_late`."""
    await call.services.seeks.cancel(call.id, (await call.signed_in()).player)
    return Done()


async def leave_seek(call: Call) -> Done:
    """Have no live game start until one next asks for the seek."""
    await call.services.seeks.leave(call.id, (await call.signed_in()).player)
    return Done()


async def accept_challenge(call: Call) -> p.SeekState:
    """Accept a challenge. A live one starts when its challenger then sends this too, while it is `accepted`."""
    device = await call.signed_in()
    await call.services.seeks.accept(call.id, device.player)
    return await call.services.seeks.ask(call.id, device)


async def agree_to_bots(call: Call) -> p.SeekState:
    """Agree to bots in the empty seats. Others who wait for the same game get some time to agree too."""
    device = await call.signed_in()
    await call.spend(call.services.limits.new_tables)
    await call.services.seeks.agree_to_bots(call.id, device.player, True)
    return await call.services.seeks.ask(call.id, device)


async def refuse_bots(call: Call) -> p.SeekState:
    """Go back to waiting for people only."""
    device = await call.signed_in()
    await call.services.seeks.agree_to_bots(call.id, device.player, False)
    return await call.services.seeks.ask(call.id, device)


_SEEK = "/api/seeks/{id}"

ENDPOINTS = [
    Endpoint("GET", "/api/lobby", get_lobby, p.PublicLobby),
    *at(
        Home.CLUB,
        Endpoint("POST", "/api/seeks", make_seek, p.SeekMade, p.NewSeek, needs_token=True),
        Endpoint("POST", "/api/challenges", make_challenge, p.SeekMade, p.NewChallenge, needs_token=True),
        Endpoint("GET", _SEEK, get_seek, p.SeekState, needs_token=True),
        Endpoint("DELETE", _SEEK, cancel_seek, Done, needs_token=True),
        Endpoint("POST", f"{_SEEK}/away", leave_seek, Done, needs_token=True),
        Endpoint("POST", f"{_SEEK}/accept", accept_challenge, p.SeekState, needs_token=True),
        Endpoint("POST", f"{_SEEK}/bots", agree_to_bots, p.SeekState, needs_token=True),
        Endpoint("DELETE", f"{_SEEK}/bots", refuse_bots, p.SeekState, needs_token=True),
    ),
]
