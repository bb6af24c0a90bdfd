"""Starting and stopping the server."""

import asyncio
import errno
import gc
import logging
import socket
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import cast

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp

from fabletop.bots.entrants import Entrant
from fabletop.core import FabletopError
from fabletop.hall import limits, log
from fabletop.hall.hall import Hall
from fabletop.hall.pace import paced
from fabletop.hall.store import Store
from fabletop.server.addresses import origin
from fabletop.server.app import make_app
from fabletop.server.network import Network


class PortTaken(FabletopError):
    """Something else is listening there."""


class _FirstServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvicorn would wait for each playtest's answer, then cut it off as a fault."""
        cast(FastAPI, self.config.app).state.bench.clear()
        await super().shutdown(sockets)


class _SecondServer(uvicorn.Server):
    """For the local network. Signals are the first server's to handle."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def bind(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise FabletopError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise PortTaken(f"Port {port} is in use on {host}. Choose another with --port.") from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise FabletopError(f"Fabletop cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit it. Without it, a reply that follows another waits for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(
    listener: socket.socket,
    host: str,
    database: str,
    ready: Callable[[str], None],
    public_url: str | None = None,
    names: Sequence[str] = (),
    log_level: int = logging.INFO,
    bots: Sequence[Entrant] = (),
) -> None:
    """Serve until interrupted. `ready` is given the address to open."""
    paced(0)  # a bad FABLETOP_PACE is refused now, not at the first move
    _allow_many_connections()
    handler = logging.StreamHandler()
    handler.setFormatter(log.JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    log.LOGGER.setLevel(log_level)
    network = Network(host, listener.getsockname()[1], public_url, names)
    url = origin("127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host, network.port)
    with (
        closing(Store(database)) as store,
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=_new_loop) as runner,
    ):
        runner.run(_serve(listener, Hall(store, bots), network, lambda: ready(url)))


async def _serve(listener: socket.socket, hall: Hall, network: Network, ready: Callable[[], None]) -> None:
    app = make_app(hall, network)

    async def listen(address: str) -> Callable[[], Awaitable[None]]:
        second = _SecondServer(_config(app, network))
        serving = asyncio.create_task(second.serve([bind(address, network.port)]))

        async def stop() -> None:
            second.should_exit = True
            await serving

        return stop

    network.listen = listen
    config = _config(app, network)
    config.load()
    # What has been imported will never be garbage, and a scene's thousands of objects need no collector.
    gc.freeze()
    gc.set_threshold(20_000, 10, 50)
    async with hall.running():
        await network.reopen(hall.store)
        log.event("started", port=network.port, store=hall.store.engine.dialect.name)
        ready()
        try:
            await _FirstServer(config).serve([listener])
        finally:
            await network.close()


def _config(app: ASGIApp, network: Network) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=2 * limits.OPTIONS_BYTES,
        ws_per_message_deflate=False,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=not network.personal,
        timeout_graceful_shutdown=2,
    )


def _allow_many_connections() -> None:
    """A usual soft limit is 256 or 1,024 open files, and every connection is one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard if hard > 0 else 10_240), hard))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
