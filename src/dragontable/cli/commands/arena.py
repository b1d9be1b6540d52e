"""`dragontable arena`."""

from typing import Annotated

import typer

from dragontable.cli import contest


def command(
    game: contest.GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="One for each seat: a name, or module:Class.")],
    games: Annotated[int | None, typer.Option(help="How many games to play. About 100 if not given.")] = None,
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
    """Play bots against each other, each deal from every seat, and report how often each wins."""
    from dragontable.arena.plan import make_plan

    options = contest.given(scoring=scoring, division=division, magic=magic, dragons=dragons)
    plan = make_plan(game, bots, games=games, seed=seed, timeout=timeout, options=options)
    contest.hold(plan, seed=seed, games=games, jobs=jobs, scheduler=scheduler, save=save, as_json=as_json, rated=False)
