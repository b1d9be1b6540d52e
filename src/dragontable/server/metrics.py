"""Figures for Prometheus."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import prometheus_client as prometheus
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

if TYPE_CHECKING:
    from dragontable.server.services import Services

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1)


class Metrics(Collector):
    def __init__(self, services: "Services") -> None:
        self._services = services
        self._registry = registry = prometheus.CollectorRegistry()
        self.move_seconds = prometheus.Histogram(
            "dragontable_move_seconds", "From a move's arrival to its broadcast", buckets=_BUCKETS, registry=registry
        )
        self.collection_seconds = prometheus.Summary(
            "dragontable_collection_seconds", "Pauses for full garbage collections", registry=registry
        )
        self.refusals = prometheus.Counter("dragontable_refusals", "Refused requests", ["code"], registry=registry)
        self.dropped = prometheus.Counter(
            "dragontable_dropped_sockets", "Sockets that stopped reading", registry=registry
        )
        prometheus.ProcessCollector(registry=registry)
        registry.register(self)

    def collect(self) -> Iterator[Metric]:
        services = self._services
        yield GaugeMetricFamily("dragontable_tables", "Tables in memory", len(services.hall.tables))
        yield GaugeMetricFamily("dragontable_sockets", "Open sockets", services.sockets.total())
        yield GaugeMetricFamily("dragontable_bot_queue", "Bots waiting for a worker", services.bots.workers.waiting)
        yield CounterMetricFamily("dragontable_moves", "Moves stored, bots' included", services.house.moves_made)
        yield CounterMetricFamily("dragontable_commits", "Flushes to the disk", services.store.writer.commits)
        yield CounterMetricFamily("dragontable_failed_writes", "Writes that failed", services.store.writer.failures)
        yield CounterMetricFamily("dragontable_bot_failures", "Times that a bot failed", services.bots.failures)

    def render(self) -> bytes:
        return prometheus.generate_latest(self._registry)
