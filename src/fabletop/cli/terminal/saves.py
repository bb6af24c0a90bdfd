"""Saving a game and going on with it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from os.path import expanduser, lexists
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from platformdirs import user_data_path

from fabletop import registry
from fabletop.cli.terminal.players import ME
from fabletop.core import LEVELS, BadOption, BadRecord, Entry, Record, State, quoted

TAG = "Seats"


class Reopened(NamedTuple):
    state: State
    seats: list[str]
    notices: list[str]
    home: Path | None
    """The file, if saving over it would lose nothing."""


def reopen(file: Path, entry: Entry | None) -> Reopened:
    """A file may name a level, but never a class: only the command line makes Fabletop run code."""
    records = registry.read(file)
    record, notices = records[-1], list(records[-1].notices)
    if entry and entry.name != record.game.name:
        raise BadOption(f"{file} is a game of {record.game.entry.title}, not of {entry.title}.")
    if len(records) > 1:
        notices.append(f"The file holds {len(records)} games. This is the last.")
    seats = record.tags.get(TAG, "").split(",")
    ours = len(seats) == record.game.players and all(seats)
    if not ours:
        mine = next(iter(record.final.to_act), 0)
        seats = [ME if seat == mine else "easy" for seat in range(record.game.players)]
    for name in sorted(set(seats) - {ME, *LEVELS}):
        notices.append(f"{quoted(name)} had a seat. It plays only if --bot or --seats names it again.")
    seats = [name if name in (ME, *LEVELS) else "easy" for name in seats]
    return Reopened(record.final, seats, notices, file if ours and len(records) == 1 else None)


class Saves:
    """With `keeps`, an unfinished game is always on disk, in the user's data folder if nowhere else."""

    def __init__(self, seats: Sequence[str], home: Path | None, keeps: bool) -> None:
        self._seats = ",".join(name.replace(",", " ") for name in seats)
        self._keeps = keeps
        self._folder = user_data_path("fabletop", appauthor=False) / "unfinished"
        kept_before = home is not None and home.resolve().parent == self._folder.resolve()
        self._home = None if kept_before else home
        self._spare = home if kept_before else None
        self._warned: Path | None = None
        self.latest = home
        """Where the game is as it now stands, if anywhere."""

    def save(self, state: State, name: str) -> Path:
        name = name.strip().strip("\"'")
        file = Path(expanduser(name)) if name else self._home or Path(f"{state.game.name}.json")  # noqa: PTH111
        if lexists(file) and file not in (self._home, self._warned):
            self._warned = file
            raise BadRecord(f"{file} exists already. Give another name, or save again to replace it.")
        self._record(state).save(file)
        self._home = self.latest = file
        if file != self._spare:
            self._discard()
        return file

    def keep(self, state: State) -> None:
        """Raises `BadRecord` the first time that it cannot, and then gives up."""
        self.latest = None
        if not self._keeps:
            return
        if state.outcome:
            self._discard()
            return
        name = f"{state.game.name}-{datetime.now():%Y%m%d-%H%M}-{token_hex(2)}.json"
        self._spare = self._spare or self._folder / name
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        try:
            self._record(state).save(self._spare)
        except BadRecord:
            self._keeps = False
            raise
        self.latest = self._spare

    def _record(self, state: State) -> Record:
        record = state.record()
        declared = None if state.outcome else record.result
        return record.noted({**record.tags, TAG: self._seats}, declared)

    def _discard(self) -> None:
        if self._spare:
            with suppress(OSError):
                self._spare.unlink()
