"""Getting a game's rules into the server without ever making it wait."""

import asyncio

from fabletop import registry
from fabletop.core import Entry
from fabletop.hall import limits, log, worker
from fabletop.hall.refusal import Refused
from fabletop.hall.workers import Progress, WorkerFailed, Workers

_COMPILING = 0.9
"""The share of the progress bar for compiling; the rest is for loading the result here."""


class Cabinet:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._imported: set[str] = set()
        self._jobs: dict[str, asyncio.Task[bool]] = {}
        self._progress: dict[str, float] = {}

    async def imported(self, entry: Entry) -> None:
        """Enough to check options and name seats."""
        if entry.name not in self._imported:
            await asyncio.to_thread(registry.rules_of, entry)
            self._imported.add(entry.name)

    async def ready(self, entry: Entry) -> None:
        """Enough to play."""
        while self.progress(entry) < 1:
            await asyncio.shield(self._job(entry))

    def progress(self, entry: Entry) -> float:
        """From 0 to 1, which is ready. Asking starts the work; a failure is told once, then tried anew."""
        job = self._job(entry)
        if not job.done():
            return self._progress.get(entry.name, 0.0)
        if not job.result():
            del self._jobs[entry.name]
            raise Refused("failed", f"{entry.title}'s rules could not be loaded. The server's log says why.")
        return 1.0

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()

    def _job(self, entry: Entry) -> asyncio.Task[bool]:
        if entry.name not in self._jobs:
            self._jobs[entry.name] = asyncio.create_task(self._prepare(entry))
        return self._jobs[entry.name]

    async def _prepare(self, entry: Entry) -> bool:
        def report(done: float) -> None:
            self._progress[entry.name] = _COMPILING * min(done, 1.0)

        try:
            importing = self.imported(entry)
            if entry.compiled:
                compiling = self._workers.run(
                    "compile", limits.COMPILE_SECONDS, _load, entry, progress=report
                )
                await asyncio.gather(importing, compiling)
            else:
                await importing
            await asyncio.to_thread(_load, entry, lambda _: None)
        except Exception as error:
            cause = str(error) if isinstance(error, WorkerFailed) else None
            log.failure("rules_failed", error, game=entry.name, cause=cause)
            return False
        return True


def _load(entry: Entry, progress: Progress) -> None:
    worker.prepare(registry.build(entry, entry.table_options), progress)
    if entry.has("scene"):
        entry.module("scene")
