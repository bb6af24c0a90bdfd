from contextlib import ExitStack

import pytest

from tests.server.clients import Client
from tests.servers import TOYS, Server, cluster, database, postgres  # noqa: F401

MORE_TOYS = (*TOYS, "tests.server.toys.tally", "tests.server.toys.kiln", "tests.server.toys.chipped")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor use up its limits."""
    with Server(
        tmp_path_factory.mktemp("hall") / "games.db", "--allow-host", "inn.test", toys=MORE_TOYS
    ) as it:
        yield it


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def launch(stack, tmp_path):
    """Starts a server of the test's own."""

    def launch(where=tmp_path / "games.db", *arguments, **more):
        return stack.enter_context(
            Server(where, "--allow-host", "inn.test", *arguments, toys=MORE_TOYS, **more)
        )

    return launch


@pytest.fixture
def visit(stack):
    """Makes a visitor: a guest, unless given a loopback name for the server."""

    def visit(server, host="inn.test", token=None):
        client = Client(server, host, token)
        stack.callback(client.close)
        return client

    return visit


@pytest.fixture
def ann(server, visit):
    return visit(server)


@pytest.fixture
def bob(server, visit):
    return visit(server)


@pytest.fixture
def cat(server, visit):
    return visit(server)
