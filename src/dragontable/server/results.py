"""The routes for players' histories and ratings."""

import re
from typing import get_args

from dragontable.core.errors import detailed
from dragontable.core.seats import SEATS
from dragontable.core.text import quote
from dragontable.games.registry import GAMES, find_rules, parts_of
from dragontable.protocol import results as r
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Level
from dragontable.protocol.players import Named
from dragontable.ratings.recent import recent_play
from dragontable.server.endpoint import Call, Download, Endpoint
from dragontable.storage.history import Scope
from dragontable.table.identity import Player

_PAGE, _LONGEST_PAGE = 50, 100
_NUMBER = re.compile(r"[0-9]{1,18}")


async def get_profile(call: Call) -> r.Profile:
    """A player's ratings, and their wins, draws and losses at each game."""
    player, scope, _ = await _look_up(call)
    ratings = await call.services.ratings.store.of_player(player.id)
    records = await call.services.history.records(scope, list(GAMES))
    return r.Profile(player.id, player.name, {game: rating.shown() for game, rating in ratings.items()}, records)


async def get_games(call: Call) -> r.PlayedGames:
    """A player's finished games, newest first. Others see only rated and tournament games."""
    game = call.request.query.get("game")
    asked = None if game is None else find_rules(game).name, _cursor(call), _limit(call)
    _, scope, _ = await _look_up(call)
    return await call.services.history.games(scope, *asked)


async def get_statistics(call: Call) -> r.PlayerStatistics:
    """A player's rating over time at one game, and what their latest moves say."""
    services, game = call.services, _game(call)
    player, scope, asker = await _look_up(call)
    rank, graph, versus = None, [], None
    if rating := (await services.ratings.store.at_game([player.id], game)).get(player.id):
        rank = await services.ratings.store.rank(game, rating)
        graph = await services.history.graph(player.id, game, rating.games)
    if asker and asker != player:
        versus = (await services.history.records(Scope(asker.id, False), [game], against=player.id)).get(game)
    summaries, waiting = await services.seat_summaries.store.recent(scope, game)
    if not services.seat_summaries.is_on:
        waiting = []
    await services.seat_summaries.hurry(waiting)
    return r.PlayerStatistics(rank, graph, _bots(game), recent_play(summaries, len(waiting)), versus)


async def get_opponents(call: Call) -> r.Opponents:
    """A player's score at one game against each other player, and against each level of bot."""
    asked = _game(call), list(get_args(Level)), _cursor(call) or 0, _limit(call)
    _, scope, _ = await _look_up(call)
    return await call.services.history.opponents(scope, *asked)


async def get_leaderboard(call: Call) -> r.Leaderboard:
    """The best players of a game."""
    store, game, own = call.services.ratings.store, _game(call), None
    if (asker := await _begin(call)) and (rating := (await store.at_game([asker.id], game)).get(asker.id)):
        own = r.LeaderboardEntry(await store.rank(game, rating), Named(asker.id, asker.name), rating.shown())
    return r.Leaderboard(await store.leaders(game, False), await store.leaders(game, True), own, _bots(game))


async def get_table_ratings(call: Call) -> r.TableRatings:
    """The ratings of those at a rated table, and once it is over what the game did to them."""
    services = call.services
    await _begin(call)
    listing = (await services.context.store.listings([call.id])).get(call.id)
    if listing is None:
        raise TableError(ErrorCode.NO_SUCH_TABLE, f"there is no table {quote(call.id)}")
    if not listing.setup.settings.rated:
        return r.TableRatings([])
    occupants, bots = listing.setup.occupants, _bots(listing.game)
    changed = {rating.seat: rating for rating in await services.ratings.store.changed_at(call.id)}
    present = await services.ratings.of([each.player for each in occupants if each.player], listing.game)
    seats = []
    for seat, occupant in zip(SEATS, occupants, strict=False):
        if occupant.player:
            shown = present[occupant.player].shown()
            seats.append(changed.get(seat) or r.SeatRating(seat, shown.rating, shown.provisional))
        elif occupant.level and not occupant.was_person:
            seats.append(r.SeatRating(seat, bots[occupant.level], False))
    return r.TableRatings(seats)


async def download_records(call: Call) -> Download:
    """A zip file with the record of each of the player's finished games that the server still has."""
    services, player = call.services, (await call.signed_in()).player
    await services.limits.archives.spend(player.id)
    await services.outbox.deliver()
    return Download("dragontable-games.zip", "application/zip", services.archives.make(player.id))


async def _begin(call: Call) -> Player | None:
    """Who asks. Whoever has seen a game end then finds it counted."""
    await call.spend(call.services.limits.look_ups)
    await call.services.outbox.deliver()
    device = await call.viewer()
    return device.player if device else None


async def _look_up(call: Call) -> tuple[Player, Scope, Player | None]:
    """The player in the path, what the asker may see of them, and the asker."""
    asker = await _begin(call)
    player = (await call.services.players.store.find([call.id])).get(call.id)
    if player is None:
        error = TableError(ErrorCode.NOT_FOUND, f"there is no player {quote(call.id)}: they may have been deleted")
        raise detailed(error, "profile.unknown")
    return player, Scope(player.id, only_public=asker is None or asker.id != player.id), asker


def _game(call: Call) -> str:
    return find_rules(call.request.match_info["game"]).name


def _bots(game: str) -> dict[str, float]:
    return dict(parts_of(find_rules(game)).bot_ratings)


def _cursor(call: Call) -> int | None:
    text = call.request.query.get("next")
    if text is not None and not _NUMBER.fullmatch(text):
        raise TableError(ErrorCode.BAD_REQUEST, f"next must be what an earlier page gave as `next`, not {quote(text)}")
    return None if text is None else int(text)


def _limit(call: Call) -> int:
    text = call.request.query.get("limit", str(_PAGE))
    if not (_NUMBER.fullmatch(text) and 1 <= int(text) <= _LONGEST_PAGE):
        raise TableError(ErrorCode.BAD_REQUEST, f"limit is a number from 1 to {_LONGEST_PAGE}, not {quote(text)}")
    return int(text)


_PAGED = {"next": str, "limit": int}
ENDPOINTS = [
    Endpoint("GET", "/api/players/{id}", get_profile, r.Profile),
    Endpoint("GET", "/api/players/{id}/games", get_games, r.PlayedGames, query={"game": str, **_PAGED}),
    Endpoint("GET", "/api/players/{id}/statistics/{game}", get_statistics, r.PlayerStatistics),
    Endpoint("GET", "/api/players/{id}/opponents/{game}", get_opponents, r.Opponents, query=_PAGED),
    Endpoint("GET", "/api/leaderboard/{game}", get_leaderboard, r.Leaderboard),
    Endpoint("GET", "/api/tables/{id}/ratings", get_table_ratings, r.TableRatings),
    Endpoint("GET", "/api/me/records", download_records, Download, needs_token=True),
]
