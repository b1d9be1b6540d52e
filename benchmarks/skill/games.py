"""Games between named players, kept as records so that none is played twice."""

import json
from pathlib import Path
from zlib import crc32

from dragontable import new_game
from dragontable.core.schedule import play_out

KEEP = Path("runs/skill")


def records(folder: Path, game: str, makers, lineup: tuple[str, ...], count: int) -> list[str]:
    """Each game has a deal of its own, as at a table, and the seats move round. A record names its players."""
    path = folder / game / f"{' '.join(lineup).replace(':', '_')}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    found = [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []
    for number in range(len(found), count):
        seed, shift = crc32(f"{lineup} {number}".encode()), number % len(lineup)
        names = lineup[shift:] + lineup[:shift]
        played = new_game(game, seed=seed, names=names)
        play_out(played, [makers[name](seed + 1 + seat) for seat, name in enumerate(names)])
        found.append(played.record())
        with path.open("a") as file:
            print(json.dumps(found[-1]), file=file)
    return found[:count]
