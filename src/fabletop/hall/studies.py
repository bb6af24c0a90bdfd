"""Records in and out: an uploaded game as a replay, a game played on from a past move, a download."""

import re
from time import time
from typing import Any, NamedTuple

from fabletop import registry
from fabletop.core import BadRecord, Ending, Record
from fabletop.hall import limits, lobby
from fabletop.hall.commands import Branch
from fabletop.hall.history import History
from fabletop.hall.refusal import Refused
from fabletop.hall.room import Room, Seat
from fabletop.hall.store import Write
from fabletop.hall.table import Table
from fabletop.hall.visitors import Visitor
from fabletop.hall.words import tidy
from fabletop.scene import verdict

_MOST_TAGS = 50


class Study(NamedTuple):
    room: Room
    record: dict[str, Any]
    moves: int

    def write(self) -> Write:
        entry = {"begin": self.record, "at": time()}
        room = self.room
        return Write(room.id, 1, room.model_dump_json(), entry=entry, moves=self.moves, joined=room.members)


def read(data: bytes, filename: str, visitor: Visitor, packages: list[str]) -> list[Study]:
    """Runs in a worker, which is told of the games that were registered in the server alone."""
    for package in set(packages) - {entry.package for entry in registry.catalogue()}:
        registry.register(package)
    records = registry.read_upload(data, filename)
    if len(records) > limits.GAMES_AN_UPLOAD:
        raise BadRecord(f"The file holds {len(records)} games; the limit is {limits.GAMES_AN_UPLOAD}.")
    return [_study(record, visitor) for record in records]


def keeps_secrets(table: Table) -> bool:
    return table.room.status == "playing" and table.playing().game.entry.secrets


def branch(table: Table, visitor: Visitor, wish: Branch) -> Room:
    """A lobby that will play on from a past moment, with fresh chance."""
    history = _open_history(table)
    if wish.seat is not None:
        table.room.seat(wish.seat)
    state = history.at(wish.seat, wish.at).state
    if isinstance(state.step, Ending) and state.previous:
        state = state.previous
    if state.outcome:
        raise Refused("conflict", "The game is over at that move. Step back first.")
    wishes = wish.seats or lobby.against_bots(history.game, state.to_act[0])
    name = wish.name or table.room.people.get(table.room.who(visitor))
    room = lobby.new_room(history.game, visitor, wishes, name)
    room.opening = state.reseeded().record().noted({}).to_data()
    return room


def export(table: Table, format: str) -> str:
    record, room = _open_history(table).now.state.record(), table.room
    if room.status != "study":
        names = [
            seat.bot_name if seat.level and not seat.holder else name
            for seat, name in zip(room.seats, room.names, strict=True)
        ]
        record = record.noted({f"Player{seat}": name for seat, name in enumerate(names, 1)})
    return record.to_text(format, key=False)


def _open_history(table: Table) -> History:
    if table.history is None:
        raise Refused("conflict", "The game has not started yet.")
    if keeps_secrets(table):
        raise Refused("forbidden", "This game has secrets, so its record is closed until it is over.")
    return table.history


def _study(record: Record, visitor: Visitor) -> Study:
    game, outcome = record.game, record.final.outcome
    tags = {tidy(key)[:40]: tidy(text)[:200] for key, text in list(record.tags.items())[:_MOST_TAGS]}
    declared = f"The record gives the result {tidy(record.result)[:40]}." if record.result else None
    room = Room(
        game=game.name,
        options=game.options.model_dump(mode="json"),
        roles=list(game.seat_names),
        seats=[Seat(name=_name(tags, seat, role)) for seat, role in enumerate(game.seat_names)],
        status="study",
        host=visitor.id,
        personal=visitor.owner,
        notices=[tidy(notice) for notice in record.notices[:10]],
        tags=tags,
        verdict=verdict(outcome) if outcome else declared,
    )
    return Study(room, record.to_data(key=False), len(record.moves))


def _name(tags: dict[str, str], seat: int, role: str) -> str:
    """From a tag such as PTN's Player1, PGN's White or SGF's PW."""
    plain = {re.sub(r"\W", "", key).lower(): text for key, text in tags.items()}
    role = re.sub(r"\W", "", role).lower()
    spellings = (f"player{seat + 1}", role, f"p{role[:1]}", f"player{role}")
    return next((plain[key] for key in spellings if plain.get(key)), "")[: limits.NAME_LETTERS]
