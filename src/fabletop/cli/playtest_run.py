"""A playtest at the terminal: its progress bar, Ctrl-C, and what it prints and writes."""

import json
import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event, current_thread, main_thread
from typing import NamedTuple

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fabletop.core import BadOption
from fabletop.lab import tables
from fabletop.lab.crews import Crew, CrewLost, hire
from fabletop.lab.journal import Journal
from fabletop.lab.plan import Plan
from fabletop.lab.results import Results
from fabletop.lab.run import Run
from fabletop.lab.spreadsheet import ENCODING, Spreadsheet

PARTS_SHOWN = 5
CRASHED, INTERRUPTED = 3, 130


class Outputs(NamedTuple):
    as_json: bool
    report: Path | None
    csv: Path | None
    journal: Path | None


def conduct(plan: Plan, outputs: Outputs, workers: int | None, cluster: str | None) -> int:
    """Gives the exit status."""
    _check_paths([path for path in (outputs.report, outputs.csv, outputs.journal) if path])
    run, trouble = Run(plan), None
    with ExitStack() as stack:
        crew = stack.enter_context(closing(hire(workers, cluster)))
        path = outputs.journal or _scratch_file("playtest", ".jsonl")
        journal = stack.enter_context(closing(Journal(path, plan)))
        for row in journal.rows():
            run.add(row)
        try:
            _play(run, crew, journal)
        except CrewLost as error:
            trouble = error
        except OSError as error:
            trouble = CrewLost(f"{path} cannot be written: {error.strerror}.")
    results = run.results()
    if outputs.as_json:
        print(json.dumps(results.model_dump(mode="json"), indent=1))
    else:
        _show(plan, results)
    _save_crashes(results)
    try:
        _write_files(plan, results, outputs, path)
    except OSError as error:
        trouble = CrewLost(f"{error.filename or 'A file'} cannot be written: {error.strerror}.")
    if trouble or not results.complete:
        _say(f"{run.done} of {plan.total} games are kept. To go on, add to the same command: --resume {path}")
        if trouble:
            raise trouble
        return INTERRUPTED
    if not outputs.journal:
        path.unlink()
    return CRASHED if results.crashed else 0


def _play(run: Run, crew: Crew, journal: Journal) -> None:
    console = Console(stderr=True)
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), "games", progress.TimeRemainingColumn())
    bar = progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with _interruption() as stop, bar:
        task = bar.add_task("", total=run.plan.total, completed=run.done)
        for rows in run.play(crew):
            journal.add(rows)
            bar.advance(task, len(rows))
            if stop.is_set():
                return


@contextmanager
def _interruption() -> Iterator[Event]:
    """Ctrl-C sets a flag, so that no game is ever half counted."""
    stop = Event()
    kinds = (signal.SIGINT, signal.SIGTERM) if current_thread() is main_thread() else ()
    before = {kind: signal.signal(kind, lambda *_: stop.set()) for kind in kinds}
    try:
        yield stop
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)


def _show(plan: Plan, results: Results) -> None:
    console = Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 110)
    console.print(plan.arms[0].game.entry.title, style="bold")
    console.print(tables.subtitle(results))
    for arm in results.arms:
        for table in (tables.overview(results, arm), tables.endings(arm), *tables.parts(arm, PARTS_SHOWN)):
            headings = map(Text, (table.title, *table.headings[1:]))
            drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for heading in headings:
                drawn.add_column(heading, overflow="fold")
            for row in table.rows:
                drawn.add_row(*map(Text, row))
            console.print()
            console.print(drawn)
    console.print("\nWhat this supports", style="bold")
    for finding in results.findings:
        console.print(f"- {finding}")


def _save_crashes(results: Results) -> None:
    for crash in results.crashes:
        kept = ""
        if crash.record:
            path = _scratch_file(f"crash-{crash.seed}", ".json")
            path.write_text(json.dumps(crash.record), encoding="utf-8")
            kept = f" Its record is {path}"
        _say(f"The game on seed {crash.seed} ({crash.label}) crashed. {crash.error}{kept}")
    if unlisted := results.crashed - len(results.crashes):
        _say(f"{unlisted} more games crashed; --csv lists them all.")


def _write_files(plan: Plan, results: Results, outputs: Outputs, kept: Path) -> None:
    if outputs.csv:
        with closing(Journal(kept, plan)) as journal, outputs.csv.open("w", -1, ENCODING, newline="") as file:
            Spreadsheet(file, plan).add(journal.rows())
    if outputs.report:
        from fabletop.lab.report import report

        outputs.report.write_text(report(plan, results), encoding="utf-8")


def _check_paths(paths: list[Path]) -> None:
    if len({path.resolve() for path in paths}) < len(paths):
        raise BadOption("--report, --csv and --resume each need a file of their own.")
    for path in paths:
        if path.is_dir():
            raise BadOption(f"{path} is a folder, not a file.")
        if not path.parent.is_dir():
            raise BadOption(f"{path} cannot be written: there is no folder {path.parent}.")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise BadOption(f"{path} cannot be written: permission is denied.")


def _scratch_file(name: str, suffix: str) -> Path:
    handle, path = tempfile.mkstemp(suffix, f"fabletop-{name}-")
    os.close(handle)
    return Path(path)


def _say(message: str) -> None:
    print(f"fabletop: {' '.join(message.split())}", file=sys.stderr)
