"""The routes for tables, and for what each game adds."""

import asyncio
from functools import partial
from importlib import metadata
from time import perf_counter
from typing import Literal

import msgspec

from dragontable.core.errors import IllegalMoveError
from dragontable.core.rules import Calculator, Rules
from dragontable.core.seats import Seat, parse_seat
from dragontable.core.talk import phrases_of
from dragontable.games.registry import GAMES
from dragontable.protocol import messages as m
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import MAX_CHAT_LENGTH, MAX_NAME_LENGTH
from dragontable.runtime import rematches
from dragontable.server.endpoint import Call, Endpoint, Home, at
from dragontable.table import hosting, lobby, playing, seating, views

VERSION = metadata.version("dragontable")
MAX_FILE_SIZE = 262_144
"""For a request that holds a record or a file."""


async def describe_server(call: Call) -> m.ServerInfo:
    """The games, and what a page needs to know about this server."""
    games = [
        m.GameInfo(rules.name, rules.title, list(rules.players), rules.default_players, sorted(phrases_of(rules)))
        for rules in GAMES.values()
    ]
    services = call.services
    return m.ServerInfo(VERSION, games, services.share_url(), MAX_NAME_LENGTH, MAX_CHAT_LENGTH, bool(services.tunnel))


async def create_table(call: Call) -> m.Created:
    """Make a table. Play starts when the human seats are taken."""
    await call.spend(call.services.limits.new_tables)
    return await call.services.registry.create(call.body, await call.device())


async def get_table(call: Call) -> m.TableState:
    """The table as the token's seat sees it, or as a spectator does."""
    # A token that works and has no seat is the host's.
    return await (await call.table()).read(call.token, partial(views.state, is_host=call.token is not None))


async def get_history(call: Call) -> m.History:
    """The events that the token's seat, or a spectator, has seen."""
    return await (await call.table()).read(call.token, views.history)


async def get_text(call: Call) -> str:
    """The position, the legal moves and their notation in plain English, for a language model to play from."""
    parts = await (await call.table()).read(call.token, views.in_words)
    return await asyncio.to_thread(lambda: "".join(f"{str(part).rstrip()}\n" for part in parts))


async def join(call: Call) -> m.Joined:
    """Take a seat."""
    device = await call.device()
    blocked = await call.services.players.store.blocked_with(device.player.id) if device else ()
    return await call.run(seating.Join(call.body, None if call.body.guest else device, blocked))


async def find_code(call: Call) -> m.Found:
    """The table or the tournament that has this code, whatever its case and spaces.

    A table is found until three hours after play starts, and a tournament until three hours after its end.
    """
    services = call.services
    # Paid first and given back, or a guesser past the limit would still learn which guess is right.
    await call.spend(services.limits.wrong_codes)
    found = await services.registry.codes.find(call.request.match_info["code"])
    await call.spend(services.limits.wrong_codes, -1)
    return found


async def set_portrait(call: Call) -> m.Done:
    """Change the seat's portrait, in the lobby."""
    await call.run(seating.SetPortrait(call.token, call.body.portrait))
    return m.Done()


async def set_seats(call: Call) -> m.Done:
    """As the host, change the number of seats in the lobby. This never starts play."""
    await call.run(lobby.SetSeats(call.token, call.body.count))
    return m.Done()


async def set_listed(call: Call) -> m.Done:
    """As the host, put the table in the public lobby or take it out, before play starts."""
    runner = await call.table()
    seated = [occupant.player for occupant in runner.table.setup.occupants if occupant.player]
    await runner.run(lobby.SetListed(call.token, call.body.listed, await call.services.players.store.find(seated)))
    return m.Done()


async def start(call: Call) -> m.Done:
    """As the host, start with those who are seated, if the game allows that number."""
    await call.run(lobby.Start(call.token))
    return m.Done()


async def set_voice(call: Call) -> m.Done:
    """As the host, set or remove the link to the players' own voice call."""
    await call.run(hosting.SetVoice(call.token, call.body.url))
    return m.Done()


