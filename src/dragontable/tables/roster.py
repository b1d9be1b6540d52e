"""Who sits where, as everyone may see it."""

from typing import TYPE_CHECKING, Literal

from dragontable.core.seats import SEATS
from dragontable.protocol.messages import SeatInfo, TableInfo
from dragontable.tables.stored import Charter, Player

if TYPE_CHECKING:
    from dragontable.tables.table import Table


def describe(table: "Table") -> TableInfo:
    charter, presence = table.charter, table.presence
    seats = [
        SeatInfo(
            seat=seat,
            kind=_kind(player),
            name=player.name,
            level=player.level,
            present=player.level is not None or seat in presence.here,
            cover_in=presence.cover_in(seat),
            covered=seat in presence.covered,
        )
        for seat, player in zip(SEATS, charter.players, strict=False)
    ]
    return TableInfo(
        id=table.id,
        game=table.game.rules.name,
        status=table.status,
        paused=charter.paused,
        options=table.game.deal.options,
        settings=charter.settings,
        origin=charter.origin,
        seats=seats,
        spectators=table.audience.seats().count(None),
        resigned=charter.resigned,
        rematch=charter.rematch,
    )


def record_names(charter: Charter) -> list[str]:
    return [
        f"{player.name} ({player.level})" if player.level and not player.was_person else str(player.name)
        for player in charter.players
    ]


def _kind(player: Player) -> Literal["open", "invited", "human", "remote", "bot"]:
    if player.level:
        return "bot"
    if player.name is None:
        return "open"
    return "invited" if player.invited else "remote" if player.remote else "human"
