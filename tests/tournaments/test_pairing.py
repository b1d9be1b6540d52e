"""What must hold of every round, for every number of players, while people come and go."""

from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from dragontable.tournaments import entries, organiser, rounds
from dragontable.tournaments.pairing.grouping import table_sizes
from dragontable.tournaments.pairing.planning import plan
from tests.tournaments.harness import GOLD, HEART, Harness


def come_and_go(event, least):
    """One may withdraw or sit out, one may come back, and one may join late."""
    rng, present = event.rng, event.tournament.players("in")
    if len(present) > least and rng.random() < 0.6:
        player = rng.choice(present)
        event.run(rng.choice([entries.Withdraw([player]), entries.SitOut(player)]))
    if (away := event.tournament.players("sitting_out")) and rng.random() < 0.4:
        event.run(entries.Join(rng.choice(away)))
    if len(event.tournament.entrants) < 64 and rng.random() < 0.5:
        event.run(entries.Join(f"late{len(event.tournament.entrants)}"))


def rounds_of(event, least=None):
    """Each round's question and tables. With `least`, people come and go while it is played."""
    while event.header.status != "over":
        asked, tables = event.question(), event.begin()
        yield asked, list(tables.values())
        if least:
            come_and_go(event, least)
        event.finish(tables)


def repeats(asked, tables):
    met = asked.meetings()
    return sum(met[pair] for table in tables for pair in combinations(table, 2))


def divisions(players, sizes):
    """Every way to seat them at tables of these sizes."""
    if not players:
        yield []
    for size in set(sizes):
        others = sizes.copy()
        others.remove(size)
        for mates in combinations(players[1:], size - 1):
            for rest in divisions([player for player in players[1:] if player not in mates], others):
                yield [(players[0], *mates), *rest]


def seats_of(player, tables):
    return [table.index(player) for table in tables if player in table]


def test_a_swiss_for_two_pairs_everyone_afresh_and_shares_out_byes_and_first_moves():
    for players in range(2, 65):
        event = Harness(players, seed=players, rounds=5)
        for asked, tables in rounds_of(event, least=2):
            seated = [player for table in tables for player in table]
            assert len(seated) == len(set(seated)) == len(asked.players) // 2 * 2
            assert set(seated) <= set(asked.players)
            for player in set(asked.players) - set(seated):
                assert asked.byes[player] == min(asked.byes.values())
            assert players < 12 or repeats(asked, tables) == 0
        assert event.header.round == 5
        for player in event.tournament.entrants if players >= 12 else ():
            seats = seats_of(player, [match.players for match in event.tournament.matches.values()])
            assert abs(seats.count(0) - seats.count(1)) <= 2
            assert all(len(set(seats[start : start + 3])) == 2 for start in range(len(seats) - 2))


