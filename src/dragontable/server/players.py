"""The routes about one's own player. Only those directly under `/api` may set the cookie."""

from dragontable.core.errors import detailed
from dragontable.players import devices
from dragontable.protocol import messages as m
from dragontable.protocol import players as p
from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.server.endpoint import Call, Endpoint, Home, at
from dragontable.table import members
from dragontable.table.identity import Device, Player

MOST_BLOCKED = 1_000
_MAX_HOLDINGS_SIZE = 65_536


async def create_player(call: Call) -> p.SignedIn:
    """Make a player. A page that already has one is refused, so that it can't lose that one."""
    if call.token is None and await call.device():
        raise detailed(TableError(ErrorCode.NOT_ALLOWED, "this browser already has a player"), "player.exists")
    await call.spend(call.services.limits.new_players)
    return _signed_in(call, await call.services.players.create(call.body.name, _label(call)))


async def get_me(call: Call) -> p.Me:
    """Who is asking. It renews the page's cookie."""
    try:
        device = await call.device()
    except TableError as error:
        if error.code is not ErrorCode.NOT_ALLOWED:
            raise
        return p.Me(None, is_banned=True)
    if device and call.token is None:
        call.cookie = device.token
    return p.Me(await _account(call, device.player) if device else None)


async def rename(call: Call) -> p.Account:
    """Change the player's name, at all their tables too."""
    services, player = call.services, (await call.signed_in()).player
    await services.limits.player_changes.spend(player.id)
    return await _account(call, await services.players.rename(player.id, call.body.name))


async def delete_me(call: Call) -> m.Done:
    """Delete the player for good. They leave their unfinished games, and their name and chat go from every table."""
    await call.services.players.delete((await call.signed_in()).player.id)
    call.cookie = ""
    return m.Done()


async def get_my_tables(call: Call) -> m.Summaries:
    """The player's unfinished tables and latest finished ones, in brief. It doesn't count as being present."""
    return m.Summaries(await call.services.players.tables((await call.signed_in()).player.id), [])


async def adopt_tables(call: Call) -> p.Adopted:
    """Make the seats that this device holds the player's: one at each table, and none that is another player's."""
    await call.spend(call.services.limits.look_ups, len(call.body.tables))
    return await call.services.players.adopt(await call.signed_in(), call.body.tables)


async def enter(call: Call) -> m.Access:
    """As a player, get this device's tokens for one's seat at the table, and for its host if one made it."""
    return await call.run(members.Enter(await call.signed_in()))


async def get_devices(call: Call) -> p.Devices:
    """The devices that are signed in as the player."""
    return p.Devices(await call.services.players.store.devices_of(await call.signed_in()))


async def sign_out(call: Call) -> m.Done:
    """Sign one of the player's devices out. Its tokens for tables stop working too."""
    players, device = call.services.players, await call.signed_in()
    if any(each.id == call.id for each in await players.store.devices_of(device)):
        await players.sign_out(device.player.id, [call.id])
    return m.Done()


async def make_device_link(call: Call) -> m.Link:
    """A one-time key that signs another device in. It replaces this device's last one."""
    return await call.services.sign_ins.new_link(await call.signed_in())


async def make_recovery_code(call: Call) -> p.RecoveryCode:
    """A new recovery code. The last one stops working."""
    return p.RecoveryCode(await call.services.sign_ins.new_code(await call.signed_in()))


async def check_sign_in(call: Call) -> p.SignInCheck:
    """What signing in would do. It changes nothing, and doesn't use the key up."""
    services = call.services
    # Paid first and given back, or a guesser past the limit would still learn which guess is right.
    await call.spend(services.limits.wrong_sign_ins)
    answer = await services.sign_ins.check(call.body, await call.device())
    await call.spend(services.limits.wrong_sign_ins, -1)
    return answer


async def sign_in(call: Call) -> p.SignedIn:
    """Get a token for a player who exists, by their recovery code or a link's key."""
    await call.services.limits.player_changes.spend((await check_sign_in(call)).player.id)
    return _signed_in(call, await call.services.sign_ins.sign_in(call.body, await call.device(), _label(call)))


async def get_blocks(call: Call) -> p.Blocks:
    """Those whom the player has blocked."""
    return p.Blocks(await call.services.players.store.blocked_by((await call.signed_in()).player.id))


async def block(call: Call) -> m.Done:
    """Block a player: neither of the two can join the other's tables, and they aren't paired. They aren't told."""
    store, player, other = call.services.players.store, (await call.signed_in()).player, call.body.player
    if other == player.id:
        raise TableError(ErrorCode.BAD_REQUEST, "you can't block yourself")
    if not await store.find([other]):
        raise TableError(ErrorCode.NOT_FOUND, "there is no such player")
    if len(await store.blocked_by(player.id)) >= MOST_BLOCKED:
        raise at_limit(ErrorCode.TOO_MANY, "blocks", MOST_BLOCKED, "a player can block {} others")
    await store.block(player.id, other)
    return m.Done()


async def unblock(call: Call) -> m.Done:
    """Lift a block."""
    await call.services.players.store.unblock((await call.signed_in()).player.id, call.id)
    return m.Done()


async def _account(call: Call, player: Player) -> p.Account:
    return p.Account(*player, await call.services.players.store.has_recovery(player.id))


def _signed_in(call: Call, device: Device) -> p.SignedIn:
    call.cookie = device.token
    return p.SignedIn(device.player.id, device.token)


def _label(call: Call) -> str:
    return devices.label_of(call.request.headers.get("user-agent", ""))


ENDPOINTS = [
    Endpoint("POST", "/api/tables/{id}/enter", enter, m.Access, needs_token=True, home=Home.TABLE),
    Endpoint("POST", "/api/sign-in/check", check_sign_in, p.SignInCheck, p.SignIn),
    Endpoint("GET", "/api/me", get_me, p.Me),
    Endpoint("DELETE", "/api/me", delete_me, m.Done, needs_token=True),
    Endpoint("GET", "/api/me/tables", get_my_tables, m.Summaries, needs_token=True),
    Endpoint("POST", "/api/me/tables", adopt_tables, p.Adopted, p.Holdings, _MAX_HOLDINGS_SIZE, needs_token=True),
    Endpoint("GET", "/api/me/devices", get_devices, p.Devices, needs_token=True),
    Endpoint("DELETE", "/api/me/devices/{id}", sign_out, m.Done, needs_token=True),
    Endpoint("POST", "/api/me/link", make_device_link, m.Link, needs_token=True),
    Endpoint("POST", "/api/me/recovery-code", make_recovery_code, p.RecoveryCode, needs_token=True),
    Endpoint("GET", "/api/me/blocks", get_blocks, p.Blocks, needs_token=True),
    Endpoint("POST", "/api/me/blocks", block, m.Done, p.Block, needs_token=True),
    Endpoint("DELETE", "/api/me/blocks/{id}", unblock, m.Done, needs_token=True),
    *at(
        Home.CLUB,
        Endpoint("POST", "/api/players", create_player, p.SignedIn, p.NewPlayer),
        Endpoint("POST", "/api/sign-in", sign_in, p.SignedIn, p.SignIn),
        Endpoint("POST", "/api/me/name", rename, p.Account, p.NewPlayer, needs_token=True),
    ),
]
