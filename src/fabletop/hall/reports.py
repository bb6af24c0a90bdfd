"""What a client is told. Everything here about the game is made from one seat's view and events."""

from collections.abc import Sequence
from dataclasses import replace
from time import time
from typing import Any, TypeAlias

from fabletop import registry
from fabletop.core import Outcome, named
from fabletop.hall.history import Moment
from fabletop.hall.pace import paced
from fabletop.hall.play import awaits
from fabletop.hall.room import Room
from fabletop.hall.studies import keeps_secrets
from fabletop.hall.table import Table
from fabletop.scene import Desk, present, verdict

Message: TypeAlias = dict[str, Any]


def room_report(table: Table, who: str, link: str) -> Message:
    room, offer, clock = table.room, table.room.offer, table.room.clock
    seats = [
        {
            "name": name,
            "role": role,
            "kind": "bot" if seat.level else "person" if seat.holder or room.status == "study" else "open",
            "level": seat.level,
            "mine": seat.holder == who,
            "present": seat.holder in table.presence if seat.holder else bool(seat.level),
            "stand_in": bool(seat.holder and seat.level),
        }
        for seat, name, role in zip(room.seats, room.names, room.roles, strict=True)
    ]
    return {
        "type": "room",
        **room.model_dump(include={"version", "id", "game", "options", "status", "code", "next"}),
        **room.model_dump(include={"chat", "notices", "tags", "hints"}),
        "shared": room.shared,
        "host": who == room.host,
        "name": room.people.get(who, ""),
        "link": link,
        "clock": clock
        and clock.model_dump(include={"seconds", "increment"} if clock.seconds else {"per_move"}),
        "seats": seats,
        "watchers": table.presence.besides(seat.holder for seat in room.seats if seat.holder),
        "offer": offer and {"kind": offer.kind, "seat": offer.seat, "mine_to_answer": awaits(room, who)},
        "standings": [it.model_dump() for it in sorted(room.standings.values(), key=lambda it: -it.wins)],
        "verdict": room.verdict and named(room.verdict, room.names),
    }


def listing(room: Room, who: str, moves: int, acting: Sequence[int] = (), updated: float = 0) -> Message:
    """A line in a list of games."""
    titles = {entry.name: entry.title for entry in registry.catalogue()}
    return {
        "id": room.id,
        "game": room.game,
        "title": titles.get(room.game, room.game),
        "status": room.status,
        "your_turn": any(room.seats[seat].player == who for seat in acting),
        "names": room.names,
        "moves": moves,
        "verdict": room.verdict and named(room.verdict, room.names),
        "updated": updated or time(),
        "shared": room.shared,
    }


def tokens(room: Room, now: Moment, who: str) -> dict[int, str]:
    return {seat: it.token for seat, it in now.decisions.items() if room.seats[seat].player == who}


def scene(moment: Moment, seat: int | None, desk: Desk, names: Sequence[str], live: bool) -> Message:
    view = moment.state.view(seat)
    if not live:
        view = replace(view, moves=(), timer=None)
    return present(view, desk, names)


def interludes(
    moments: Sequence[Moment], seat: int | None, desk: Desk, names: Sequence[str]
) -> list[Message]:
    plain = Desk(desk.shape, shared=desk.shared)
    return [
        {"scene": present(event.view, plain, names), "text": event.text, "hold": paced(event.hold)}
        for moment in moments
        if moment.shows
        for event in moment.state.events(seat, names)
        if event.view
    ]


def log(moments: Sequence[Moment], seat: int | None, names: Sequence[str]) -> list[Message]:
    return [
        {"revision": moment.revision(seat), "text": named(text, names)}
        for moment in moments
        for text in moment.told(seat)
        if text
    ]


def standing(table: Table, now: Moment, seat: int | None, who: str) -> Message:
    """The part of a board that is neither its scene nor its log."""
    room, state = table.room, now.state
    playing, closed = room.status == "playing", keeps_secrets(table)
    mine = playing and seat is not None and room.seats[seat].player == who
    return {
        "revision": now.revision(seat),
        "to_act": state.to_act,
        "outcome": outcome_report(state.outcome, room.names),
        "can": {
            "takeback": mine and seat is not None and now.undo[seat] is not None,
            "draw": mine and state.game.entry.draws,
            "resign": mine,
            "hint": mine and room.gives_hints and state.game.entry.decisions,
            "export": not closed,
            "branch": not closed,
            "review": not playing and state.game.entry.decisions and now.number > 0,
        },
        "takeback_seat": _last_to_move(room, now, who) if mine else None,
        "timer": _timer(room, now, seat) if playing else None,
        "clocks": [_clock(room, now, index) for index in range(len(now.clocks))] or None,
    }


def outcome_report(outcome: Outcome | None, names: Sequence[str]) -> Message | None:
    if outcome is None:
        return None
    return {
        "winners": outcome.winners,
        "payoffs": outcome.payoffs,
        "scores": outcome.scores,
        "reason": outcome.reason,
        "verdict": named(verdict(outcome), names),
    }


def _last_to_move(room: Room, now: Moment, who: str) -> int | None:
    """Of the visitor's seats that can take a move back."""
    own = [
        (at, seat) for seat, at in enumerate(now.undo) if at is not None and room.seats[seat].player == who
    ]
    return max(own)[1] if own else None


def _timer(room: Room, now: Moment, seat: int | None) -> Message | None:
    timer, per_move = now.state.timer, room.clock.per_move if room.clock else None
    running = [(now.timer_since + timer.seconds, timer.seconds)] if timer else []
    if per_move:
        waiting = [seat] if seat is not None and seat in now.decisions else now.decisions
        running += [(now.decisions[it].since + per_move, per_move) for it in waiting if room.seats[it].player]
    if not running:
        return None
    deadline, seconds = min(running)
    return {"left": round(max(0.0, deadline - time()), 3), "seconds": seconds}


def _clock(room: Room, now: Moment, seat: int) -> Message:
    decision = now.decisions.get(seat) if room.seats[seat].player else None
    spent = max(0.0, time() - decision.since) if decision else 0.0
    return {"left": round(max(0.0, now.clocks[seat] - spent), 3), "running": decision is not None}
