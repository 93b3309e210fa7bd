"""The figures that `/metrics` gives to Prometheus."""

from __future__ import annotations

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    """The Prometheus metrics of this node. Whoever knows a gauge's value sets its function."""

    def __init__(self) -> None:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.registry = registry
        self.sockets = Gauge("tavla_sockets", "Open sockets", registry=registry)
        self.tables = Gauge("tavla_tables", "Matches with a socket here", registry=registry)
        self.commands = Histogram(
            "tavla_command_seconds", "From a command to its commit", registry=registry
        )
        self.database_bytes = Gauge("tavla_database_bytes", "Storage in use", registry=registry)
        self.refusals = Counter("tavla_refusals", "Refusals", ["code"], registry=registry)
        self.waiting = Gauge("tavla_waiting", "Routine reads and writes in line", registry=registry)
        self.conflicts = Gauge("tavla_conflicts", "Writes that began again", registry=registry)
        self.turns_alone = Gauge("tavla_turns_alone", "Writes that ran alone", registry=registry)
