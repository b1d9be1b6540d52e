"""The report of an arena or a league, as a table."""

import sys

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dragontable.arena.plan import Plan
from dragontable.arena.tally import Report, Standing


def print_report(plan: Plan, report: Report) -> None:
    options = [f"{key} {value if isinstance(value, str) else 'own'}" for key, value in report.options.items() if value]
    print(
        ", ".join(
            [plan.rules.title, *options, f"{report.games:,} game" + "s" * (report.games != 1), f"seed {report.seed}"]
        ),
        end="\n\n",
    )
    standings = sorted(report.bots, key=lambda bot: -(bot.rating or 0))
    rows = [_cells(plan, standing) for standing in standings]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
    table.add_column("Bot", overflow="fold")
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    for standing, row in zip(standings, rows, strict=True):
        table.add_row(Text(standing.name), *(row[heading] for heading in headings))
    Console(width=None if sys.stdout.isatty() else 200).print(table)
    if plan.statistic and report.success_rate is not None:
        print(f"\n{report.success_rate:.1%} {plan.statistic.summary}")
    if plan.games % plan.players:
        print(f"\nThe last deal was not played from every seat: for that, make --games a multiple of {plan.players}.")


def _cells(plan: Plan, bot: Standing) -> dict[str, str]:
    rating = (
        ""
        if bot.rating is None or bot.rating_high is None
        else f"{bot.rating:.0f} ± {bot.rating_high - bot.rating:.0f}"
    )
    success = "" if bot.success_rate is None else f"{bot.success_rate:.1%}"
    return {
        "Rating": rating,
        "Wins": f"{bot.win_rate:.1%}",
        "95% interval": f"{bot.low:.1%} to {bot.high:.1%}",
        "Score": "" if bot.mean_score is None else f"{bot.mean_score:.1f}",
        "Time a move": "" if bot.seconds_per_move is None else _duration(bot.seconds_per_move),
        **({plan.statistic.column: success} if plan.statistic else {}),
        "Forfeits": str(bot.forfeits or ""),
    }


def _duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 3}f} ms"
