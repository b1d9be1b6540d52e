"""Tables in many situations: what each player sees, and what the table's rules then let them do."""

from copy import deepcopy

from dragontable.core.errors import DragontableError
from dragontable.protocol import messages as m
from dragontable.table import hosting, playing, seating
from tests.browser.dragons_gold import scenes
from tests.browser.heart import deal
from tests.table.harness import Simulation

GAMES = [
    (deal(), None),
    (deal(), ["human", "random"]),
    (scenes.record(dragons="9/4/1 8/5/3 9/7/2 6/3/3"), None),
    (scenes.two_slayers(), None),
]
SETTINGS = [{}, {"pace": "slow"}, {"turn_seconds": 300}, {"turn_seconds": 3_600}]


def cases():
    return [
        _ask(table, token)
        for record, seats in GAMES
        for settings in SETTINGS
        for table, tokens in _situations(record, seats, settings)
        for token in tokens
    ] + [_ask(table, token) for table, tokens in _strict_situations() for token in tokens]


def _strict_situations():
    for pace in ("live", "slow"):
        table, *tokens = Simulation.arranged(
            deal(), rated=True, pace=pace, turn_seconds=600 if pace == "live" else None
        )
        for token in tokens:
            table.connect(token)
        table.wait(200)
        yield table, tokens


def _situations(record, seats, settings):
    # The bots never answer, so a game stays where it is put.
    table, *tokens = Simulation.playing(record, seats, bot=None, **{"timer_seconds": 3_600} | settings)
    sockets = [table.connect(token) for token in tokens]
    host = table.connect(table.host)
    yield table, tokens
    if len(tokens) == 1:
        table.play(tokens[0])
        yield table, tokens
    table.run(hosting.Pause(table.host, paused=True))
    yield table, tokens
    table.close(host)
    table.wait(100)
    yield table, tokens
    if table.info("host_gone") and len(tokens) > 1:
        table.run(hosting.Pause(tokens[1], paused=False))
        table.close(sockets[0])
        table.wait(100)
        yield table, tokens[1:]
    table.run(seating.Leave(tokens[-1]))
    if table.info("status") == "over":
        yield table, tokens


def _ask(table, token):
    def after(command):
        """The table as the command would leave it, or None if it is refused."""
        twin = deepcopy(table)
        try:
            twin.run(command)
        except DragontableError:
            return None
        return twin.state()["table"]

    state = table.state(token)
    seats = table.table.seats
    hurried, left = after(playing.HurryUp(token)), after(seating.Leave(token))
    counted = [seat["seat"] for seat in state["table"]["seats"] if seat["cover_in"] is not None]
    return {
        "state": state,
        "canSetClocks": bool(after(hosting.SetClocks(token, m.SetClocks(turn_seconds=None)))),
        "canSeatBot": [bool(after(hosting.SeatBot(token, seat, "novice"))) for seat in seats],
        "hurries": [
            seat["seat"]
            for seat in (hurried or {"seats": []})["seats"]
            if seat["cover_in"] and seat["seat"] not in counted
        ],
        "resigns": left and left["resigned"] is not None,
    }
