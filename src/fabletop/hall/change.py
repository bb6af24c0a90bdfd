"""A change to a table: decided first, then stored, and only then shown."""

from dataclasses import dataclass
from typing import Self

from fabletop.hall.duties import duties
from fabletop.hall.history import Entry, History, Moment
from fabletop.hall.keepsakes import earned
from fabletop.hall.room import Room
from fabletop.hall.store import Write


@dataclass(slots=True)
class Change:
    room: Room | None = None
    entry: Entry | None = None
    moment: Moment | None = None
    history: History | None = None
    """For a game that begins."""
    successor: Self | None = None

    def write(self, version: int, room: Room | None, now: Moment | None, receipt: str | None = None) -> Write:
        """For the store, given the table as it stands. A new table has version 0 and no room."""
        after = self.room or room
        assert after is not None
        moment = self.moment or (self.history.now if self.history else now)
        before = room.members if room and self.room else frozenset()
        members = after.members if self.room else frozenset()
        ends = after.status == "over" and room is not None and room.status == "playing"
        return Write(
            table=after.id,
            version=version + 1,
            room=self.room.model_dump_json() if self.room else None,
            code=after.code,
            entry=self.entry,
            receipt=receipt,
            moves=moment.revision(None) if moment else 0,
            acting=tuple(moment.decisions) if moment and after.status == "playing" else (),
            due=min((duty.when for duty in duties(after, moment)), default=None),
            seen=self.room is not None or moment is None or bool(moment.told(None)),
            joined=members - before,
            left=before - members,
            keepsakes=earned(after, moment.state) if ends and moment else (),
            successor=self.successor.write(0, None, None) if self.successor else None,
        )
