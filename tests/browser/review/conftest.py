import httpx
import pytest

from tests.review.records import blunder, gold

LONG_NAME = "<b>{Bo}</b> Bartholomew Featherstonehaugh"


def upload(server, record):
    answer = httpx.post(f"{server.url}/api/reviews", content=record, timeout=120, trust_env=False)
    return f"review/{answer.raise_for_status().json()['id']}"


@pytest.fixture(scope="package")
def heart_review(server):
    """Four moves, of which Ann's third is a blunder."""
    return upload(server, blunder().replace("seat B: Bo", f"seat B: {LONG_NAME}") + "B play fire4")


@pytest.fixture(scope="package")
def gold_review(server):
    """A whole game of four dragons: one shared with a theft, one burnt, and two slain alone."""
    moves = (
        *("A attack 1 knight4", "B attack 1 thief", "A propose A=blue+gold B=2blue", "B accept 1"),
        *("B rob A", "chance take gold"),
        *("C attack 2 knight4", "A attack 2 knight3", "C propose A=2gold C=silver", "clock expire"),
        *("B attack 3 knight4", "C attack 4 knight3"),
    )
    record = gold("6/4/0 7/3/0 1/1/0 1/1/0", "blue blue blue gold gold gold silver silver silver", *moves)
    return upload(server, record.replace("seat C: Cy", f"seat C: {LONG_NAME}"))