@pytest.mark.parametrize("players", range(2, 9))
def test_no_pairing_for_two_has_fewer_repeats(players):
    for seed in range(2):
        for asked, tables in rounds_of(Harness(players, seed=seed, rounds=players + 3), least=2):
            if len(asked.players) > 9:
                break
            fewest = min(asked.byes.values())
            byes = [each for each in asked.players if asked.byes[each] == fewest] if len(asked.players) % 2 else [None]
            rests = [[player for player in asked.players if player != bye] for bye in byes]
            best = min(repeats(asked, each) for rest in rests for each in divisions(rest, [2] * (len(rest) // 2)))
            assert repeats(asked, tables) == best


@pytest.mark.parametrize("players", range(3, 13))
def test_a_swiss_for_two_with_a_round_for_each_opponent_leads_to_no_dead_end(players):
    for seed in range(4 if players < 9 else 1):
        event = Harness(players, seed=seed, rounds=players - 1 + players % 2)
        assert [repeats(*each) for each in rounds_of(event)] == [0] * event.header.rounds
        assert {len(entrant.byes) for entrant in event.tournament.entrants.values()} == {players % 2}


def test_winners_meet_winners_and_the_first_move_alternates_where_scores_allow():
    event = Harness("abcdefgh")
    first = event.begin("ab", "cd", "ef", "gh")
    for table, places in zip(first, [(1, 2), (2, 1), (1, 2), (2, 1)], strict=True):
        event.run(rounds.Report(table, places))
    for one, other in event.begin().values():
        assert (one in "adeh") == (other in "adeh")
        assert (one in "bdfh", other in "aceg") == (True, True)


def test_like_scores_meet_in_a_field_too_large_to_try_every_pair():
    event = Harness(128)
    for _ in range(3):
        points = event.column("points")
        for table, (one, other) in event.begin().items():
            assert points[one] == points[other]
            event.run(rounds.Report(table, (1, 2) if one < other else (2, 1)))


def test_the_bye_goes_to_the_lowest_score_but_not_to_a_latecomer():
    event = Harness("abcd")
    event.play("ab", "cd")
    event.play("ac", "bd")
    event.run(entries.Join("e"))
    event.begin()
    assert {player for player, byes in event.column("byes").items() if byes} == {"d"}


def test_the_odd_player_meets_a_bot_and_each_does_in_turn():
    event = Harness(5, rounds=5, bots="novice")
    alone = [player for _, tables in rounds_of(event) for table in tables if None in table for player in table]
    assert sorted(filter(None, alone)) == list(event.tournament.entrants)
    assert not any(event.column("byes").values())


@pytest.mark.parametrize("wanted", range(3, 7))
def test_tables_are_as_even_as_the_number_allows(wanted):
    for players in range(3, 501):
        sizes = table_sizes(players, range(3, 7), wanted, has_bots=False)
        assert sum(sizes) == players
        assert 3 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)
        assert players % wanted or set(sizes) == {wanted}


def test_a_swiss_for_tables_seats_everyone_once_with_new_neighbours():
    for players in range(3, 65):
        event, beside = Harness(players, GOLD, seed=players, rounds=3, table_size=3 + players % 4), Counter()
        for asked, tables in rounds_of(event, least=3):
            assert sorted(player for table in tables for player in table) == sorted(asked.players)
            assert 3 <= min(map(len, tables)) >= max(map(len, tables)) - 1
            beside.update(frozenset(pair) for table in tables for pair in pairwise([*table, table[0]]))
            if len(tables) > max(map(len, tables)) + 1:
                assert repeats(asked, tables) == 0
        assert players < 16 or max(beside.values()) == 1


@pytest.mark.parametrize(("players", "size"), [(6, 3), (7, 4), (8, 4), (9, 3), (10, 3), (10, 5), (11, 6)])
def test_no_seating_at_tables_has_fewer_repeats(players, size):
    for asked, tables in rounds_of(Harness(players, GOLD, seed=players, rounds=5, table_size=size)):
        met = asked.meetings()
        every = divisions(asked.players, list(map(len, tables)))
        best = min(sum(met[pair] for table in each for pair in combinations(table, 2)) for each in every)
        assert repeats(asked, tables) == best


def test_like_scores_share_a_table_where_that_repeats_nothing():
    event = Harness(64, GOLD, table_size=4)
    event.play()
    points = event.column("points")
    assert all(len({points[player] for player in table}) == 1 for table in event.begin().values())


@pytest.mark.parametrize("players", range(3, 7))
def test_at_a_single_table_each_goes_first_in_turn_and_neighbours_change(players):
    event = Harness(players, GOLD, rounds=players, table_size=players)
    tables = [table for _, (table,) in rounds_of(event)]
    assert len({table[0] for table in tables}) == players
    assert all(len(set(seats_of(player, tables))) >= min(players, 3) for player in tables[0])
    beside = Counter(frozenset(pair) for table in tables for pair in pairwise([*table, table[0]]))
    assert len(beside) == players * (players - 1) // 2
    assert max(beside.values()) - min(beside.values()) <= 1


def test_bots_fill_every_table_up():
    tables = Harness(5, GOLD, table_size=4, bots="adept").begin().values()
    assert sorted((len(table), table.count(None)) for table in tables) == [(4, 1), (4, 2)]


def test_in_a_league_for_two_each_pair_meets_once_and_the_first_move_alternates():
    for players in range(2, 65):
        planned = plan(Harness(players, format="league").question())
        assert len(planned) == players - 1 + players % 2
        assert all(len({player for table in tables for player in table}) == players // 2 * 2 for tables in planned)
        tables = [table for tables in planned for table in tables]
        assert len(set(map(frozenset, tables))) == len(tables) == players * (players - 1) // 2
        seats = {player: [] for table in tables for player in table}
        for table in tables:
            for seat, player in enumerate(table):
                seats[player].append(seat)
        for had in seats.values():
            assert abs(had.count(0) - had.count(1)) <= 1
            assert sum(one == other for one, other in pairwise(had)) <= 1


def league_with_a_change(players, game, **settings):
    """After a first round, in which one withdrew and a latecomer took their place: the pairs to meet, and the plan."""
    event = Harness(players, game, seed=players, format="league", pace="live", **settings)
    present, size = event.tournament.players("in"), event.header.settings.table_size
    event.rng.shuffle(present)
    event.begin(*[present[start : start + size] for start in range(0, max(1, players - size + 1), size)])
    # A full league has room only once someone has been removed.
    event.run(organiser.Remove(present[0]) if players == 64 else entries.Withdraw([present[0]]))
    event.run(entries.Join("late"))
    planned = plan(event.question())
    for tables in planned:
        seated = [player for table in tables for player in table]
        assert len(seated) == len(set(seated))
        assert present[0] not in seated
    return event.tournament.unmet(event.tournament.players("in")), planned


def test_in_a_league_for_two_a_withdrawal_and_a_latecomer_leave_each_pair_one_game():
    for players in range(2, 65):
        unmet, planned = league_with_a_change(players, HEART)
        assert sorted(tuple(sorted(table)) for tables in planned for table in tables) == sorted(unmet)


def test_in_a_league_at_tables_everyone_meets_in_few_games_despite_a_withdrawal_and_a_latecomer():
    for players in range(3, 65):
        unmet, planned = league_with_a_change(players, GOLD, table_size=4 if players < 17 else 6)
        tables = [table for tables in planned for table in tables]
        assert {len(table) for table in tables} <= {3, 4, 5, 6}
        assert unmet <= {pair for table in tables for pair in permutations(table, 2)}
        assert len(planned) <= 2 + 1.6 * (players - 1) / (min(map(len, tables)) - 1)


@pytest.mark.parametrize(("game", "least"), [(HEART, 2), (GOLD, 3)])
@pytest.mark.parametrize("pace", ["live", "slow"])
def test_in_a_league_all_who_stay_meet_whoever_comes_and_goes(game, least, pace):
    for players in range(least, 10):
        event, changes = Harness(players, game, seed=players, format="league", pace=pace), 3
        while event.header.status != "over":
            tables = event.begin()
            if (changes := changes - 1) >= 0:
                come_and_go(event, least)
            event.finish(tables)
        assert not event.tournament.unmet(event.tournament.players("in"))
        places = Counter((match.round, each) for match in event.tournament.matches.values() for each in match.players)
        assert max(places.values()) == 1
        pairs = Counter(frozenset(match.players) for match in event.tournament.matches.values())
        assert game == GOLD or max(pairs.values()) == 1
