"""`dragontable serve`."""

import gc
import logging
import os
from contextlib import ExitStack
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from dragontable.cli.hosting import DatabaseOption, DataOption, data_folder, show_progress
from dragontable.core.errors import DragontableError
from dragontable.core.text import quote
from dragontable.server.settings import HOST, PORT, Settings

if TYPE_CHECKING:
    from dragontable.server.peer_listener import PeerListener
    from dragontable.storage.engines import Database


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class TunnelProgram(StrEnum):
    CLOUDFLARED = "cloudflared"
    TAILSCALE = "tailscale"


def _option(name: str, meaning: str, **checks: Any) -> Any:
    return typer.Option(f"--{name}", envvar="DRAGONTABLE_" + name.upper().replace("-", "_"), help=meaning, **checks)


def _limit(name: str, meaning: str) -> Any:
    return _option(name, meaning, min=1, rich_help_panel="Limits")


def _days(name: str, meaning: str) -> Any:
    return _option(name, meaning, min=0, rich_help_panel="Limits")


def command(
    host: Annotated[str | None, _option("host", "The address to listen on. By default, this machine only.")] = None,
    port: Annotated[int, _option("port", "The port, or 0 for any free one.", min=0, max=65_535)] = PORT,
    data: DataOption = None,
    database: DatabaseOption = None,
    peer_host: Annotated[
        str | None,
        _option("peer-host", "Where other servers reach this one. By default, its address towards the database."),
    ] = None,
    peer_port: Annotated[int, _option("peer-port", "Their port, or 0 for any free one.", min=0, max=65_535)] = 0,
    open_page: Annotated[bool, _option("open", "Open the page in the browser.")] = False,
    share: Annotated[bool, _option("share", "Let others on your home network in, and show a QR code.")] = False,
    online: Annotated[bool, _option("online", "Let friends anywhere in through a tunnel, and show a QR code.")] = False,
    tunnel_program: Annotated[
        TunnelProgram | None,
        _option(
            "tunnel", "What `--online` uses. By default cloudflared, which needs no account.", case_sensitive=False
        ),
    ] = None,
    public_url: Annotated[str | None, _option("public-url", "The address that players use, behind a proxy.")] = None,
    trusted_proxies: Annotated[
        str, _option("trusted-proxies", "Addresses or networks whose X-Forwarded-For is believed.")
    ] = Settings.trusted_proxies,
    open_metrics: Annotated[bool, _option("open-metrics", "Serve /metrics to other machines too.")] = False,
    push_services: Annotated[
        str, _option("push-services", "Push services to allow besides the browsers' own: https://HOST, with commas.")
    ] = "",
    log_level: Annotated[LogLevel, _option("log-level", "How much to log.", case_sensitive=False)] = LogLevel.INFO,
    tempo: Annotated[
        float, _option("tempo", "Scales the bots' pauses: 0 for none, 2 for half speed.", min=0, max=10)
    ] = Settings.tempo,
    away_seconds: Annotated[
        float, _option("away-seconds", "How long a live game waits before a bot covers for someone absent.", min=0)
    ] = Settings.away_seconds,
    abandon_days: Annotated[
        float, _days("abandon-days", "Delete an unfinished table after this long unused, or never with 0.")
    ] = Settings.abandon_days,
    keep_days: Annotated[
        float, _days("keep-days", "Delete finished games and reviews after this long, or never with 0.")
    ] = Settings.keep_days,
    bot_workers: Annotated[int, _limit("bot-workers", "Processes for the bots.")] = Settings.bot_workers,
    max_tables: Annotated[int, _limit("max-tables", "Tables in use at once.")] = Settings.max_tables,
    max_sockets: Annotated[int, _limit("max-sockets", "Open sockets.")] = Settings.max_sockets,
    sockets_per_address: Annotated[
        int, _limit("sockets-per-address", "Open sockets from one address.")
    ] = Settings.sockets_per_address,
    tables_per_hour: Annotated[
        int, _limit("tables-per-hour", "New tables from one address.")
    ] = Settings.tables_per_hour,
    players_per_hour: Annotated[
        int, _limit("players-per-hour", "New players from one address.")
    ] = Settings.players_per_hour,
) -> None:
    """Serve the table."""
    # Importing makes many objects and no garbage, and collecting would take a sixth of the start-up.
    gc.set_threshold(100_000)
    from dragontable.cli import installing
    from dragontable.cli.announcing import Terminal
    from dragontable.protocol.push import read_services
    from dragontable.server.tunnel.providers import PROVIDERS

    _check_online(online, tunnel_program, share, public_url)
    more_services = read_services(push_services)
    provider = PROVIDERS[tunnel_program or TunnelProgram.CLOUDFLARED] if online else None
    program = provider and installing.find(provider.program)

    from dragontable.server import network, run
    from dragontable.server.tunnel.supervisor import Tunnel
    from dragontable.storage.database import open_database

    _start_logging(log_level)
    folder, public_url = data_folder(data), _check_url(public_url)
    host = host or ("0.0.0.0" if share else HOST)
    with ExitStack() as stack:
        opened = stack.enter_context(open_database(folder, database, show_progress))
        listener = stack.enter_context(network.listen(host, port))
        bound, port = listener.getsockname()[:2]
        if share and not public_url:
            public_url = _home_url(bound, port)
        settings = Settings(
            public_url=public_url,
            trusted_proxies=trusted_proxies,
            open_metrics=open_metrics,
            push_services=more_services,
            bot_workers=bot_workers,
            tempo=tempo,
            away_seconds=away_seconds,
            abandon_days=abandon_days,
            keep_days=keep_days,
            max_tables=max_tables,
            max_sockets=max_sockets,
            sockets_per_address=sockets_per_address,
            tables_per_hour=tables_per_hour,
            players_per_hour=players_per_hour,
        )
        terminal = Terminal(network.url_of(host, port), opened.name, public_url if share else None, provider, open_page)
        tunnel, peers = None, _peer_listener(stack, opened, peer_host, peer_port) if database else None
        if provider and program:
            tunnel = Tunnel(provider, program, stack.enter_context(network.listen(HOST, 0)), terminal)
        run.run(settings, opened, listener, peers, tunnel, terminal.ready, warm=open_page)


