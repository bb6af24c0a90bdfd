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
        self._running: dict[str, _Playtest] = {}
        self._leaving: set[asyncio.Future[None]] = set()

    @asynccontextmanager
    async def playtest(self, visitor: str, plan: Plan) -> AsyncIterator[AsyncIterator[bytes]]:
        """A place, or a refusal. The games are played as the reports are read, and end with the block.

        It takes the place of the visitor's last, whose connection a browser may be slow to close.
        """
        self._end(visitor)
        while self._leaving:
            await asyncio.wait(self._leaving)
            self._end(visitor)
        if len(self._running) >= limits.PLAYTESTS:
            raise Refused("too_many", "The Lab is busy with other people's playtests. Try again in a while.")
        playtest = self._running[visitor] = _Playtest(plan)
        try:
            yield playtest.read()
        finally:
            if self._running.get(visitor) is playtest:
                self._end(visitor)

    def clear(self) -> None:
        for visitor in list(self._running):
            self._end(visitor, "The server was stopped.")

    def _end(self, visitor: str, why: str = "Another playtest of yours took this one's place.") -> None:
        """Nothing is awaited here, where a cancellation could cut it short."""
        if playtest := self._running.pop(visitor, None):
            leaving = playtest.end(why)
            self._leaving.add(leaving)
            leaving.add_done_callback(self._leaving.discard)


class _Playtest:
    def __init__(self, plan: Plan) -> None:
        self._loop, self._thread = asyncio.get_running_loop(), ThreadPoolExecutor(1, "playtest")
        self._stop, self._why = Event(), ""
        self._reports = _reports(plan, self._stop)

    async def read(self) -> AsyncIterator[bytes]:
        while not self._stop.is_set():
            if report := await self._loop.run_in_executor(self._thread, next, self._reports, b""):
                yield report
            elif not self._stop.is_set():
                return
        raise Refused("conflict", self._why)

    def end(self, why: str) -> asyncio.Future[None]:
        """Done once the worker is gone."""
        self._why = why
        self._stop.set()
        gone = self._loop.run_in_executor(self._thread, self._reports.close)
        self._thread.shutdown(wait=False)
        return gone


def _reports(plan: Plan, stop: Event) -> Generator[bytes, None, None]:
    # SciPy and loky would slow every start of the server.
    from fabletop.lab.crews import LocalCrew
    from fabletop.lab.run import Run

    run, told = Run(plan), dict[str, Any]()
    due, deadline = 0.0, monotonic() + limits.PLAYTEST_SECONDS
    with closing(LocalCrew(1, polite=True)) as crew:
        for _ in run.play(crew):
            if stop.is_set():
                return
            if monotonic() > deadline:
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
