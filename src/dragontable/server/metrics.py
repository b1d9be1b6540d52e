"""Figures for Prometheus."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

import prometheus_client as prometheus
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from dragontable.runtime.registry import Registry

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1)


class Metrics(Collector):
    def __init__(self, tables: Registry) -> None:
        self._tables = tables
        self._registry = registry = prometheus.CollectorRegistry()
        self._move_counts, self._move_seconds = [0] * (len(_BUCKETS) + 1), 0.0
        self.collection_seconds = prometheus.Summary(
            "dragontable_collection_seconds", "Pauses for full garbage collections", registry=registry
        )
        self.refusals = prometheus.Counter("dragontable_refusals", "Refused requests", ["code"], registry=registry)
        self.dropped = prometheus.Counter(
            "dragontable_dropped_sockets", "Sockets that stopped reading", registry=registry
        )
        self.sockets = prometheus.Gauge("dragontable_sockets", "Open sockets", registry=registry)
        prometheus.ProcessCollector(registry=registry)
        registry.register(self)

    def time_move(self, seconds: float) -> None:
        """The library's own histogram takes two locks each time, which shows in the cost of a move."""
        self._move_counts[bisect_left(_BUCKETS, seconds)] += 1
        self._move_seconds += seconds

    def collect(self) -> Iterator[Metric]:
        context = self._tables.context
        buckets = list(zip([*map(str, _BUCKETS), "+Inf"], accumulate(self._move_counts), strict=True))
        yield HistogramMetricFamily(
            "dragontable_move_seconds", "From arrival to broadcast", buckets, self._move_seconds
        )
        yield GaugeMetricFamily("dragontable_tables", "Tables in memory", len(self._tables))
        cluster = context.cluster
        servers = 1 if cluster is None else cluster.is_member * (1 + len(cluster.peers))
        yield GaugeMetricFamily("dragontable_servers", "Servers on the database; 0 if cut off from it", servers)
        yield GaugeMetricFamily("dragontable_bot_queue", "Bots waiting for a worker", context.bots.workers.waiting)
        yield CounterMetricFamily("dragontable_moves", "Moves stored, bots' included", context.moves_made)
        yield CounterMetricFamily("dragontable_commits", "Flushes to the disk", context.store.writer.commits)
        yield CounterMetricFamily("dragontable_failed_writes", "Writes that failed", context.store.writer.failures)
        yield CounterMetricFamily("dragontable_bot_failures", "Times that a bot failed", context.bots.failures)

    def render(self) -> bytes:
        return prometheus.generate_latest(self._registry)
