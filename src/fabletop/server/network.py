"""By which names this server is reached, and the opening of a personal one to the local network."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable, Iterable
from time import time
from urllib.parse import urlsplit

from fabletop.core import FabletopError, quoted
from fabletop.hall import log
from fabletop.hall.refusal import Refused
from fabletop.hall.store import Store
from fabletop.server.addresses import is_address, is_loopback, local_address, origin

OWN_NAMES = ("localhost", "127.0.0.1", "::1")
REOPEN_SECONDS = 31 * 86_400
"""The host's consent outlasts a restart while some shared table has been used this recently."""

Listen = Callable[[str], Awaitable[Callable[[], Awaitable[None]]]]
"""Starts listening at an address, and gives the way to stop."""


class Network:
    def __init__(self, host: str, port: int, public_url: str | None, names: Iterable[str] = ()) -> None:
        self.port = port
        self.public_url = public_origin(public_url) if public_url else None
        self.personal = is_loopback(host) and not public_url
        self.address = None if is_loopback(host) else host
        if host in ("0.0.0.0", "::"):
            self.address = local_address()
        self._names = {"localhost", host.lower(), *(name.lower() for name in names)}
        if self.public_url:
            self._names.add(name_in(self.public_url))
        if not is_loopback(host):
            self._names |= {socket.gethostname().lower(), f"{socket.gethostname().lower()}.local"}
        self.listen: Listen | None = None
        self._stop: Callable[[], Awaitable[None]] | None = None
        self._lock = asyncio.Lock()

    def answers_to(self, name: str) -> bool:
        """An address cannot be rebound to this computer by someone else's DNS; an unknown name can."""
        return name in self._names or is_address(name)

    def is_open(self, reached_by: str) -> bool:
        return not self.personal or self.address is not None or name_in(reached_by) not in OWN_NAMES

    def base(self, reached_by: str) -> str:
        """The start of a link for others, for someone who reached the server by that origin."""
        if self.public_url:
            return self.public_url
        own = name_in(reached_by) in (*OWN_NAMES, "0.0.0.0", "::")
        return origin(self.address, self.port) if own and self.address else reached_by

    async def open(self, store: Store) -> None:
        async with self._lock:
            if self.address or not self.listen:
                return
            address = await asyncio.to_thread(local_address)
            if address is None:
                raise Refused("unavailable", "This computer is on no local network. Join one and try again.")
            await store.remember("network", "open")
            try:
                self._stop = await self.listen(address)
            except (OSError, FabletopError) as error:
                raise Refused("unavailable", f"The local network cannot be opened. {error}") from None
            self.address = address
            log.event("network_opened", address=address)

    async def reopen(self, store: Store) -> None:
        agreed = self.personal and await store.setting("network") == "open"
        if agreed and await store.shared_since(time() - REOPEN_SECONDS):
            try:
                await self.open(store)
            except Refused as error:
                log.event("network_not_opened", logging.WARNING, cause=str(error))

    async def close(self) -> None:
        async with self._lock:
            if self._stop:
                stop, self._stop, self.address = self._stop, None, None
                await stop()


def name_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def public_origin(url: str) -> str:
    scheme, _, place = url.lower().rstrip("/").partition("://")
    if scheme not in ("http", "https") or not name_in(url) or set(place) & set("/?#@ "):
        raise FabletopError(f"The public URL must be like https://games.example.org, not {quoted(url)}.")
    return f"{scheme}://{place.removesuffix(':443' if scheme == 'https' else ':80')}"
