"""The routes about tournaments."""

import asyncio
from typing import Literal

from dragontable.protocol import messages as m
from dragontable.protocol import tournaments as p
from dragontable.protocol.errors import ErrorCode
from dragontable.runtime.tournament_runner import TournamentRunner
from dragontable.server.endpoint import Call, Download, Endpoint, Home, at
from dragontable.server.routes import MAX_FILE_SIZE
from dragontable.tournaments import entries, machine, organiser, refusals, spreadsheet, views


async def create_tournament(call: Call) -> m.Created:
    """Make a tournament. A player who does is its organiser on all their devices, and still has to join to play."""
    await call.spend(call.services.limits.new_tournaments)
    return await call.services.tournaments.create(call.body, await call.device())


async def list_tournaments(call: Call) -> p.TournamentList:
    """The tournaments that the player has joined or made."""
    return p.TournamentList(await call.services.tournaments.store.of_player((await call.signed_in()).player.id))


async def get_tournament(call: Call) -> p.TournamentState:
    """The tournament, and the asking player's seat. It doesn't count as coming to the table.

    With `after` it waits up to 20 s for a `version` other than that. With `tables=latest` it lists only the tables in
    play and those of the last round.
    """
    tournaments, query, device = call.services.tournaments, call.request.query, await call.viewer()
    cache = (await tournaments.find(call.id)).views
    view = await (cache.after(query["after"]) if "after" in query else cache.current())
    player = device and device.player.id
    you = views.viewer(view, player, organiser.is_organiser(view.tournament.header, call.token, player))
    seat = await tournaments.seat(you.tables, device) if device else None
    now = call.services.context.clock.now()
    return views.for_viewer(view, you, seat, now, only_latest=query.get("tables") == "latest")


async def get_standings(call: Call) -> Download:
    """The standings as CSV."""
    view = await (await call.services.tournaments.find(call.id)).views.current()
    data = await asyncio.to_thread(spreadsheet.as_csv, view.state)
    return Download(f"standings-{view.state.id}.csv", "text/csv; charset=utf-8", data)


async def join(call: Call) -> m.Done:
    """Join, late too, or come back after sitting out, a no-show or withdrawing."""
    return await _run(call, entries.Join(await _player(call)))


async def sit_out(call: Call) -> m.Done:
    """Sit out the coming rounds, until the next `join`. A game in play goes on."""
    return await _run(call, entries.SitOut(await _player(call)))


async def withdraw(call: Call) -> m.Done:
    """Withdraw. A game in play goes on. Before the start, this takes the player off the list."""
    return await _run(call, entries.Withdraw([await _player(call)]))


async def start(call: Call) -> m.Done:
    """As the organiser, start now. The answer comes once the first round has its tables."""
    runner = await _as_organiser(call)
    present = runner.tournament.players("in")
    if gone := set(present) - (await call.services.players.store.find(present)).keys():
        await runner.run(entries.Withdraw(gone))
    await runner.run(organiser.Start())
    await runner.begin_round()
    return m.Done()


async def schedule(call: Call) -> m.Done:
    """As the organiser, change or remove the set start."""
    return await _organise(call, organiser.Reschedule(call.body.starts_at))


async def pause(call: Call) -> m.Done:
    """As the organiser, keep rounds from beginning, or let them again. Games in play go on."""
    return await _organise(call, organiser.Pause(call.body.paused))


async def remove(call: Call) -> m.Done:
    """As the organiser, remove a player, who can't join again. A game in play goes on, and counts as their forfeit."""
    return await _organise(call, organiser.Remove(call.request.match_info["player"]))


async def readmit(call: Call) -> m.Done:
    """As the organiser, undo a removal."""
    return await _organise(call, organiser.Readmit(call.request.match_info["player"]))


async def correct(call: Call) -> m.Done:
    """As the organiser, correct a result, or give one to a game in play. Ratings and the game itself don't change."""
    return await _organise(call, organiser.Correct(call.request.match_info["table"], call.body.places))


async def end(call: Call) -> m.Done:
    """As the organiser, end the tournament early. Games in play go on, and don't count."""
    return await _organise(call, organiser.End())


async def delete_tournament(call: Call) -> m.Done:
    """As the organiser, delete a tournament that hasn't started."""
    await _as_organiser(call)
    await call.services.tournaments.delete(call.id)
    return m.Done()


async def _player(call: Call) -> str:
    await call.spend(call.services.limits.tournament_entries)
    return (await call.signed_in()).player.id


async def _run(call: Call, command: machine.Command) -> m.Done:
    await (await call.services.tournaments.find(call.id)).runner.run(command)
    return m.Done()


async def _organise(call: Call, command: machine.Command) -> m.Done:
    await (await _as_organiser(call)).run(command)
    return m.Done()


async def _as_organiser(call: Call) -> TournamentRunner:
    device, runner = await call.device(), (await call.services.tournaments.find(call.id)).runner
    if not organiser.is_organiser(runner.tournament.header, call.token, device and device.player.id):
        code = ErrorCode.NOT_HOST if device else ErrorCode.BAD_TOKEN
        raise refusals.refusal(
            code, "not_organiser", "this needs the tournament's host_token, or its organiser's player"
        )
    return runner


_X = "/api/tournaments/{id}"

ENDPOINTS = [
    Endpoint("GET", "/api/tournaments", list_tournaments, p.TournamentList, needs_token=True),
    *at(
        Home.CLUB,
        Endpoint("POST", "/api/tournaments", create_tournament, m.Created, p.NewTournament, MAX_FILE_SIZE),
        Endpoint("GET", _X, get_tournament, p.TournamentState, query={"after": str, "tables": Literal["latest"]}),
        Endpoint("GET", f"{_X}/standings.csv", get_standings, Download),
        Endpoint("POST", f"{_X}/join", join, m.Done, needs_token=True),
        Endpoint("POST", f"{_X}/sit-out", sit_out, m.Done, needs_token=True),
        Endpoint("POST", f"{_X}/withdraw", withdraw, m.Done, needs_token=True),
        Endpoint("POST", f"{_X}/start", start, m.Done, needs_token=True),
        Endpoint("POST", f"{_X}/schedule", schedule, m.Done, p.Reschedule, needs_token=True),
        Endpoint("POST", f"{_X}/pause", pause, m.Done, m.Pause, needs_token=True),
        Endpoint("POST", f"{_X}/players/{{player}}/remove", remove, m.Done, needs_token=True),
        Endpoint("POST", f"{_X}/players/{{player}}/readmit", readmit, m.Done, needs_token=True),
        Endpoint("POST", f"{_X}/tables/{{table}}/result", correct, m.Done, p.Correction, needs_token=True),
        Endpoint("POST", f"{_X}/end", end, m.Done, needs_token=True),
        Endpoint("DELETE", _X, delete_tournament, m.Done, needs_token=True),
    ),
]
