"""The way in, for a thread or a worker process."""

from random import Random

from dragontable.tournaments.pairing.question import Question, Seating


def plan(asked: Question) -> list[list[Seating]]:
    """A Swiss's next round, or all the rounds that a league still needs. Whoever isn't in a round has a bye."""
    # Here, so that a server that has no tournament doesn't load their libraries.
    from dragontable.tournaments.pairing import duels, league, tables

    rng = Random(asked.seed)
    if asked.format == "league":
        return league.for_two(asked) if asked.is_for_two else league.for_tables(asked, rng)
    return [duels.swiss_round(asked, rng) if asked.is_for_two else tables.swiss_round(asked, rng)]


def warm_up() -> None:
    """Load the libraries."""
    from dragontable.tournaments.pairing import league, matching  # noqa: F401

    matching.cheapest(0, {})