async def play_move(call: Call) -> m.Moved:
    """Make a move. A repeat gets the same answer and has no effect."""
    runner, began = await call.table(), perf_counter()
    version = await runner.run(playing.PlayMove(call.token, call.body))
    call.services.metrics.time_move(perf_counter() - began)
    return m.Moved(version)


async def say(call: Call) -> m.Done:
    """Say something to the table, from a seat."""
    await call.run(playing.Say(call.token, call.body))
    return m.Done()


async def get_record(call: Call) -> str:
    """The record, once the game is over."""
    return await call.services.registry.record(call.id)


async def make_link(call: Call) -> m.Link:
    """A one-time key that opens the token's seat on another device."""
    return await call.run(seating.MakeLink(call.token, call.body.host_token))


async def claim(call: Call) -> m.Joined:
    """Trade a one-time key for a token. A seat that the host has reissued becomes the asking player's."""
    return await call.run(seating.Claim(call.body, await call.device()))


async def leave(call: Call) -> m.Done:
    """Give up the seat. In the lobby it opens again. A game for two is resigned, and in any other a bot takes over.

    With `only=lobby` it is refused with `too_late` once play has started.
    """
    await call.run(seating.Leave(call.token, lobby_only=call.request.query.get("only") == "lobby"))
    return m.Done()


async def rematch(call: Call) -> m.Rematch:
    """Offer or accept another game with the same people. It starts when all have accepted."""
    services = call.services
    await call.spend(services.limits.new_tables)
    return m.Rematch(await rematches.accept(services.registry, services.outbox, call.id, call.token))


async def decline_rematch(call: Call) -> m.Done:
    """Decline the rematch, or withdraw one's offer or acceptance. It is deleted once nobody is left who wants it."""
    await rematches.decline(call.services.registry, call.services.outbox, call.id, call.token)
    return m.Done()


async def hurry(call: Call) -> m.Done:
    """Put whoever holds up a live game on a countdown: the person whose turn it is, or in a pause the host."""
    await call.run(playing.HurryUp(call.token))
    return m.Done()


async def come_back(call: Call) -> m.Done:
    """Take the seat back from the bot that covers for it or, with the host's token, the host's powers."""
    await call.run(playing.ComeBack(call.token))
    return m.Done()


async def pause(call: Call) -> m.Done:
    """As the host, stop or restart the moves and the clocks."""
    await call.run(hosting.Pause(call.token, call.body.paused))
    return m.Done()


async def set_clocks(call: Call) -> m.Done:
    """As the host, change the turn clock, the deadline or the timer."""
    await call.run(hosting.SetClocks(call.token, call.body))
    return m.Done()


async def reopen_seat(call: Call) -> m.Done:
    """As the host, open a seat of the lobby again, whoever has it. The seat's tokens stop working."""
    await call.run(hosting.ReopenSeat(call.token, _seat(call)))
    return m.Done()


async def seat_bot(call: Call) -> m.Done:
    """As the host, put a bot in a seat. The seat's tokens stop working."""
    await call.run(hosting.SeatBot(call.token, _seat(call), call.body.level, call.body.character))
    return m.Done()


async def reissue(call: Call) -> m.Link:
    """As the host, get a one-time key to a person's seat, even one since given to a bot. Its tokens stop working."""
    return await call.run(hosting.Reissue(call.token, _seat(call)))


async def delete_table(call: Call) -> m.Done:
    """As the host, delete the table for good."""
    await call.services.registry.delete(call.id, call.token)
    return m.Done()


async def summarise(call: Call) -> m.Summaries:
    """Several tables in brief, for a list of one's games. It doesn't count as being present."""
    await call.spend(call.services.limits.look_ups, len(call.body.tables))
    return await call.services.registry.summarise(call.body.tables)


async def _read_option_file(rules: Rules, option: str, call: Call) -> msgspec.Struct:
    """Check a file, sent as it is. The option's value in the answer can be given to a new table."""
    await call.spend(call.services.limits.uploads)
    return await asyncio.to_thread(rules.read_options, {option: call.body})


async def _calculate(calculator: Calculator, call: Call) -> msgspec.Struct:
    """Score a game played with the real box."""
    return await asyncio.to_thread(calculator.run, call.body)