def _peer_listener(stack: ExitStack, database: "Database", host: str | None, port: int) -> "PeerListener":
    from dragontable.server import network
    from dragontable.server.peer_listener import PeerListener
    from dragontable.storage import postgres

    if host in ("0.0.0.0", "::"):
        raise DragontableError(f"--peer-host is given to the other servers, so it must be one address, and not {host}")
    listener = network.listen(host or postgres.own_address(database), port, flag="--peer-port")
    return PeerListener(stack.enter_context(listener))


def _check_online(online: bool, program: TunnelProgram | None, share: bool, public_url: str | None) -> None:
    if online and share:
        raise DragontableError("give --online or --share, not both: the address of --online works at home too")
    if online and public_url:
        raise DragontableError(
            "--online makes its own address: leave it out, or else --public-url and DRAGONTABLE_PUBLIC_URL"
        )
    # The variable is a standing choice, for the times when --online is given.
    if program and not online and not os.environ.get("DRAGONTABLE_TUNNEL"):
        raise DragontableError(f"--tunnel only chooses the program: give --online --tunnel {program}")


def _start_logging(level: LogLevel) -> None:
    # The libraries stay at warnings: below that they log frames, and a frame can hold a token.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("dragontable").setLevel(level.upper())


def _check_url(url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.query and not parts.fragment:
            return url.rstrip("/") + "/"
    except ValueError:
        pass
    raise DragontableError(f"--public-url is a whole address such as https://example.org/games/, not {quote(url)}")


def _home_url(bound: str, port: int) -> str:
    from dragontable.server import network

    if bound.startswith("127.") or bound == "::1":
        raise DragontableError(f"nobody else can reach {bound}: with --share, leave out --host")
    addresses = network.home_addresses() if bound in ("0.0.0.0", "::") else [bound]
    if not addresses:
        raise DragontableError("can't find this machine's address on the network: connect to one, or give --host")
    if len(addresses) > 1:
        others = ", ".join(addresses[1:])
        logging.getLogger("dragontable").info("sharing %s; --host can choose one of %s instead", addresses[0], others)
    return network.url_of(addresses[0], port)
