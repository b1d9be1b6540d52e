"""What a player's latest games say about how they play."""

from collections.abc import Sequence

from dragontable.gamekit.review.summary import SeatSummary
from dragontable.protocol.results import RecentPlay, SkillEstimate
from dragontable.ratings.rating import published
from dragontable.ratings.skill import add_up, combine


def recent_play(summaries: Sequence[SeatSummary], pending: int) -> RecentPlay:
    estimate = None
    if skill := combine(summaries):
        games = sum(summary.skill is not None for summary in summaries)
        estimate = SkillEstimate(published(skill.value), published(skill.error), games)
    luck = published(sum(summary.luck for summary in summaries))
    return RecentPlay(len(summaries), pending, estimate, luck, add_up(summary.traits for summary in summaries))
