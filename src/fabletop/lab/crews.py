"""Who plays the games: processes on this computer, or a Dask cluster."""

import logging
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

import cloudpickle
import loky

from fabletop.core import BadOption, FabletopError, quoted
from fabletop.core.extras import extra
from fabletop.lab import worker
from fabletop.lab.plan import Plan, Trial
from fabletop.lab.worker import Batch

CONNECT_SECONDS = 5
WORKER_SECONDS = 30
MOST_WORKERS = 256


class WorkerDied(Exception):
    """The batch was lost with its process, and so may the others under way have been."""


class CrewLost(FabletopError):
    """No more games can be played."""


class Crew(Protocol):
    @property
    def size(self) -> int: ...

    def submit(self, packed: bytes, trials: Sequence[Trial]) -> Any:
        """A future, for `wait`."""

    def wait(self, future: Any, seconds: float) -> Batch | None:
        """None if it is not done in that time."""

    def close(self) -> None:
        """Stop at once."""


def hire(workers: int | None = None, cluster: str | None = None) -> Crew:
    if cluster is not None and workers is not None:
        raise BadOption("A cluster has its own workers: give a cluster or a number of workers, not both.")
    return LocalCrew(workers) if cluster is None else Cluster(cluster)


class LocalCrew:
    def __init__(self, workers: int | None = None, polite: bool = False) -> None:
        """Polite workers run only when nothing else wants the processor."""
        if workers is not None and not (isinstance(workers, int) and 1 <= workers <= MOST_WORKERS):
            raise BadOption(f"The number of workers is from 1 to {MOST_WORKERS}, not {quoted(workers)}.")
        self.size: int = workers or loky.cpu_count()
        self._polite = polite
        self._pool: Any = None

    def submit(self, packed: bytes, trials: Sequence[Trial]) -> Any:
        self._pool = self._pool or loky.ProcessPoolExecutor(
            self.size,
            initializer=worker.begin,
            initargs=(os.getpid(), self._polite),
            env={"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        )
        try:
            return self._pool.submit(worker.play_batch, packed, trials)
        except loky.BrokenProcessPool as error:
            lost = loky.Future()
            lost.set_exception(error)
            return lost

    def wait(self, future: Any, seconds: float) -> Batch | None:
        if not loky.wait([future], seconds).done:
            return None
        try:
            batch: Batch = future.result()
        except loky.BrokenProcessPool:
            self.close()
            raise WorkerDied from None
        except Exception as error:
            raise CrewLost(f"A worker cannot start the games: {type(error).__name__}: {error}") from error
        return batch

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            queue = getattr(pool, "_call_queue", None)
            pool.shutdown(kill_workers=True)
            # loky leaves this thread running. Cut off at exit, it half frees a semaphore, and loky warns.
            if feeder := getattr(queue, "_thread", None):
                feeder.join(1)


class Cluster:
    def __init__(self, address: str) -> None:
        self._dask = extra("distributed", "cluster", "A cluster")
        self._address = address
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        if not address.strip():  # Dask would start a cluster of its own
            raise BadOption("A cluster's address looks like tcp://HOST:8786, and this one is empty.")
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # Dask has no one kind for an address that is malformed, or silent
            raise BadOption(f"No Dask scheduler answers at {quoted(address, 80)}: {error}") from None
        try:
            self.size = self._inspect()
        except BaseException:
            self.close()
            raise

    def _inspect(self) -> int:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise BadOption(f"The cluster at {self._address} has no workers.") from None
        ours = version("fabletop")
        theirs = self._client.run(version, "fabletop", on_error="return")
        for name, found in theirs.items():
            if found != ours:
                has = f"version {found}" if isinstance(found, str) else "none"
                raise BadOption(f"The worker {name} needs Fabletop {ours} installed, and has {has}.")
        return len(theirs)

    def submit(self, packed: bytes, trials: Sequence[Trial]) -> Any:
        try:
            return self._client.submit(worker.play_batch, packed, tuple(trials), pure=False)
        except Exception as error:
            raise CrewLost(f"The cluster at {self._address} was lost: {error}") from error

    def wait(self, future: Any, seconds: float) -> Batch | None:
        try:
            batch: Batch = future.result(seconds)
        except TimeoutError:
            return None
        except self._dask.KilledWorker:
            raise WorkerDied from None
        except (Exception, CancelledError) as error:
            raise CrewLost(
                f"The cluster at {self._address} failed: {type(error).__name__}: {error}"
            ) from error
        return batch

    def close(self) -> None:
        self._client.close()


def pack(plan: Plan) -> bytes:
    """A user's own file travels with the plan, since a cluster's workers have no copy of it."""
    with _by_value(own_modules(plan)):
        packed: bytes = cloudpickle.dumps(plan)
    return packed


def own_modules(plan: Plan) -> list[ModuleType]:
    """The loose files, in no package, that the plan's rules and bots come from."""
    things = [*(type(arm.game) for arm in plan.arms), *(entrant.make for entrant in plan.bots)]
    modules = (sys.modules[name] for name in sorted({it.__module__ for it in things if isinstance(it, type)}))
    return [it for it in modules if not it.__package__ and Path(getattr(it, "__file__", "")).is_file()]


@contextmanager
def _by_value(modules: Sequence[ModuleType]) -> Iterator[None]:
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
