"""Working out a review, all at once or a piece at a time. The same record always gets the same review."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from dragontable.core.game import OpenGame
from dragontable.core.seats import SEATS, Seat
from dragontable.gamekit.review.protocol import Judge
from dragontable.gamekit.review.report import FORMAT, Chances, Mark, MoveReview, Opening, Review, SeatReview, rounded
from dragontable.gamekit.review.skill import by_one_game
from dragontable.gamekit.review.steps import Step, steps, walk
from dragontable.gamekit.review.summary import Sums
from dragontable.games.registry import parts_of


class Analysis:
    """A review in the making. It can take up where an `earlier` one stopped."""

    def __init__(self, game: OpenGame, earlier: Review | None = None, effort: float = 1.0) -> None:
        self._game, self._effort = game, effort
        self.length = len(steps(game))
        self._judge = parts_of(game.rules).judge()
        self._opening = earlier.opening if earlier else self._open()
        self._moves = list(earlier.moves) if earlier else []

    def advance(self) -> Iterator[MoveReview]:
        """Review the moves that are left, one for each that is taken from the iterator."""
        for before, step, after in walk(self._game, len(self._moves)):
            self._moves.append(_review_move(self._judge, before, step, after, self._effort))
            yield self._moves[-1]

    def review(self) -> Review:
        game, moves = self._game, tuple(self._moves)
        return Review(
            format=FORMAT,
            game=game.rules.name,
            result=game.result,
            resigned=game.resigned,
            length=self.length,
            seats=tuple(
                _total(seat, name, self._opening, moves, evidence)
                for seat, name, evidence in zip(SEATS, game.names, self._evidence(), strict=False)
            ),
            opening=self._opening,
            moves=moves,
            story=parts_of(game.rules).teller().story(game, moves),
        )

    def _evidence(self) -> list[Sums]:
        game, assessor = self._game, parts_of(self._game.rules).assessor()
        if not assessor or len(self._moves) < self.length:
            return [{}] * game.players
        return [seat.evidence for seat in assessor.assess(game, [None] * game.players)]

    def _open(self) -> Opening:
        start = self._game.restart()
        luck = self._judge.opening_luck(start, self._effort, _dice(start))
        return Opening(_rounded(self._judge.chances(start.state)), _rounded(luck))


def review(game: OpenGame, effort: float = 1.0) -> Review:
    analysis = Analysis(game, effort=effort)
    for _ in analysis.advance():
        pass
    return analysis.review()


def _review_move(judge: Judge, before: OpenGame, step: Step, after: OpenGame, effort: float) -> MoveReview:
    move = step.line.move
    choices = () if step.seat is None else judge.choices(before.observe(step.seat), move, effort)
    chosen = next((choice for choice in choices if choice.move == str(move)), None)
    return MoveReview(
        number=step.number,
        seat=step.seat,
        move=str(move),
        chances=_rounded(judge.chances(after.state)),
        luck=_rounded(judge.luck(before.state, step, after.state, effort, _dice(after))),
        loss=chosen.loss if chosen else 0.0,
        mark=chosen.mark if chosen else None,
        choices=choices,
        notes=judge.notes(before.state, step, after.state, effort),
    )


def _dice(game: OpenGame) -> Random:
    # Seeded by the deal too: the same few samples in every game would lean all games' luck the same way.
    return Random(f"{game.line_count} {game.deal.headers()}")


def _total(seat: Seat, name: str, opening: Opening, moves: Sequence[MoveReview], evidence: Sums) -> SeatReview:
    own = [move for move in moves if move.seat == seat]
    marks = Counter(move.mark for move in own)
    skill, skill_error = by_one_game(evidence)
    return SeatReview(
        seat=seat,
        name=name,
        loss=rounded(sum(move.loss for move in own)),
        luck=rounded(opening.luck[seat] + sum(move.luck[seat] for move in moves)),
        marks={mark: marks[mark] for mark in Mark},
        skill=skill,
        skill_error=skill_error,
    )


def _rounded(figures: Chances) -> Chances:
    return tuple(map(rounded, figures))
