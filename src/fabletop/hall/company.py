"""The people at a table: their names, their talk, and whose seat is whose."""

from hmac import compare_digest
from time import time

from fabletop.hall import limits
from fabletop.hall.change import Change
from fabletop.hall.commands import Chat, HandOver, Reclaim, Rename
from fabletop.hall.lobby import call
from fabletop.hall.refusal import Refused
from fabletop.hall.room import Line, Room, Transfer, new_code
from fabletop.hall.table import Table
from fabletop.hall.visitors import Visitor, digest

TRANSFER_SECONDS = 15 * 60


def chat(table: Table, who: str, command: Chat) -> Change:
    if not command.text:
        raise Refused("invalid", "There is nothing in that message.")
    room = table.room.draft()
    held = room.held_by(who)
    name = room.people.get(who) or (room.roles[held[0]] if held else "A watcher")
    room.chat = [*room.chat, Line(name=name, text=command.text)][-limits.CHAT_LINES :]
    return Change(room)


def rename(table: Table, who: str, command: Rename) -> Change:
    room = table.room.draft()
    call(room, who, command.name)
    return Change(room)


def share(table: Table, visitor: Visitor) -> Change:
    room = table.room.draft()
    room.require_host(room.who(visitor))
    # From now on only tokens count, so the table goes to the browser that shares it.
    _pass_on(room, room.host, visitor.id)
    room.code = room.code or new_code()
    return Change(room)


def hand_over(table: Table, who: str, command: HandOver) -> Change:
    table.playing()
    room = table.room.draft()
    seat = room.seat(command.seat)
    if seat.holder != who:
        room.require_host(who)
        if seat.player and seat.player in table.presence:
            raise Refused("conflict", f"{room.names[command.seat]} is still here.")
    seat.level = command.level
    if room.offer and room.offer.kind == "draw":
        room.offer = None
    elif room.offer and command.seat in room.offer.waiting:
        room.offer.waiting.remove(command.seat)
        room.offer = room.offer if room.offer.waiting else None
    return Change(room)


def reclaim(table: Table, who: str, command: Reclaim) -> Change:
    room = table.room.draft()
    room.own_seat(command.seat, who).level = None
    return Change(room)


def transfer(table: Table, who: str, secret: str) -> Change:
    room = table.room.draft()
    if who not in room.members:
        raise Refused("forbidden", "You have no seat here to move.")
    room.transfers[who] = Transfer(secret=digest(secret), expires=time() + TRANSFER_SECONDS)
    return Change(room)


def claim(table: Table, visitor: Visitor, secret: str) -> Change:
    room = table.room.draft()
    for giver, offered in room.transfers.items():
        if compare_digest(offered.secret, digest(secret)) and time() < offered.expires:
            del room.transfers[giver]
            _pass_on(room, giver, visitor.id)
            # Two devices know the table now, so it goes by tokens, and the first may still watch.
            room.code = room.code or new_code()
            return Change(room)
    raise Refused("forbidden", "That link has been used or has expired. Make a new one on the other device.")


def _pass_on(room: Room, giver: str, taker: str) -> None:
    if room.host == giver:
        room.host = taker
    for index in room.held_by(giver):
        room.seats[index].holder = taker
    if giver in room.people:
        room.people[taker] = room.people.pop(giver)
    room.standings = {key.replace(giver, taker): it for key, it in room.standings.items()}
