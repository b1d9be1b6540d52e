from dragontable.ratings.rating import Rating
from tests.runtime.club import duel, sign_up


def ratings(rig, *devices):
    return list(rig.call(rig.ratings.of, [device.player.id for device in devices], "dragonheart").values())


def test_only_a_rated_game_changes_ratings(rig):
    ann, ben = sign_up(rig, "Ann", "Ben")
    duel(rig, ann, ben)
    assert ratings(rig, ann, ben) == [Rating(), Rating()]
    duel(rig, ann, ben, rated=True)
    won, lost = ratings(rig, ann, ben)
    assert won.value > 1_500 > lost.value
    assert won.games == lost.games == 1
    assert rig.sql("SELECT count(*) FROM results") == [(4,)]


def test_a_game_counts_once_wherever_the_server_is_killed(rig):
    ann, ben = sign_up(rig, "Ann", "Ben")
    table = duel(rig, ann, ben, deliver=False, rated=True)
    rig.restart()
    # The transaction fails at its last statement.
    rig.sql("CREATE TRIGGER cut BEFORE DELETE ON outbox BEGIN SELECT RAISE(ABORT, 'killed'); END")
    rig.call(rig.outbox.deliver)
    rig.sql("DROP TRIGGER cut")
    assert rig.sql("SELECT count(*) FROM results") == [(0,)]
    rig.restart()
    rig.call(rig.outbox.deliver)
    once = ratings(rig, ann, ben), rig.sql("SELECT * FROM scores")
    assert once[0][0].games == 1
    assert rig.sql("SELECT * FROM outbox") == []
    rig.sql(f"INSERT INTO outbox (kind, table_id) VALUES ('game_over', '{table}')")
    rig.restart()
    rig.call(rig.outbox.deliver)
    assert (ratings(rig, ann, ben), rig.sql("SELECT * FROM scores")) == once
    assert rig.sql("SELECT * FROM outbox") == []
