"""What Prometheus is told, and how the log is written."""

from __future__ import annotations

import logging
from collections.abc import Callable

import structlog
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    """One node's."""

    def __init__(self, sockets: Callable[[], int], rooms: Callable[[], int]) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("tavla_sockets", "Open sockets", registry=registry).set_function(sockets)
        Gauge("tavla_tables", "Matches with a socket here", registry=registry).set_function(rooms)
        self.commands = Histogram(
            "tavla_command_seconds", "From a command to its commit", registry=registry
        )
        self.refusals = Counter("tavla_refusals", "Refusals", ["code"], registry=registry)


def log_as_json(level: str) -> None:
    """Write the log to standard error, one JSON object to a line."""
    stamps: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
        structlog.processors.format_exc_info,
    ]
    formatter = structlog.stdlib.ProcessorFormatter
    structlog.configure(
        [*stamps, formatter.wrap_for_formatter],
        logger_factory=lambda: logging.getLogger("tavla"),
    )
    handler = logging.StreamHandler()
    renderer = structlog.processors.JSONRenderer()
    handler.setFormatter(formatter(processor=renderer, foreign_pre_chain=stamps))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("tavla").setLevel(level.upper())