def _seat(call: Call) -> Seat:
    try:
        return parse_seat(call.request.match_info["seat"])
    except IllegalMoveError as error:
        raise TableError(ErrorCode.SEAT_UNAVAILABLE, str(error)) from None


def _game_endpoints(rules: Rules) -> list[Endpoint]:
    path = f"/api/games/{rules.name}"
    endpoints = [
        Endpoint(
            "POST",
            f"{path}/options/{option}",
            partial(_read_option_file, rules, option),
            rules.options_type,
            bytes,
            MAX_FILE_SIZE,
        )
        for option in sorted(rules.file_options)
    ]
    if calculator := rules.calculator:
        handler = partial(_calculate, calculator)
        endpoints.append(Endpoint("POST", f"{path}/score", handler, calculator.answer, calculator.question))
    return endpoints


_TABLE = "/api/tables/{id}"

ENDPOINTS = [
    *at(
        Home.TABLE,
        Endpoint("POST", f"{_TABLE}/moves", play_move, m.Moved, m.PlayMove, needs_token=True, is_repeatable=True),
        Endpoint("GET", _TABLE, get_table, m.TableState),
        Endpoint("POST", f"{_TABLE}/join", join, m.Joined, m.Join),
        Endpoint("POST", f"{_TABLE}/portrait", set_portrait, m.Done, m.SetPortrait, needs_token=True),
        Endpoint("POST", f"{_TABLE}/seats", set_seats, m.Done, m.SetSeats, needs_token=True),
        Endpoint("POST", f"{_TABLE}/listed", set_listed, m.Done, m.SetListed, needs_token=True),
        Endpoint("POST", f"{_TABLE}/start", start, m.Done, needs_token=True),
        Endpoint("POST", f"{_TABLE}/voice", set_voice, m.Done, m.SetVoice, needs_token=True),
        Endpoint("GET", f"{_TABLE}/history", get_history, m.History),
        Endpoint("GET", f"{_TABLE}/text", get_text, str),
        Endpoint("GET", f"{_TABLE}/record", get_record, str),
        Endpoint("POST", f"{_TABLE}/chat", say, m.Done, m.Say, needs_token=True),
        Endpoint("POST", f"{_TABLE}/links", make_link, m.Link, m.NewLink, needs_token=True),
        Endpoint("POST", f"{_TABLE}/claim", claim, m.Joined, m.Claim),
        Endpoint("POST", f"{_TABLE}/leave", leave, m.Done, query={"only": Literal["lobby"]}, needs_token=True),
        Endpoint("POST", f"{_TABLE}/rematch", rematch, m.Rematch, needs_token=True),
        Endpoint("DELETE", f"{_TABLE}/rematch", decline_rematch, m.Done, needs_token=True),
        Endpoint("POST", f"{_TABLE}/hurry", hurry, m.Done, needs_token=True),
        Endpoint("POST", f"{_TABLE}/back", come_back, m.Done, needs_token=True),
        Endpoint("POST", f"{_TABLE}/clocks", set_clocks, m.Done, m.SetClocks, needs_token=True),
        Endpoint("POST", f"{_TABLE}/seats/{{seat}}/open", reopen_seat, m.Done, needs_token=True),
        Endpoint("POST", f"{_TABLE}/pause", pause, m.Done, m.Pause, needs_token=True),
        Endpoint("POST", f"{_TABLE}/seats/{{seat}}/bot", seat_bot, m.Done, m.SeatBot, needs_token=True),
        Endpoint("POST", f"{_TABLE}/seats/{{seat}}/reissue", reissue, m.Link, needs_token=True),
        Endpoint("DELETE", _TABLE, delete_table, m.Done, needs_token=True),
    ),
    Endpoint("GET", "/api/server", describe_server, m.ServerInfo),
    Endpoint("POST", "/api/tables", create_table, m.Created, m.NewTable, MAX_FILE_SIZE),
    Endpoint("POST", "/api/summaries", summarise, m.Summaries, m.Tickets),
    Endpoint("GET", "/api/codes/{code}", find_code, m.Found),
    *(endpoint for rules in GAMES.values() for endpoint in _game_endpoints(rules)),
]
