"""The one thread that writes. Changes that arrive together share a transaction, and so one flush to disk."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from time import monotonic, sleep
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from fabletop.hall import log
from fabletop.hall.refusal import Refused
from fabletop.hall.store.connect import cause

GATHER_SECONDS = 0.015
"""While several tables are busy, flushes come no closer than this. A lone table never waits."""


class _Job(NamedTuple):
    order: str
    work: Callable[[Connection], Any]
    done: asyncio.Future[Any]


def unavailable(error: DBAPIError) -> Refused:
    why = cause(error)
    log.event("database_failed", logging.ERROR, cause=why)
    state = "full" if "full" in why or "No space" in why else "locked" if "lock" in why else "not answering"
    return Refused("unavailable", f"The server's database is {state}, so that could not be done. Try again.")


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._jobs = SimpleQueue[_Job | None]()
        self._thread = Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], Any], order: str = "") -> asyncio.Future[Any]:
        """The work's result, once it is on disk. Rows are locked in `order`, so processes cannot deadlock."""
        done = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(order, work, done))
        return done

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        batch: list[_Job | None] = []
        last_flush, last_order = 0.0, None
        while None not in batch:
            batch = [self._jobs.get()]
            if batch[0] and batch[0].order != last_order:
                sleep(max(0.0, last_flush + GATHER_SECONDS - monotonic()))
            while not self._jobs.empty():
                batch.append(self._jobs.get())
            if jobs := sorted(filter(None, batch), key=lambda job: job.order):
                last_flush, last_order = monotonic(), jobs[0].order if len(jobs) == 1 else None
                results = self._commit(jobs)
                with suppress(RuntimeError):  # the loop has closed
                    jobs[0].done.get_loop().call_soon_threadsafe(_settle, jobs, results)
        if self._connection:
            self._connection.close()

    def _commit(self, jobs: list[_Job], retry: bool = True) -> list[Any]:
        try:
            self._connection = self._connection or self._engine.connect()
            with self._connection.begin():
                return [job.work(self._connection) for job in jobs]
        except Exception as error:
            # A connection that broke while idle. Had the commit gone through, the versions now say so.
            if retry and isinstance(error, DBAPIError) and error.connection_invalidated:
                return self._commit(jobs, retry=False)
            if len(jobs) > 1 and not isinstance(error, OperationalError):
                return [self._commit([job])[0] for job in jobs]
            return [unavailable(error) if isinstance(error, DBAPIError) else error for _ in jobs]


def _settle(jobs: list[_Job], results: list[Any]) -> None:
    for job, result in zip(jobs, results, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(result, Exception):
            job.done.set_exception(result)
        else:
            job.done.set_result(result)
