from joblib import Memory

from dragontable import read_record
from dragontable.review.analysis import review


def _light_review(record):
    return review(read_record(record), 0.25)


def light_reviews(keep, texts):
    return list(map(Memory(keep / "measures", verbose=0).cache(_light_review), texts))
