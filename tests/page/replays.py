"""Replays in both forms."""

from dragontable.core.seats import SEATS
from dragontable.review.replay import replay
from tests.review.records import opened, sample


def cases():
    names = ("dragonheart-01", "dragons-gold-02", "dragons-gold-06", "dragons-gold-09", "dragons-gold-14")
    return [
        {
            "name": name,
            "full": replay(opened(sample(name)), SEATS[1], face_up),
            "compact": replay(opened(sample(name)), SEATS[1], face_up, compact=True),
        }
        for name in names
        for face_up in (True, False)
    ]
