"""How a server is set up."""

import os
from dataclasses import dataclass

HOST = "127.0.0.1"
PORT = 8642


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The defaults are those of `dragontable serve`, whose help describes each."""

    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    open_metrics: bool = False
    push_services: tuple[str, ...] = ()
    bot_workers: int = max(1, min(4, (os.cpu_count() or 1) - 1))
    tempo: float = 1
    away_seconds: float = 45
    abandon_days: float = 90
    keep_days: float = 0
    max_tables: int = 20_000
    max_sockets: int = 20_000
    sockets_per_address: int = 2_500
    tables_per_hour: int = 3_600
    players_per_hour: int = 600
