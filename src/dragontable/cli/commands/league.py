"""`dragontable league`."""

from typing import Annotated

import typer

from dragontable.cli import contest
from dragontable.games.registry import find_rules


def command(
    game: contest.GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="Two or more: names, or module:Class.")],
    games: Annotated[int | None, typer.Option(help="Games for each line-up. About 100 if not given.")] = None,
    players: Annotated[int | None, typer.Option(help="Seats at a table. The game's usual number if not given.")] = None,
    seed: contest.Seed = None,
    jobs: contest.Jobs = None,
    scheduler: contest.Scheduler = None,
    save: contest.Save = None,
    timeout: contest.Timeout = None,
    as_json: contest.Json = False,
    scoring: contest.Scoring = None,
    division: contest.Division = None,
    magic: contest.Magic = None,
    dragons: contest.Dragons = None,
) -> None:
    """Play a round robin between bots, and rate them."""
    from dragontable.arena.plan import make_plan

    options = contest.given(scoring=scoring, division=division, magic=magic, dragons=dragons)
    players = find_rules(game).default_players if players is None else players
    plan = make_plan(game, bots, players=players, games=games, seed=seed, timeout=timeout, options=options)
    contest.hold(plan, seed=seed, games=games, jobs=jobs, scheduler=scheduler, save=save, as_json=as_json, rated=True)
