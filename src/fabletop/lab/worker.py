"""What runs in a worker, on this computer or in a cluster."""

import os
import pickle
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from functools import lru_cache
from threading import Lock, Thread
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from fabletop.lab.plan import Plan, Trial
from fabletop.lab.trial import Row, play

# A game's search keeps its tables between moves, so one process plays one game at a time.
_ONE_AT_A_TIME = Lock()


class Batch(NamedTuple):
    rows: list[Row]
    seconds: float


def play_batch(packed: bytes, trials: Sequence[Trial]) -> Batch:
    # A print in someone's bot must not land in the JSON.
    with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):
        plan = _unpacked(packed)
        began = perf_counter()
        return Batch([play(plan, trial) for trial in trials], perf_counter() - began)


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Plan:
    plan: Plan = pickle.loads(packed)
    if plan.seconds:
        for arm in plan.arms:
            arm.game.prepare(lambda _: None)
    return plan


def begin(parent: int, polite: bool) -> None:
    """Ctrl-C is for the parent to answer, and a worker does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if polite:
        psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    Thread(target=_follow, args=(parent,), daemon=True).start()


def _follow(parent: int) -> None:
    with suppress(psutil.Error):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            sleep(1)
    os._exit(1)
