"""Both ways of scoring."""

from collections.abc import Sequence

import msgspec

from dragontable.core.errors import OptionError, detailed
from dragontable.core.rules import Result
from dragontable.core.seats import SEATS, Seat
from dragontable.games.dragons_gold.rules.options import Scoring
from dragontable.games.dragons_gold.rules.tokens import BAG, GEMS, KINDS, MAX_COUNT, Token, Tokens

GOLD_POINTS = 3
SET_POINTS = 5
DIAMOND_POINTS = {"basic": 7, "advanced": 19}
MAJORITY_POINTS = {"basic": {3: 15, 4: 12, 5: 12, 6: 10}, "advanced": {3: 12, 4: 10, 5: 8, 6: 6}}
"""By the number of players."""


class ScoreSheet(msgspec.Struct, frozen=True):
    screen: Tokens
    points: dict[Token, int]
    """What each kind of token scored. A gem scores only through its majority."""
    sets: int
    """Points for sets of all five gems."""
    total: int


def score(screens: Sequence[Tokens], scoring: Scoring) -> tuple[ScoreSheet, ...]:
    majorities = {gem: majority_points([screen[gem] for screen in screens], scoring) for gem in GEMS}
    sheets = []
    for seat, screen in enumerate(screens):
        scores_gems = scoring == "basic" or not screen.black
        points = {Token.SILVER: screen.silver, Token.GOLD: GOLD_POINTS * screen.gold, Token.RED: screen.red}
        points |= {gem: majorities[gem][seat] if scores_gems else 0 for gem in GEMS}
        points[Token.BLACK] = DIAMOND_POINTS[scoring] * screen.black
        sets = SET_POINTS * min(screen[gem] for gem in GEMS) if scoring == "advanced" and scores_gems else 0
        sheets.append(ScoreSheet(screen, points, sets, sum(points.values()) + sets))
    return tuple(sheets)


def majority_points(counts: Sequence[int], scoring: Scoring) -> list[int]:
    """What each seat's count of one gem earns, before the black diamond has its say."""
    most, prize = max(counts), MAJORITY_POINTS[scoring][len(counts)]
    if scoring == "advanced":
        prize = {1: prize, 2: prize // 2}.get(counts.count(most), 0)
    return [prize if count == most > 0 else 0 for count in counts]


def result(sheets: Sequence[ScoreSheet]) -> Result:
    totals = tuple(sheet.total for sheet in sheets)
    return Result(totals, tuple(seat for seat in SEATS[: len(totals)] if totals[seat] == max(totals)))


class Holdings(msgspec.Struct, frozen=True):
    """The screens at the end of a game played with the real box."""

    screens: list[Tokens]
    scoring: Scoring = "basic"


class Tally(msgspec.Struct, frozen=True):
    sheets: tuple[ScoreSheet, ...]
    winners: tuple[Seat, ...]


def tally(holdings: Holdings) -> Tally:
    players = len(holdings.screens)
    if players not in MAJORITY_POINTS["basic"]:
        error = OptionError(f"Dragon's Gold is for 3 to 6 players, not {players}")
        raise detailed(error, "option.players", least=3, most=6)
    for token in KINDS:
        counts, most = [screen[token] for screen in holdings.screens], BAG[token]
        if min(counts) < 0:
            raise detailed(OptionError(f"nobody can hold less than 0 {token}"), "option.count", most=most)
        if sum(counts) > most:
            held = sum(counts) if sum(counts) <= MAX_COUNT else f"more than {MAX_COUNT:,}"
            error = OptionError(f"the screens hold {held} {token}, but the box has only {most}")
            raise detailed(error, "option.count", most=most)
    sheets = score(holdings.screens, holdings.scoring)
    return Tally(sheets, result(sheets).winners)
