"""The standings as CSV."""

import csv
import io
import re
import unicodedata

from dragontable.protocol.tournaments import TournamentState

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|(?:janu|febru)ary|march|april|june|july|august|\w+ber)"
# What a spreadsheet takes for a formula or an error, a truth value, or a number, a date or a time.
_NOT_TEXT = re.compile(
    rf"[=+\-@#'].*|true|false|(?=.*\d)([\d\s.,:/%()$€£¥+\-年月日]|(?<=\d)e(?=[+\-\d])|[ap]m|{_MONTH})+",
    re.IGNORECASE | re.DOTALL,
)


def as_csv(state: TournamentState) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    about_play = "games", "byes", "luck", "quality", "best_play"
    writer.writerow(["rank", "name", "points", *state.tie_breaks, *about_play, "status", "player", "tournament"])
    for line in state.standings:
        scores = [line.points, *line.tie_breaks, line.games, len(line.byes), line.luck, line.quality]
        numbers = [None if score is None else _number(score) for score in scores]
        about = [int(line.player in state.best_play), line.status, _text(line.player), _text(state.name)]
        writer.writerow([line.rank, _text(line.name), *numbers, *about])
    return text.getvalue().encode("utf-8-sig")


def _number(value: float) -> float:
    return int(value) if value == int(value) else round(value, 4)


def _text(text: str | None) -> str:
    """An apostrophe keeps a cell as text. Full-width signs count, since Japanese Excel reads them as the usual ones."""
    shown = "".join(letter for letter in text or "" if unicodedata.category(letter) != "Cf")
    return f"'{text}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", shown).strip()) else text or ""
