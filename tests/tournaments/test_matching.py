from itertools import combinations
from random import Random

from dragontable.tournaments.pairing import matching


def test_both_libraries_find_a_matching_of_the_same_size_and_cost(monkeypatch):
    rng = Random(0)
    for nodes in range(20):
        # The costs are far enough apart that floats would lose the small ones.
        pairs = [pair for pair in combinations(range(nodes), 2) if rng.random() < 0.5]
        costs = {pair: rng.randrange(2) * 2**100 + rng.randrange(64) for pair in pairs}
        found = []
        for library in (matching._by_rustworkx, matching._by_networkx):
            monkeypatch.setattr(matching, "_heaviest", library)
            chosen = matching.cheapest(nodes, costs)
            assert len({node for pair in chosen for node in pair}) == 2 * len(chosen)
            found.append((len(chosen), sum(costs[pair] for pair in chosen)))
        assert found[0] == found[1]
