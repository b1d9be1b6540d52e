"""The routes for replays, reviews and hints."""

from hashlib import sha256
from typing import Any, Literal

from msgspec import Raw, Struct

from dragontable.core.record import MAX_RECORD_SIZE
from dragontable.core.seats import SEAT_BY_LETTER, Seat
from dragontable.gamekit.review.report import Fact, Review
from dragontable.games.registry import GAMES, parts_of
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.review import jobs
from dragontable.review.replay import Replay
from dragontable.server.endpoint import Call, Endpoint, Home
from dragontable.table.playing import AskHint

_ID_LENGTH = 24
_MOST_WAITING = 100


class Uploaded(Struct):
    """`id` works wherever a finished table's does for a replay, a review or a `Source`."""

    id: str
    warnings: list[str]


class ReviewProgress(Struct):
    """`review` is null until work on it begins, and complete once it has `length` moves."""

    review: Review | None


class Hint(Struct):
    """`move` is null when the advice is to wait."""

    game: str
    move: str | None
    facts: tuple[Fact, ...]


async def upload(call: Call) -> Uploaded:
    """Keep a record, sent as the file it is. The same game always gets the same id."""
    await call.spend(call.services.limits.uploads)
    record, warnings = await call.services.record_workers.run(jobs.tidy_record, call.body)
    key = sha256(record.encode()).hexdigest()[:_ID_LENGTH]
    context = call.services.context
    await context.store.put_record(key, record, context.clock.now().wall)
    return Uploaded(key, warnings[:10])


async def get_review(call: Call) -> Raw:
    """The review of an uploaded record or a finished table. The first request starts it: ask again as it fills in."""
    review = await call.services.reviews.look(call.id)
    return Raw(b'{"review":%s}' % (review or b"null"))


async def get_replay(call: Call) -> Raw:
    """Every position of the game as `seat`, or a spectator, saw it. `face_up=true` adds what was hidden."""
    query = call.request.query
    letter, face_up, compact = query.get("seat"), query.get("face_up", "false"), query.get("compact", "false")
    if (letter is not None and letter not in SEAT_BY_LETTER) or not {face_up, compact} <= {"true", "false"}:
        raise TableError(
            ErrorCode.BAD_REQUEST, "seat is a letter from A to F, and face_up and compact are true or false"
        )
    record = await call.services.registry.any_record(call.id)
    seat, workers = None if letter is None else SEAT_BY_LETTER[letter], call.services.record_workers
    if workers.waiting >= _MOST_WAITING:
        raise TableError(ErrorCode.TOO_FAST, f"too many replays are being made: the limit is {_MOST_WAITING} at once")
    # Only the table knows of a forfeit, or that its game was called off.
    listing = (await call.services.context.store.listings([call.id])).get(call.id)
    result = listing.progress.result if listing and listing.setup.left else None
    return Raw(await workers.run(jobs.replay_json, record, seat, face_up == "true", compact == "true", result))


async def get_record(call: Call) -> str:
    """The record that a review is of."""
    return await call.services.registry.any_record(call.id)


async def hint(call: Call) -> Hint:
    """What the master would play, knowing only what the token's seat knows. The table must allow hints."""
    runner = await call.table()
    observation, time_left = await runner.run(AskHint(call.token))
    rules = runner.table.game.rules
    move = await call.services.context.bots.advise(rules, observation, time_left)
    # The facts add up piles and scores, which players without memory aids have to remember.
    if not move or not runner.table.setup.settings.memory_aids:
        return Hint(rules.name, move, ())
    return Hint(rules.name, move, parts_of(rules).teller().recommend(observation, rules.parse_move(move)))


ENDPOINTS = [
    Endpoint("POST", "/api/reviews", upload, Uploaded, bytes, max_body=MAX_RECORD_SIZE),
    Endpoint("GET", "/api/reviews/{id}", get_review, ReviewProgress, home=Home.REVIEW),
    Endpoint(
        "GET",
        "/api/reviews/{id}/replay",
        get_replay,
        Replay,
        query={"seat": Seat, "face_up": Literal["true", "false"], "compact": Literal["true", "false"]},
    ),
    Endpoint("GET", "/api/reviews/{id}/record", get_record, str),
    Endpoint("POST", "/api/tables/{id}/hint", hint, Hint, needs_token=True, home=Home.TABLE),
]

UNIONS: dict[str, list[Any]] = {
    "Fact": [fact for rules in GAMES.values() for fact in parts_of(rules).teller().FACT_TYPES],
    "Story": [parts_of(rules).teller().STORY_TYPE for rules in GAMES.values()],
}
"""The games' own types, by the names under which the schema lists them."""
