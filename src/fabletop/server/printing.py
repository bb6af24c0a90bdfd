"""The route that gives a game as a PDF."""

import asyncio
from hashlib import sha256
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from fabletop import press, registry
from fabletop.core import Entry
from fabletop.hall import log
from fabletop.hall.hall import Hall
from fabletop.hall.refusal import Refused
from fabletop.hall.workers import WorkerFailed
from fabletop.server.door import caller_of

PRINT_SECONDS = 120.0

router = APIRouter(prefix="/api/v1/games")


class Printed(NamedTuple):
    data: bytes
    tag: str


class Printer:
    """Makes each game's PDF once for each paper, one at a time, in a worker.

    The route takes no options, so that is all the work and memory that visitors can cause.
    """

    def __init__(self) -> None:
        self._jobs: dict[tuple[str, str], asyncio.Task[Printed | None]] = {}
        self._turn = asyncio.Lock()

    async def printed(self, hall: Hall, entry: Entry, paper: press.Paper) -> Printed:
        await hall.cabinet.ready(entry)
        key = entry.name, paper.name
        if key not in self._jobs:
            self._jobs[key] = asyncio.create_task(self._make(hall, entry, paper))
        job = self._jobs[key]
        if printed := await asyncio.shield(job):
            return printed
        if self._jobs.get(key) is job:
            del self._jobs[key]
        raise Refused("failed", f"{entry.title} could not be printed. The server's log says why.")

    async def _make(self, hall: Hall, entry: Entry, paper: press.Paper) -> Printed | None:
        # Waiting here, and not in the lane, lets an uploaded file be read between two PDFs.
        async with self._turn:
            try:
                return await hall.workers.run("read", PRINT_SECONDS, _print, entry, paper)
            except Exception as error:
                cause = str(error) if isinstance(error, WorkerFailed) else None
                log.failure("print_failed", error, game=entry.name, cause=cause)
                return None


@router.get("/{game}/print.pdf")
async def print_game(request: Request, game: str, paper: str = "a4") -> Response:
    entry, printer = registry.find(game), request.app.state.printer
    data, tag = await printer.printed(caller_of(request).hall, entry, press.paper_named(paper))
    headers = {"Cache-Control": "no-cache", "ETag": tag}
    if request.headers.get("if-none-match") == tag:
        return Response(None, 304, headers)
    headers["Content-Disposition"] = f'attachment; filename="{entry.name}.pdf"'
    headers["Content-Encoding"] = "identity"  # or it is gzipped, for nothing, on the event loop
    return Response(data, 200, headers, "application/pdf")


def _print(entry: Entry, paper: press.Paper) -> Printed:
    data = press.pdf(registry.build(entry, {}), paper)
    return Printed(data, f'"{sha256(data).hexdigest()[:20]}"')
