"""All that a client is told of a table. Whatever concerns the game is built from one viewer's sight of it."""

from typing import Literal

from msgspec import Raw
from msgspec.structs import replace

from dragontable.core.rules import Observation, State
from dragontable.core.seats import SEATS, Seat
from dragontable.core.wire import encode
from dragontable.protocol import frames
from dragontable.protocol import messages as m
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.table import credentials, forfeits, outcome, waiting
from dragontable.table.countdown import Countdown, Time
from dragontable.table.decision import Decision, check_started
from dragontable.table.game_log import notation
from dragontable.table.state import Presence, Table, Viewer
from dragontable.table.stored import Listing, Occupant, Setup


def state(table: Table, seat: Seat | None, now: Time, is_host: bool = False) -> m.TableState:
    view = table.game.state.view(seat) if table.setup.started else None
    moves = _legal_moves(table.game.state, seat) if table.status == "playing" else []
    about = _for_viewer(info(table, now), seat, is_host)
    result = outcome.official(table.setup, table.game.result)
    return m.TableState(table.version(seat), seat, moves, result, view, _clock(table, now), about)


def history(table: Table, seat: Seat | None, now: Time) -> m.History:
    return m.History(table.version(seat), table.events(seat).copy(), _chat(table))


def in_words(table: Table, seat: Seat | None, now: Time) -> list[Observation | str]:
    """Paragraphs, to be turned into text with `str`."""
    check_started(table)
    parts: list[Observation | str] = [table.game.observe(seat)]
    if clock := _clock(table, now):
        parts.append(f"The clock has {clock.seconds_left:.0f} of its {clock.seconds:.0f} seconds left.")
    if table.setup.resigned is not None and not table.setup.absent:
        parts.append(f"{table.setup.resigned.letter} has resigned, so the game is over.")
    if remark := outcome.remark(table.setup, table.game.result):
        parts.append(remark)
    return parts


def record_names(table: Table, seat: Seat | None, now: Time) -> list[str]:
    """The names for the record, which is refused until the game is over."""
    if table.status != "over":
        raise TableError(ErrorCode.NOT_OVER, "the record holds the deal, so it is secret until the game is over")
    return [
        f"{occupant.name} ({occupant.level})" if occupant.level and not occupant.was_person else str(occupant.name)
        for occupant in table.setup.occupants
    ]


def info(table: Table, now: Time) -> m.TableInfo:
    game = table.game
    about = _info(table.id, game.rules.name, game.deal.options, table.setup, table.status, table.presence, now)
    about.wait = _wait(table, table.wait, now) if table.wait else None
    return about


def summary(listing: Listing, token: str | None, presence: Presence, now: Time) -> m.Summary:
    return summary_for(listing, credentials.find_seat(listing.setup, token), token is not None, presence, now)


def summary_for(listing: Listing, seat: Seat | None, is_host: bool, presence: Presence, now: Time) -> m.Summary:
    table_id, game, options, setup, progress = listing
    table = _info(table_id, game, Raw(options), setup, progress.status, presence, now)
    table = _for_viewer(table, seat, is_host)
    summary = m.Summary(table, seat, list(progress.to_act), progress.result, progress.updated, progress.last_chat)
    summary.has_answered, countdown = seat in setup.answered, progress.countdown
    if countdown and countdown.deadline is not None and setup.settings.pace == "slow":
        summary.seconds_left = round(countdown.stopped(now.uptime).left)
    return summary


def announce(table: Table, decision: Decision) -> list[tuple[Viewer, bytes]]:
    """The frames that show a stored decision. A viewer with nothing new to see gets nothing, not even an empty one."""
    now, newcomer = decision.now, decision.welcome
    viewers = table.viewers if newcomer is None else [viewer for viewer in table.viewers if viewer is not newcomer]
    sent: list[tuple[Viewer, bytes]] = []
    for entry in decision.change.chat:
        frame = encode(frames.ChatFrame(entry.line))
        sent += [(viewer, frame) for viewer in viewers]
    if table.setup.started:
        _add_updates(table, decision, viewers, sent)
    elif decision.clock_changed or decision.reseated:
        sent += [(viewer, _welcome(table, viewer, now)) for viewer in viewers]
    if decision.info_changed and viewers:
        about = info(table, now)
        whole, public = encode(frames.TableFrame(about)), encode(frames.TableFrame(_for_viewer(about, None, False)))
        sent += [(viewer, public if viewer.seat is None and not viewer.is_host else whole) for viewer in viewers]
    if newcomer:
        sent.append((newcomer, _welcome(table, newcomer, now)))
    return sent


