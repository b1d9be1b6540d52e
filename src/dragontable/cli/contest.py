"""What `dragontable arena` and `dragontable league` share: their flags, and showing a run."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import msgspec
import typer
from rich.console import Console

from dragontable.gamekit.flags import Jobs, Scheduler
from dragontable.games.registry import GAMES, PARTS

if TYPE_CHECKING:
    from rich.progress import Progress

    from dragontable.arena.outcome import Outcome
    from dragontable.arena.tally import Tally

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(sorted(GAMES))}.")]


def with_shared_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Replace the command's `**flags` with the keyword-only parameters of `hold` and every game's options."""
    *own, _ = inspect.signature(command).parameters.values()
    shared = [flag for flag in inspect.signature(hold).parameters.values() if flag.kind is flag.KEYWORD_ONLY]
    parameters = [*own, *shared, *{flag.name: flag for flag in _option_flags()}.values()]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def _option_flags() -> Iterator[inspect.Parameter]:
    """Each takes text, which the game's `read_options` checks."""
    for parts in PARTS.values():
        for field in msgspec.structs.fields(parts.rules.options_type):
            choices = "|".join(choice for choice in get_args(field.type) if isinstance(choice, str))
            flag = typer.Option(
                metavar="FILE" if field.name in parts.rules.file_options else choices or None,
                help=parts.option_help.get(field.name),
                rich_help_panel="The game's options",
            )
            annotation: Any = Annotated[str | None, flag]
            yield inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def hold(
    game: str,
    bots: list[str],
    games: int | None,
    players: int | None,
    *,
    seed: Annotated[int | None, typer.Option(help="Makes the run repeatable. Chosen at random if not given.")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep results and records here, or resume from here.")
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="A longer move forfeits. If not given: 10, for your own bots only."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The report as JSON.")] = False,
    **options: str | None,
) -> None:
    """Play what is left of an arena or, given `players`, of a league, and report."""
    from dragontable.arena.plan import make_plan
    from dragontable.arena.play import play
    from dragontable.arena.saved import SavedRun
    from dragontable.arena.tally import Tally
    from dragontable.cli.standings import print_report
    from dragontable.workers.selection import open_executor

    given = {key: value for key, value in options.items() if value is not None}
    plan = make_plan(game, bots, players=players, games=games, seed=seed, timeout=timeout, options=given)
    with ExitStack() as stack:
        executor = stack.enter_context(open_executor(jobs, scheduler))
        saved = stack.enter_context(SavedRun(save)) if save else None
        plan = saved.resume(plan, any_seed=seed is None, any_games=games is None) if saved else plan
        tally = Tally(plan)
        for outcome in saved.outcomes(plan) if saved else ():
            tally.add(outcome)
        if tally.games:
            print(f"Resuming after {tally.games:,} of {plan.total:,} games.", file=sys.stderr)
        bar = stack.enter_context(_progress_bar())
        task = bar.add_task("", total=plan.total, completed=tally.games)
        try:
            with closing(play(plan, executor, done=tally.games, keep_records=bool(saved))) as outcomes:
                for outcome in outcomes:
                    if saved:
                        saved.add(plan, outcome)
                    tally.add(outcome)
                    if outcome.forfeit:
                        _tell_forfeit(tally, outcome, saved.record_path(outcome.number) if saved else None)
                    bar.advance(task)
        except KeyboardInterrupt:
            pass
    report = tally.report(rated=players is not None)
    if as_json:
        print(report.to_json().decode())
    else:
        print_report(plan, report)
    if tally.games < plan.total:
        advice = "The same command resumes it." if save else "With --save DIR, a run can be resumed."
        print(f"Interrupted after {tally.games:,} of {plan.total:,} games. {advice}", file=sys.stderr)
        raise typer.Exit(130)


def _progress_bar() -> "Progress":
    from rich import progress

    return progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "games",
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        refresh_per_second=4,
        redirect_stdout=False,
        redirect_stderr=False,
    )


def _tell_forfeit(tally: "Tally", outcome: "Outcome", path: Path | None) -> None:
    from dragontable.arena.tally import show_forfeit

    shown = show_forfeit(tally.plan, outcome)
    # The progress bar's line is wiped first. It draws itself again below.
    text = "\r\x1b[K" if sys.stderr.isatty() else ""
    text += f"Game {shown.game}: {shown.bot} forfeits in seat {shown.seat}: {shown.cause}\n"
    if shown in tally.forfeits:
        text += f"{shown.traceback}\n{shown.record}\n"
    text += f"Its record is {path}\n" if path else ""
    print(text, end="", file=sys.stderr)
