"""What the club hands to a worker. Each job replays stored tables, which a server then needn't load."""

from collections.abc import Sequence
from random import Random

from dragontable.gamekit.review.summary import SeatSummary
from dragontable.review.summary import summarise
from dragontable.table import outcome, state, views
from dragontable.table.countdown import Time
from dragontable.table.game_log import named_record
from dragontable.table.stored import StoredTable


def summarise_table(stored: StoredTable) -> tuple[SeatSummary, ...]:
    levels = [None if occupant.was_person else occupant.level for occupant in stored.listing.setup.occupants]
    return summarise(_load(stored).game.record(), levels)


def records(tables: Sequence[StoredTable]) -> list[str | None]:
    """None for a table that can't be read."""
    return [_record(stored) for stored in tables]


def _record(stored: StoredTable) -> str | None:
    try:
        table = _load(stored)
        names = views.record_names(table, None, Time(0, 0))
        return named_record(table.game, names, outcome.remark(table.setup, table.game.result))
    except Exception:
        return None


def _load(stored: StoredTable) -> state.Table:
    return state.load(stored, state.Policy(Random()))