def _add_updates(table: Table, decision: Decision, viewers: list[Viewer], sent: list[tuple[Viewer, bytes]]) -> None:
    """The spectators share one frame, and so do a seat's sockets."""
    updates: dict[Seat | None, bytes] = {}
    game = table.game
    state, result = game.state, game.result and outcome.official(table.setup, game.result)
    clock = table.countdown.show(decision.now.uptime) if table.countdown else None
    for viewer in viewers:
        seat = viewer.seat
        version = 1 + game.version(seat)
        if viewer.version == 0 or decision.reseated:
            sent.append((viewer, _welcome(table, viewer, decision.now)))
        elif version != viewer.version or decision.clock_changed:
            events = state.journal.history(seat)
            if seat not in updates:
                moves, start = [] if result else _legal_moves(state, seat), viewer.events_sent
                update = frames.UpdateFrame(version, moves, result, state.view(seat), clock, start, events[start:])
                updates[seat] = encode(update)
            viewer.version, viewer.events_sent = version, len(events)
            sent.append((viewer, updates[seat]))


def _welcome(table: Table, viewer: Viewer, now: Time) -> bytes:
    events = table.events(viewer.seat)
    viewer.version, viewer.events_sent = table.version(viewer.seat), len(events)
    return encode(frames.WelcomeFrame(state(table, viewer.seat, now, viewer.is_host), events, _chat(table)))


def _for_viewer(about: m.TableInfo, seat: Seat | None, is_host: bool) -> m.TableInfo:
    """The voice call's link lets anyone into the call, and a table's own link is passed around to watch or review."""
    return replace(about, voice_url=None) if seat is None and not is_host else about


def _chat(table: Table) -> list[m.ChatLine]:
    return [entry.line for entry in table.chat]


def _legal_moves(state: State, seat: Seat | None) -> list[str]:
    return [] if seat is None else list(map(notation, state.legal_moves(seat)))


def _clock(table: Table, now: Time) -> m.Clock | None:
    return table.countdown.show(now.uptime) if table.countdown else None


def _info(
    table_id: str, game: str, options: object, setup: Setup, status: m.Status, presence: Presence, now: Time
) -> m.TableInfo:
    seats = [
        m.SeatInfo(
            seat=seat,
            kind=_kind(occupant),
            name=occupant.name,
            level=occupant.level,
            present=occupant.level is not None or seat in presence.here,
            cover_in=_seconds_until(presence.cover_at.get(seat), now),
            covered=seat in presence.covered,
            colour=occupant.colour,
            portrait=occupant.portrait,
            player=occupant.player,
            timeouts=forfeits.timeouts_of(setup, seat),
        )
        for seat, occupant in zip(SEATS, setup.occupants, strict=False)
    ]
    return m.TableInfo(
        id=table_id,
        game=game,
        status=status,
        paused=setup.paused and status != "over",
        options=options,
        settings=setup.settings,
        origin=_origin(setup, status),
        seats=seats,
        spectators=presence.spectators,
        resigned=setup.resigned,
        rematch=setup.rematch,
        rematch_seats=setup.rematch_seats,
        previous=setup.previous,
        host_gone=presence.host_gone,
        host_gone_in=_seconds_until(presence.host_gone_at, now) if setup.paused else None,
        code=setup.code if status == "lobby" else None,
        voice_url=setup.voice_url,
        tournament=setup.tournament,
        host_player=setup.host_player,
        has_host=setup.has_host,
        timeout_limit=forfeits.timeout_limit(setup),
        left=setup.left,
        absent=setup.absent,
        called_off=outcome.is_called_off(setup),
    )


def _wait(table: Table, wait: Countdown, now: Time) -> m.Wait:
    seconds = round(wait.stopped(now.uptime).left, 1)
    return m.Wait(waiting.missing(table, wait), seconds, waiting.consequence(table, wait))


def _origin(setup: Setup, status: m.Status) -> m.Origin | None:
    """The source's replay shows every hand of this game, so its id is withheld until the end."""
    return replace(setup.origin, id=None) if setup.origin and status != "over" else setup.origin


def _seconds_until(uptime: float | None, now: Time) -> float | None:
    return None if uptime is None else round(max(0.0, uptime - now.uptime), 1)


def _kind(occupant: Occupant) -> Literal["open", "invited", "human", "remote", "bot"]:
    if occupant.level:
        return "bot"
    if occupant.name is None:
        return "open"
    return "invited" if occupant.invited else "remote" if occupant.remote else "human"
