"""The index of listed tables."""

from itertools import product
from typing import NamedTuple, get_args

import sqlalchemy as sa

from dragontable.lobby.listing import CONSIDERED
from dragontable.protocol.messages import Pace, Status
from dragontable.storage.schema.lobby import listed
from dragontable.storage.store import Store

_NEWEST = {"live": 200, "slow": CONSIDERED}
"""Of each status. A live table's people may have gone, which only the server's memory can tell."""


class Candidate(NamedTuple):
    id: str
    status: Status
    pace: Pace


CANDIDATES = sa.union_all(
    *(
        sa.select(listed.c.table_id, listed.c.status, listed.c.pace, listed.c.updated)
        .where(listed.c.status == status, listed.c.pace == pace)
        .order_by(listed.c.updated.desc())
        .limit(_NEWEST[pace])
        .subquery()
        .select()
        for status, pace in product(("lobby", "playing"), get_args(Pace))
    )
)


async def candidates(store: Store) -> list[Candidate]:
    """Live tables first, and then the newest."""
    found = await store.read("the listed tables", lambda database: database.execute(CANDIDATES).all())
    return [Candidate(*row[:3]) for row in sorted(found, key=lambda row: (row.pace != "live", -row.updated))]
