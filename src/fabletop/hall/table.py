"""A table in this process's memory: a copy of what the store has, and whoever is watching it."""

from __future__ import annotations

import asyncio
from time import monotonic
from typing import TYPE_CHECKING

from fabletop import registry
from fabletop.core import AnyGame
from fabletop.hall.change import Change
from fabletop.hall.history import History, Moment
from fabletop.hall.presence import Presence
from fabletop.hall.room import Room
from fabletop.hall.store import Stored

if TYPE_CHECKING:
    from fabletop.hall.duties import Duty
    from fabletop.hall.watcher import Watcher


class Table:
    def __init__(self, room: Room) -> None:
        self.id = room.id
        self.room = room
        self.version = 0
        """Counts every change, seen or unseen, so it is never sent to a client."""
        self.history: History | None = None
        self.receipts: set[str] = set()
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.presence = Presence()
        self.tasks: dict[Duty, asyncio.Task[None]] = {}
        self.used = monotonic()

    @property
    def now(self) -> Moment | None:
        return self.history.now if self.history else None

    def playing(self) -> History:
        self.room.require("playing")
        assert self.history
        return self.history

    def apply(self, change: Change, receipt: str | None = None) -> None:
        """Take on a change that the store has just accepted."""
        self.version += 1
        self.room = change.room or self.room
        self.history = change.history or self.history
        if change.moment and self.history:
            self.history.keep(change.moment)
        if receipt:
            self.receipts.add(receipt)

    def catch_up(self, room: Room, stored: Stored) -> None:
        """Take on what the store has and this copy lacks."""
        for version, receipt, entry in stored.journal:
            if entry and self.history:
                self.history.keep(self.history.follow(entry))
            elif entry:
                self.history = History.begun(game_of(room), room.clock, entry)
            if receipt:
                self.receipts.add(receipt)
            self.version = version
        self.room = room


def game_of(room: Room) -> AnyGame:
    return registry.build(registry.find(room.game), room.options)
