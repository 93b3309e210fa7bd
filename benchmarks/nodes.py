"""What an action costs one, two and four nodes on PostgreSQL and Redis, for the same load in all.

Give it a number of tables and of seconds to change the load. Linux only.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack

from tavla.cli.process import tune_for_many_sockets
from tavla.client.loadtest import LoadTest
from tests.support.server_process import Server
from tests.support.services import Cluster, running_cluster

from .report import table
from .usage import Usage, run_and_watch

TABLES = 300
SECONDS = 30
RUNS = ((1, True), (2, True), (4, True), (2, False), (4, False))  # nodes, and seats together


def measure(cluster: Cluster, nodes: int, tables: int, seconds: int, *, together: bool) -> Usage:
    """Return what the nodes, PostgreSQL and Redis used. `together` routes as compose.yaml does."""
    settings = cluster.fresh_settings()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(**settings)) for _ in range(nodes)]
        test = LoadTest([server.url for server in servers], tables, seconds)
        test.keeps_seats_together = together
        pids = [server.process.pid for server in servers]
        usage = run_and_watch(test, pids, [cluster.postgres.pid], [cluster.redis.pid])
    assert (test.tally.lost, test.tally.changed_rolls) == (0, 0)
    return usage


def rows(tables: int, seconds: int) -> Iterator[tuple[object, ...]]:
    """Yield a row for each number of nodes and each routing."""
    on_one_node = None
    with running_cluster() as cluster:
        for nodes, together in RUNS:
            usage = measure(cluster, nodes, tables, seconds, together=together)
            on_nodes, on_postgres, on_redis = map(usage.milliseconds_an_action, range(3))
            on_one_node = on_one_node or on_nodes
            figures = (on_nodes, on_nodes / on_one_node, on_postgres, on_redis)
            seats = "Together" if together else "Apart"
            yield nodes, seats, usage.actions, *(f"{figure:.2f}" for figure in figures)


if __name__ == "__main__":
    tune_for_many_sockets()
    costs = ("Nodes, ms an action", "Times one node", "PostgreSQL, ms", "Redis, ms")
    table(("Nodes", "Seats", "Actions", *costs), rows(*map(int, sys.argv[1:] or (TABLES, SECONDS))))
