"""One connection to a table: its desk, and what it has been told so far."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fabletop.hall import reports
from fabletop.hall.commands import Look
from fabletop.hall.history import History, Moment
from fabletop.hall.reports import Message
from fabletop.hall.studies import keeps_secrets
from fabletop.hall.table import Table
from fabletop.hall.visitors import Visitor
from fabletop.scene import Desk

_MOST_INTERLUDES = 8


class Watcher:
    def __init__(
        self, table: Table, visitor: Visitor, send: Callable[[Message], None], link: Callable[[], str]
    ) -> None:
        self.table = table
        self.visitor = visitor
        self.send = send
        self._link = link
        self._look: Look | None = None
        self._desk = Desk()
        self._seat: int | None = None
        self._room: Message | None = None
        self._moment: Moment | None = None
        self._names: list[str] = []
        self._tokens: dict[int, str] = {}
        self._logged = 0
        self._held: dict[int, bool] = {}

    @property
    def who(self) -> str:
        return self.table.room.who(self.visitor)

    def look(self, look: Look) -> None:
        self._look = look
        self._desk = Desk(look.shape, look.chosen, look.draft, look.shared)
        self._tell_room()
        if self.table.history:
            self._tell_board(self.table.history, self._wanted_seat(look), {}, answering=True)

    def update(self, room_changed: bool, drawn: dict[Any, Message]) -> None:
        """Tell what has changed for this connection, if anything has. The others share what is `drawn`."""
        table, look, last = self.table, self._look, self._moment
        if look is None:
            return
        if room_changed:
            self._tell_room()
        if table.history is None:
            return
        now, room = table.history.now, table.room
        reseated = last is None or self._held != self._holdings()
        seat = self._wanted_seat(look) if reseated else self._seat
        if (
            last is None
            or reseated
            or (last.era, last.revision(seat)) != (now.era, now.revision(seat))
            or (last.state.to_act, last.state.outcome) != (now.state.to_act, now.state.outcome)
            or self._tokens != reports.tokens(room, now, self.who)
            or self._names != room.names
        ):
            self._tell_board(table.history, seat, drawn)

    def beat(self) -> Message:
        now = self.table.now
        return {
            "type": "beat",
            "revision": now.revision(self._seat) if now else 0,
            "room": self.table.room.version,
        }

    def _holdings(self) -> dict[int, bool]:
        """This visitor's seats, and whether a bot stands in."""
        room = self.table.room
        return {seat: bool(room.seats[seat].level) for seat in room.held_by(self.who)}

    def _wanted_seat(self, look: Look) -> int | None:
        room, now = self.table.room, self.table.now
        held = room.held_by(self.who)
        if "seat" not in look.model_fields_set:
            acting = [seat for seat in held if now and seat in now.decisions]
            return next(iter(acting or held), None)
        allowed = range(len(room.seats)) if room.status in ("over", "study") else held
        return look.seat if look.seat in allowed else None

    def _tell_room(self) -> None:
        report = reports.room_report(self.table, self.who, self._link())
        if report != self._room:
            self._room = report
            self.send(report)

    def _tell_board(
        self, history: History, seat: int | None, drawn: dict[Any, Message], answering: bool = False
    ) -> None:
        assert self._look
        table, now, last, who = self.table, history.now, self._moment, self.who
        names, tokens = table.room.names, reports.tokens(table.room, now, who)
        if not answering and seat is not None and tokens.get(seat) != self._tokens.get(seat):
            self._desk = replace(self._desk, chosen=())
        follows = last is not None and (last.era, self._seat) == (now.era, seat)
        fresh = history.moments[last.number + 1 :] if last and follows else []
        whole = not follows or names != self._names or (answering and (self._look.n or 0) <= 1)
        entries = reports.log(history.moments if whole else fresh, seat, names)
        start = 0 if whole else self._logged
        at = None if self._look.at is None else min(self._look.at, now.revision(seat))
        shown = now if at is None else history.at(seat, at)
        key = (shown.number, seat, self._desk, at is None and seat in tokens)
        if key not in drawn:
            drawn[key] = reports.scene(shown, seat, self._desk, names, live=key[-1])
        if shown.number not in drawn:
            drawn[shown.number] = {"position": None if keeps_secrets(table) else shown.state.position}
        pushed = fresh[-_MOST_INTERLUDES:] if at is None and not answering else []
        board = {
            "type": "board",
            **({"n": self._look.n} if answering else {}),
            **reports.standing(table, now, seat, who),
            "seat": seat,
            "at": at,
            "acted": shown.state.to_act,
            "tokens": tokens,
            "scene": drawn[key],
            "interludes": reports.interludes(pushed, seat, self._desk, names),
            "log": {"from": start, "entries": entries},
            **drawn[shown.number],
        }
        self._seat, self._moment, self._names, self._tokens = seat, now, names, tokens
        self._logged, self._held = start + len(entries), self._holdings()
        self.send(board)
