"""Matchings of least cost, by rustworkx. Where that has no wheel, NetworkX does the same, more slowly."""

from collections.abc import Iterable, Mapping
from importlib.util import find_spec

Pair = tuple[int, int]
_Edge = tuple[int, int, int]


def cheapest(nodes: int, costs: Mapping[Pair, int]) -> list[Pair]:
    """Of the largest matchings, the one that costs least."""
    top = max(costs.values(), default=0) + 1
    matching = _heaviest(nodes, [(one, other, top - cost) for (one, other), cost in costs.items()])
    return sorted((min(pair), max(pair)) for pair in matching)


def _by_rustworkx(nodes: int, edges: list[_Edge]) -> Iterable[Pair]:
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(edges)
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def _by_networkx(nodes: int, edges: list[_Edge]) -> Iterable[Pair]:
    import networkx

    graph = networkx.empty_graph(nodes)
    graph.add_weighted_edges_from(edges)
    matching: set[Pair] = networkx.max_weight_matching(graph, maxcardinality=True)
    return matching


_heaviest = _by_rustworkx if find_spec("rustworkx") else _by_networkx
