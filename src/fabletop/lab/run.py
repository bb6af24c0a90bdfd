"""A playtest under way. Rows are counted in the plan's order, so the crew's size changes no figure."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from fabletop.lab import summary
from fabletop.lab.crews import Crew, WorkerDied, pack
from fabletop.lab.findings import findings
from fabletop.lab.plan import Plan, Trial
from fabletop.lab.results import Crash, Results, Variant
from fabletop.lab.tally import Tally
from fabletop.lab.trial import Row, blank_row
from fabletop.lab.worker import Batch

PULSE_SECONDS = 0.2
BATCH_SECONDS = 0.15
LARGEST_BATCH = 500
BATCHES_A_WORKER = 8
CRASHES_LISTED = 1000
CRASH_RECORDS = 20


class Run:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.done = 0
        self._tally = Tally(plan)
        self._probes = Tally(plan.probe) if plan.probe else None
        self._crashed = 0
        self._crashes: list[Crash] = []

    def add(self, row: Row) -> None:
        tally = self._probes if row.probe and self._probes else self._tally
        tally.add(row)
        self.done += 1
        if row.crash is not None:
            self._crashed += 1
            if self._crashed <= CRASHES_LISTED:
                label, bots = self.plan.arms[row.arm].label, [tally.plan.bots[it].name for it in row.seating]
                record = row.record if self._crashed <= CRASH_RECORDS else None
                self._crashes.append(
                    Crash(label=label, seed=row.seed, bots=bots, error=row.crash, record=record)
                )

    def play(self, crew: Crew) -> Iterator[list[Row]]:
        """Play what is left, giving the rows as they are counted, and an empty list at least every pulse.

        To stop, stop asking. The crew is the caller's to close.
        """
        trials = islice(self.plan.trials(), self.done, None)
        for rows in _Dispatch(self.plan, crew, trials, lambda: self.plan.total - self.done).rows():
            for row in rows:
                self.add(row)
            yield rows

    def results(self, final: bool = True) -> Results:
        """While the run is to go on, `final` is False, and a half-played block is left for later."""
        plan, tally, probes = self.plan, self._tally, self._probes
        for unfinished in (tally, probes) if final else ():
            if unfinished:
                unfinished.close_block()
        first, *others = (dict(summary.arm_result(tally, probes, arm)) for arm in range(len(plan.arms)))
        results = Results(
            **first,
            game=plan.arms[0].game.name,
            seed=plan.seed,
            effort=plan.effort,
            seconds=plan.seconds,
            opening=plan.opening,
            planned=plan.games,
            complete=self.done == plan.total,
            variants=[
                Variant(**it, difference=summary.difference(tally, n)) for n, it in enumerate(others, 1)
            ],
            crashed=self._crashed,
            crashes=self._crashes,
            findings=[],
        )
        results.findings = findings(plan, results)
        return results


class _Dispatch:
    """Keeps a bounded number of batches under way, each sized to be worth its journey."""

    def __init__(self, plan: Plan, crew: Crew, trials: Iterator[Trial], left: Callable[[], int]) -> None:
        self._plan, self._crew, self._trials, self._left = plan, crew, trials, left
        self._packed = pack(plan)
        self._games, self._seconds = 0, 0.0

    def rows(self) -> Iterator[list[Row]]:
        waiting: deque[tuple[list[Trial], Any]] = deque()
        while True:
            while len(waiting) < self._crew.size * BATCHES_A_WORKER and (trials := self._next_batch()):
                waiting.append((trials, self._crew.submit(self._packed, trials)))
            if not waiting:
                return
            try:
                yield from self._collect(waiting[0][1])
                waiting.popleft()
            except WorkerDied:
                suspects = [trials for trials, _ in waiting]
                waiting.clear()
                self._trials = chain(*suspects[1:], self._trials)
                yield from self._one_by_one(suspects[0])

    def _one_by_one(self, trials: Iterable[Trial]) -> Iterator[list[Row]]:
        """Alone, a game that kills its process can be told from those that were merely beside it."""
        for trial in trials:
            try:
                yield from self._collect(self._crew.submit(self._packed, [trial]))
            except WorkerDied:
                yield [blank_row(self._plan, trial)._replace(crash="The process that played it died.")]

    def _collect(self, future: Any) -> Iterator[list[Row]]:
        batch: Batch | None
        while (batch := self._crew.wait(future, PULSE_SECONDS)) is None:
            yield []
        self._games += len(batch.rows)
        self._seconds += batch.seconds
        yield batch.rows

    def _next_batch(self) -> list[Trial]:
        worth = BATCH_SECONDS * self._games / self._seconds if self._seconds else 1
        share = self._left() / (self._crew.size * BATCHES_A_WORKER)
        return list(islice(self._trials, max(1, int(min(worth, share, LARGEST_BATCH)))))
