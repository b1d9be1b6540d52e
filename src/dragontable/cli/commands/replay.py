"""`dragontable replay`."""

import json
import sys
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dragontable.cli.records import open_file
from dragontable.core.errors import DragontableError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Result
from dragontable.core.seats import list_seats
from dragontable.core.text import escape_direction


def command(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records, or - for standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON for each file.")] = False,
) -> None:
    """Check recorded games, and tell each with its score."""
    failed = False
    for name in files:
        try:
            game = open_file(name)
        except DragontableError as error:
            print(escape_direction(str(error)), file=sys.stderr)
            failed = True
            continue
        if as_json:
            print(json.dumps(_summary(name, game)))
        else:
            _tell(name, game)
    if failed:
        raise typer.Exit(2)


def _summary(name: str, game: OpenGame) -> dict[str, object]:
    result = game.result
    summary: dict[str, object] = {
        "file": name,
        "finished": result is not None,
        "scores": result and result.scores,
        "winners": result and [seat.letter for seat in result.winners],
    }
    return summary if game.resigned is None else summary | {"resigned": game.resigned.letter}


def _tell(name: str, game: OpenGame) -> None:
    rules, names = game.rules, [escape_direction(player) for player in game.names]
    print(f"{escape_direction(name)}: {rules.title}, played by {', '.join(names)}\n")
    for event in game.state.journal.face_up():
        if sentence := rules.tell(event, names):
            print(sentence)
    if game.resigned is not None:
        print(f"{names[game.resigned]} resigns.")
    if game.result is None:
        print(f"\nThe record stops here, waiting for {list_seats(game.state.to_act) or 'chance'}.\n")
        return
    print()
    Console().print(_score_sheet(game, game.result))
    winners = [names[seat] for seat in game.result.winners]
    print(f"{winners[0]} wins.\n" if len(winners) == 1 else f"{' and '.join(winners)} share the win.\n")


def _score_sheet(game: OpenGame, result: Result) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False)
    for player in game.names:
        table.add_column(Text(escape_direction(player)), justify="right", overflow="fold")
    for source, points in game.rules.score_sheet(game.state.view(None)):
        table.add_row(source, *map(str, points))
    table.add_row("Total", *map(str, result.scores), style="bold")
    return table
