"""What `dragontable arena` and `dragontable league` share: their flags, and showing a run."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from rich.progress import Progress

    from dragontable.arena.outcome import Outcome
    from dragontable.arena.plan import Plan
    from dragontable.arena.tally import Report, Standing, Tally

_RULES = "The game's options"
GameName = Annotated[str, typer.Argument(metavar="GAME", help="dragonheart or dragons-gold.")]
Seed = Annotated[int | None, typer.Option(help="Makes the run repeatable. Chosen at random if not given.")]
Jobs = Annotated[int | None, typer.Option(help="Games to play at once. All cores if not given.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")]
Save = Annotated[Path | None, typer.Option(metavar="DIR", help="Keep results and records here, or resume from here.")]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="A longer move forfeits. If not given: 10, for your own bots only."),
]
Json = Annotated[bool, typer.Option("--json", help="The report as JSON.")]
Scoring = Annotated[str | None, typer.Option(metavar="basic|advanced", rich_help_panel=_RULES)]
Division = Annotated[str | None, typer.Option(metavar="negotiate|choose", rich_help_panel=_RULES)]
Magic = Annotated[str | None, typer.Option(metavar="off|on", rich_help_panel=_RULES)]
Dragons = Annotated[str | None, typer.Option(metavar="FILE", help="Your own deck.", rich_help_panel=_RULES)]


def given(**options: str | None) -> dict[str, object]:
    return {key: value for key, value in options.items() if value is not None}


def hold(
    plan: "Plan",
    *,
    seed: int | None,
    games: int | None,
    jobs: int | None,
    scheduler: str | None,
    save: Path | None,
    as_json: bool,
    rated: bool,
) -> None:
    """Play what is left of the plan and report. `seed` and `games` are as the user gave them."""
    from dragontable.arena.play import play
    from dragontable.arena.saved import SavedRun
    from dragontable.arena.tally import Tally
    from dragontable.workers.selection import open_executor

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
                        saved.add(outcome)
                    tally.add(outcome)
                    if outcome.forfeit:
                        _tell_forfeit(tally, outcome, saved.record_path(outcome.number) if saved else None)
                    bar.advance(task)
        except KeyboardInterrupt:
            pass
    report = tally.report(rated=rated)
    if as_json:
        print(msgspec.json.encode(report).decode())
    else:
        _tell(plan, report)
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


def _tell(plan: "Plan", report: "Report") -> None:
    options = [f"{key} {value if isinstance(value, str) else 'own'}" for key, value in report.options.items() if value]
    print(
        ", ".join(
            [plan.rules.title, *options, f"{report.games:,} game" + "s" * (report.games != 1), f"seed {report.seed}"]
        ),
        end="\n\n",
    )
    standings = sorted(report.bots, key=lambda bot: -(bot.rating or 0))
    rows = [_cells(standing) for standing in standings]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
    table.add_column("Bot", overflow="fold")
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    for standing, row in zip(standings, rows, strict=True):
        table.add_row(Text(standing.name), *(row[heading] for heading in headings))
    Console(width=None if sys.stdout.isatty() else 200).print(table)
    if report.loots_settled is not None:
        print(f"\n{report.loots_settled:.1%} of the negotiated loots were settled.")
    if plan.games % plan.players:
        print(f"\nThe last deal was not played from every seat: for that, make --games a multiple of {plan.players}.")


def _cells(bot: "Standing") -> dict[str, str]:
    rating = (
        ""
        if bot.rating is None or bot.rating_high is None
        else f"{bot.rating:.0f} ± {bot.rating_high - bot.rating:.0f}"
    )
    return {
        "Rating": rating,
        "Wins": f"{bot.win_rate:.1%}",
        "95% interval": f"{bot.low:.1%} to {bot.high:.1%}",
        "Score": "" if bot.mean_score is None else f"{bot.mean_score:.1f}",
        "Time a move": "" if bot.seconds_per_move is None else _duration(bot.seconds_per_move),
        "Deals": "" if bot.deal_rate is None else f"{bot.deal_rate:.1%}",
        "Forfeits": str(bot.forfeits or ""),
    }


def _duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 3}f} ms"
