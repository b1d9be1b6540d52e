"""Taking, moving and leaving seats, and the host's powers."""

from time import time

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.seats import SEATS, Seat
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import DAY, ChatLine, Claim, CommandId, Join, Joined, Level, Link, Notice
from dragontable.tables import tokens, words
from dragontable.tables.log import SYSTEM_RANDOM
from dragontable.tables.stored import Change, Charter, Key, Player, Receipt
from dragontable.tables.table import Table

RETRY_SECONDS = 600
LINK_SECONDS = 7 * DAY
SUCCESSOR: Level = "adept"
"""Takes the seat of someone who leaves."""


async def join(table: Table, asked: Join) -> Joined:
    async with table:
        name, request = words.read_name(asked.name), _request("join", asked.id, asked.name)
        if repeat := _repeat(table, request):
            return repeat
        players = table.charter.players
        seat = _open_seat(players, asked.seat)
        table.spend("changes to the table")
        players[seat] = Player(words.distinct_name(name, players), was_person=True, remote=asked.bot)
        return await _admit(table, seat, request, makes_host=False)


async def make_link(table: Table, token: str | None, host_token: str | None) -> Link:
    async with table:
        seat = table.seat_of(token)
        if host_token is not None:
            check_host(table, host_token)
        table.spend("changes to the table", seat)
        link = _cut_key(table.charter.players[seat], makes_host=host_token is not None)
        await _save(table)
        return link


async def claim(table: Table, asked: Claim) -> Joined:
    async with table:
        request = _request("claim", asked.id, asked.key)
        if repeat := _repeat(table, request):
            return repeat
        for seat, player in zip(SEATS, table.charter.players, strict=False):
            key = player.key
            if key and key.digest == tokens.digest(asked.key) and key.expires > time():
                player.key, player.level, player.invited = None, None, False
                player.remote |= asked.bot
                return await _admit(table, seat, request, key.makes_host)
        raise TableError(ErrorCode.BAD_KEY, "this link has been used, replaced or has expired: ask for a new one")


async def leave(table: Table, token: str | None) -> None:
    async with table:
        seat, charter = table.seat_of(token), table.charter
        _check_not_over(table)
        said = table.chat_line(seat, notice=Notice.LEFT)
        if not charter.started:
            charter.players[seat] = Player()
        elif table.game.players == 2:
            charter.resigned = seat
        else:
            _hand_to_bot(charter.players[seat], SUCCESSOR)
        await _save(table, said)


async def accept_rematch(table: Table, token: str | None) -> None:
    async with table:
        player = table.charter.players[table.seat_of(token)]
        if player.invited:
            player.invited = False
            await _save(table)


async def pause(table: Table, token: str | None, paused: bool) -> None:
    async with table:
        check_host(table, token)
        _check_not_over(table)
        table.spend("changes to the table", "host")
        table.charter.paused = paused
        await table.commit(Change(charter=table.charter, clock=table.timekeeper.reading()))


async def seat_bot(table: Table, token: str | None, seat: Seat, level: Level) -> None:
    async with table:
        player, charter = _hosts_pick(table, token, seat), table.charter
        _check_not_over(table)
        said = table.chat_line(seat, notice=Notice.REPLACED) if player.is_person else None
        if charter.started:
            _hand_to_bot(player, level)
        else:
            charter.players[seat] = Player()
            charter.players[seat] = new_bot(seat, level, charter.players)
        table.house.bots.prepare(table.game.rules, [level])
        await _save(table, said)


async def reissue(table: Table, token: str | None, seat: Seat) -> Link:
    async with table:
        player = _hosts_pick(table, token, seat)
        # Or the host could look at a bot's hand.
        if not player.was_person:
            raise TableError(ErrorCode.SEAT_UNAVAILABLE, f"no person has had seat {seat.letter}")
        player.tokens = ()
        table.presence.saw_off(seat)
        link = _cut_key(player, makes_host=False)
        await _save(table, table.chat_line(seat, notice=Notice.REISSUED))
        return link


def check_host(table: Table, token: str | None) -> None:
    table.viewer(token)
    if token is None or tokens.digest(token) not in table.charter.host_tokens:
        raise TableError(ErrorCode.BAD_TOKEN if token is None else ErrorCode.NOT_HOST, "this needs the host's token")


def new_bot(seat: int, level: Level, others: list[Player]) -> Player:
    return Player(words.distinct_name(words.BOT_NAMES[seat], others), level)


def start_if_full(charter: Charter) -> None:
    if not charter.started and all(player.name and not player.invited for player in charter.players):
        charter.started = True
        if charter.settings.draw_lots:
            SYSTEM_RANDOM.shuffle(charter.players)


def _open_seat(players: list[Player], wanted: Seat | None) -> Seat:
    free = [seat for seat, player in zip(SEATS, players, strict=False) if player.name is None]
    if not free:
        raise TableError(ErrorCode.TABLE_FULL, "every seat is taken")
    if wanted is not None and wanted not in free:
        raise TableError(ErrorCode.SEAT_UNAVAILABLE, f"seat {wanted.letter} is not open")
    return free[0] if wanted is None else wanted


def _request(kind: str, command: CommandId | None, subject: str) -> str:
    """Without an id, a request is unlike any other."""
    return f"{kind}\n{tokens.new_token() if command is None else command}\n{subject}"


async def _admit(table: Table, seat: Seat, request: str, makes_host: bool) -> Joined:
    charter, salt = table.charter, tokens.new_token()
    player = charter.players[seat]
    player.tokens = tokens.with_token(player.tokens, tokens.derive_token(salt, request))
    if makes_host:
        charter.host_tokens = tokens.with_token(charter.host_tokens, tokens.derive_token(salt, "host " + request))
    charter.receipts += (Receipt(tokens.digest(request), salt, int(time()) + RETRY_SECONDS),)
    table.presence.heard_from(seat)
    await _save(table)
    joined = _repeat(table, request)
    assert joined
    return joined


def _repeat(table: Table, request: str) -> Joined | None:
    """The answer that this request has had, as long as its token still works."""
    charter = table.charter
    for receipt in charter.receipts:
        if receipt.digest == tokens.digest(request) and receipt.expires > time():
            token, host_token = (tokens.derive_token(receipt.salt, role + request) for role in ("", "host "))
            is_host = tokens.digest(host_token) in charter.host_tokens
            for seat, player in zip(SEATS, charter.players, strict=False):
                if tokens.digest(token) in player.tokens:
                    return Joined(token, seat, str(player.name), host_token if is_host else None)
    return None


def _cut_key(player: Player, makes_host: bool) -> Link:
    key = tokens.new_token()
    player.key = Key(tokens.digest(key), int(time()) + LINK_SECONDS, makes_host)
    return Link(key, LINK_SECONDS)


def _hand_to_bot(player: Player, level: Level) -> None:
    player.level, player.tokens, player.key = level, (), None


def _hosts_pick(table: Table, token: str | None, seat: Seat) -> Player:
    check_host(table, token)
    if seat >= table.game.players:
        raise TableError(ErrorCode.SEAT_UNAVAILABLE, f"this table has no seat {seat.letter}")
    table.spend("changes to the table", "host")
    return table.charter.players[seat]


def _check_not_over(table: Table) -> None:
    if table.status == "over":
        raise IllegalMoveError(Refusal.GAME_OVER, "the game is over")


async def _save(table: Table, said: ChatLine | None = None) -> None:
    charter = table.charter
    charter.receipts = tuple(receipt for receipt in charter.receipts if receipt.expires > time())
    start_if_full(charter)
    await table.commit(Change(charter=charter, chat=said))
