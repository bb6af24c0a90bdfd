"""The playtests under way. Each has a thread that counts, and one polite process that plays."""

import asyncio
from collections.abc import AsyncIterator, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from threading import Event
from time import monotonic
from typing import Any, TypeAlias

from pydantic_core import to_json

from fabletop.hall import limits
from fabletop.hall.refusal import Refused
from fabletop.lab.plan import Plan

Json: TypeAlias = dict[str, Any]

REPORT_SECONDS = 0.5
_BULKY = ("options", "samples", "crashes")


class Bench:
    def __init__(self) -> None:
        self._running: set[str] = set()
        self._leaving: set[asyncio.Future[None]] = set()

    @asynccontextmanager
    async def playtest(self, visitor: str, plan: Plan) -> AsyncIterator[AsyncIterator[bytes]]:
        """A place, or a refusal. The games are played as the reports are read, and end with the block."""
        while self._leaving:
            await asyncio.wait(self._leaving)
        if visitor in self._running:
            raise Refused("too_many", "You have a playtest running already, perhaps in another tab.")
        if len(self._running) >= limits.PLAYTESTS:
            raise Refused("too_many", "The Lab is busy with other people's playtests. Try again in a while.")
        self._running.add(visitor)
        loop, thread, stop = asyncio.get_running_loop(), ThreadPoolExecutor(1, "playtest"), Event()
        reports = _reports(plan, stop)

        async def read() -> AsyncIterator[bytes]:
            while report := await loop.run_in_executor(thread, next, reports, b""):
                yield report

        try:
            yield read()
        finally:
            # Nothing is awaited here, where a cancellation could cut it short.
            stop.set()
            leaving = loop.run_in_executor(thread, reports.close)
            self._leaving.add(leaving)
            leaving.add_done_callback(self._leaving.discard)
            self._running.remove(visitor)
            thread.shutdown(wait=False)


def _reports(plan: Plan, stop: Event) -> Generator[bytes, None, None]:
    # SciPy and loky would slow every start of the server.
    from fabletop.lab.crews import LocalCrew
    from fabletop.lab.run import Run

    run, told = Run(plan), dict[str, Any]()
    due, deadline = 0.0, monotonic() + limits.PLAYTEST_SECONDS
    with closing(LocalCrew(1, polite=True)) as crew:
        for _ in run.play(crew):
            if stop.is_set() or monotonic() > deadline:
                break
            if monotonic() >= due:
                results = run.results(final=False).model_dump(mode="json")
                yield to_json({"type": "progress", "done": run.done, "results": _news(results, told)})
                due, told = monotonic() + REPORT_SECONDS, results
    yield to_json({"type": "ended", "done": run.done, "results": run.results().model_dump(mode="json")})


def _news(results: Json, told: Json) -> Json:
    """Without the bulky fields that are as they were."""
    news = {key: it for key, it in results.items() if key not in _BULKY or it != told.get(key)}
    if "variants" in told:
        news["variants"] = list(map(_news, results["variants"], told["variants"]))
    return news
