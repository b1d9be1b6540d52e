import httpx
import pytest

from tests.review.records import blunder, heart, resigned, sample
from tests.serving import serving, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("review")) as running:
        yield running


@pytest.fixture
def api(server):
    with httpx.Client(base_url=f"{server.url}/api", timeout=120, trust_env=False) as client:
        yield client


def upload(api, record):
    return api.post("reviews", content=record).raise_for_status().json()["id"]


def finished_review(api, key):
    def complete():
        review = api.get(f"reviews/{key}").raise_for_status().json()["review"]
        return review and len(review["moves"]) == review["length"] and review

    return wait_for(complete, 240)


def sit(api, game="dragonheart", seats=("human", "human"), **fields):
    made = api.post("tables", json={"game": game, "seats": seats, **fields}).raise_for_status().json()
    table = f"tables/{made['id']}"
    tokens = [api.post(f"{table}/join", json={"name": "Ann"}).json()["token"] for seat in seats if seat == "human"]
    return made, table, [{"Authorization": f"Bearer {token}"} for token in tokens]


def test_the_same_game_saved_another_way_is_the_same_upload(api):
    record = sample("dragonheart-02")
    resaved = ("My best game\nplace: the kitchen\n" + record).replace("\n", "\r\n").encode("utf-16")
    answer = api.post("reviews", content=resaved).json()
    assert answer == {"id": upload(api, record), "warnings": ["line 2: unknown header 'place' ignored"]}
    assert upload(api, api.get(f"reviews/{answer['id']}/record").text) == answer["id"]


@pytest.mark.parametrize(
    ("record", "status", "code", "cause"),
    [
        (sample("refused/four-ships"), 400, "bad_record", "line 9: the ship space has room"),
        (b"", 400, "bad_record", "'game:' is missing"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe\xfd", 400, "bad_record", "not UTF-8"),
    ],
    ids=["illegal move", "empty", "picture"],
)
def test_a_bad_upload_is_refused_with_its_cause(api, record, status, code, cause):
    answer = api.post("reviews", content=record)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert cause in answer.json()["message"]


def test_a_replay_is_from_a_seat_or_face_up(api):
    replay = f"reviews/{upload(api, blunder())}/replay"
    seen = api.get(replay, params={"seat": "B"}).json()["frames"]
    assert (len(seen), "fire4" in seen[0]["view"]["hand"], "secrets" in seen[0]) == (4, True, False)
    assert "sorceress1" in api.get(replay, params={"face_up": "true"}).json()["frames"][0]["secrets"]["hands"][0]
    assert api.get(replay, params={"seat": "C"}).json()["code"] == "no_such_seat"
    assert api.get(replay, params={"seat": "Ann"}).json()["code"] == "bad_request"


@pytest.mark.parametrize("route", ["", "/replay?face_up=true", "/record"])
def test_a_game_still_being_played_has_no_review(api, route):
    made, _, _ = sit(api)
    assert api.get(f"reviews/{made['id']}{route}").json()["code"] == "not_over"
    assert api.get(f"reviews/nothing{route}").status_code == 404


def test_a_resigned_game_is_reviewed_so_far_and_its_review_goes_with_its_table(api):
    made, table, (ann, _) = sit(api, source={"record": heart("ship", "ship", "A play ship")})
    api.post(f"{table}/leave", headers=ann).raise_for_status()
    review = finished_review(api, made["id"])
    assert (review["resigned"], review["result"]["winners"], review["length"]) == ("A", ["B"], 1)
    api.delete(table, headers={"Authorization": f"Bearer {made['host_token']}"}).raise_for_status()
    assert api.get(f"reviews/{made['id']}").status_code == 404


def test_a_table_played_on_from_a_frame_has_that_position_and_says_where_it_came_from_once_it_is_over(api):
    key = upload(api, sample("dragonheart-01"))
    frame = api.get(f"reviews/{key}/replay", params={"seat": "A"}).json()["frames"][30]
    _, table, (ann, _) = sit(api, source={"id": key, "lines": frame["lines"]})
    state = api.get(table, headers=ann).json()
    assert state["view"] == frame["view"]
    assert state["table"]["origin"] == {"kind": "record", "id": None, "lines": frame["lines"]}
    api.post(f"{table}/leave", headers=ann).raise_for_status()
    assert api.get(table).json()["table"]["origin"]["id"] == key


def test_hints_are_off_between_people_unless_the_table_asks_for_them(api):
    _, table, (ann, _) = sit(api)
    assert api.get(table).json()["table"]["settings"]["hints"] is False
    assert api.post(f"{table}/hint", headers=ann).json()["code"] == "hints_off"


def test_a_hint_is_the_same_whatever_the_opponent_holds_and_only_a_seat_gets_one(api):
    hints = []
    for card in ("fire4", "troll1"):
        record = blunder("", hand_b=f"chest4 chest3 {card} ship ship")
        _, table, (ann, bo) = sit(api, source={"record": record}, settings={"hints": True})
        hints.append(api.post(f"{table}/hint", headers=ann).raise_for_status().json())
    assert hints[0] == hints[1]
    assert (hints[0]["move"], hints[0]["facts"][0]["points"]) == ("play sorceress1 take chest", 11)
    assert api.post(f"{table}/hint", headers=bo).json()["move"] is None
    assert api.post(f"{table}/hint").json()["code"] == "bad_token"


def test_without_memory_aids_a_hint_adds_nothing_up(api):
    _, table, (ann, _) = sit(api, source={"record": blunder("")}, settings={"hints": True, "memory_aids": False})
    hint = api.post(f"{table}/hint", headers=ann).raise_for_status().json()
    assert (hint["move"], hint["facts"]) == ("play sorceress1 take chest", [])


def test_a_resigned_game_is_played_on_from_its_last_frame_and_its_bot_keeps_its_name(api):
    key = upload(api, resigned(blunder().replace("Ann", "Sage"), "B"))
    replay = api.get(f"reviews/{key}/replay?compact=true").json()
    assert (replay["resigned"], replay["result"]["winners"]) == ("B", ["A"])
    _, table, _ = sit(api, seats=("novice", "human"), source={"id": key, "lines": replay["changes"][-1]["lines"]})
    state = api.get(table).json()
    assert (state["view"]["to_act"], state["table"]["seats"][0]["name"]) == (["B"], "Sage")


# Last, because a restart makes the worker load the search again.
def test_a_review_answers_at_once_fills_in_and_is_there_whole_after_a_restart(server, api):
    key = upload(api, blunder())
    assert api.get(f"reviews/{key}").json() == {"review": None}
    review = finished_review(api, key)
    assert review["moves"][2]["mark"] == "blunder"
    server.kill()
    server.start()
    assert api.get(f"reviews/{key}").json()["review"] == review
