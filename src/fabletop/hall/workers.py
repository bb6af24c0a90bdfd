"""The worker processes. They start when first wanted and retire when idle."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from fabletop.core import AnyGame
from fabletop.hall import limits
from fabletop.hall.worker import HEADER, framed

T = TypeVar("T")
Lane: TypeAlias = Literal["quick", "deep", "advice", "review", "compile", "read"]
Progress: TypeAlias = Callable[[float], None]

IDLE_SECONDS = 300.0
OVERSTAY_SECONDS = 6.0
"""A bot that thinks this long has probably hung, so it gives up its place in the lane."""
_MAIN = "from fabletop.hall.worker import main; main()"


class WorkerFailed(Exception):
    """The call crashed, took its process with it, or ran out of time."""


class Call(NamedTuple):
    frame: bytes
    limit: float
    progress: Progress | None
    begun: asyncio.Event


class Workers:
    """Each lane has its own share of processes, so a long job never holds up a short one."""

    def __init__(self) -> None:
        deep = min(8, max(2, os.cpu_count() or 2))
        shares = {"quick": 3, "deep": deep, "advice": 2, "review": deep // 2, "compile": 2, "read": 1}
        self._lanes = {lane: asyncio.Semaphore(share) for lane, share in shares.items()}
        self._idle: list[tuple[float, Process]] = []
        self._calls: set[asyncio.Task[Any]] = set()

    async def run(
        self,
        lane: Lane,
        limit: float,
        function: Callable[..., T],
        *args: Any,
        game: AnyGame | None = None,
        progress: Progress | None = None,
    ) -> T:
        """The time limit starts once the worker is up and has prepared `game`.

        With `progress`, the function is handed a way to report to it as its last argument.
        """
        call = Call(framed((function, args, game, progress is not None)), limit, progress, asyncio.Event())
        await self._lanes[lane].acquire()
        task = asyncio.create_task(self._call(call))
        self._keep(task)
        self._keep(asyncio.create_task(self._make_way(lane, task, call.begun)))
        # A caller that loses interest leaves the worker to finish: a warm one is worth keeping.
        kind, value = await asyncio.shield(task)
        if kind == "done":
            result: T = value
            return result
        raise value if kind == "refused" else WorkerFailed(value)

    async def retire(self, idle_for: float = IDLE_SECONDS) -> None:
        while self._idle and self._idle[0][0] + idle_for <= monotonic():
            await stop(self._idle.pop(0)[1])

    async def close(self) -> None:
        for task in self._calls:
            task.cancel()
        await asyncio.gather(*self._calls, return_exceptions=True)
        await self.retire(0)

    def _keep(self, task: asyncio.Task[Any]) -> None:
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)

    async def _make_way(self, lane: Lane, task: asyncio.Task[Any], begun: asyncio.Event) -> None:
        await begun.wait()
        await asyncio.wait([task], timeout=OVERSTAY_SECONDS if lane in ("quick", "deep") else None)
        self._lanes[lane].release()

    async def _call(self, call: Call) -> tuple[str, Any]:
        process = None
        try:
            process = await self._take()
            async with asyncio.timeout(limits.COMPILE_SECONDS) as timeout:
                answer = await converse(process, call, timeout)
            self._idle.append((monotonic(), process))
            process = None
            return answer
        except TimeoutError:
            return "failed", "no answer in time"
        except (OSError, EOFError, RuntimeError) as error:
            return "failed", f"the process died or could not start ({type(error).__name__})"
        finally:
            call.begun.set()
            if process:
                await stop(process)

    async def _take(self) -> Process:
        while self._idle:
            process = self._idle.pop()[1]
            if process.returncode is None:
                return process
        return await spawn()


async def spawn(own_group: bool = False) -> Process:
    """A worker that imports what this process can."""
    path = os.pathsep.join(folder or os.curdir for folder in sys.path)
    environment = {**os.environ, "PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"}
    command = (sys.executable, "-P", "-c", _MAIN)
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, env=environment, start_new_session=own_group
    )


async def converse(process: Process, call: Call, timeout: asyncio.Timeout) -> tuple[str, Any]:
    assert process.stdin and process.stdout
    process.stdin.write(call.frame)
    await process.stdin.drain()
    while True:
        size = int.from_bytes(await process.stdout.readexactly(HEADER), "big")
        kind, value = pickle.loads(await process.stdout.readexactly(size))
        if kind == "begun":
            call.begun.set()
            timeout.reschedule(asyncio.get_running_loop().time() + call.limit)
        elif kind == "progress" and call.progress:
            call.progress(value)
        else:
            return kind, value


async def stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()
