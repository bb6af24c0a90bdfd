"""A board with no table behind it, for lessons and puzzles. The client keeps the moves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from fabletop.coach import advice
from fabletop.core import Move, State, named
from fabletop.hall.history import History, Moment
from fabletop.hall.pace import BOT_PAUSE, paced
from fabletop.hall.reports import Message, interludes, log, outcome_report
from fabletop.scene import Desk, present


class Attempt(BaseModel):
    """The learner's moves so far, and their desk."""

    moves: tuple[Move, ...] = Field((), max_length=64)
    shape: Literal["wide", "tall"] = "wide"
    chosen: tuple[str, ...] = Field((), max_length=64)
    draft: str = ""
    fresh: bool = False
    """The last move was made just now, so it and its replies are shown one by one."""
    tried: tuple[str, ...] = Field((), max_length=64)
    """Choices whose last was not open."""


def report(
    states: Sequence[State], seat: int, attempt: Attempt, offers: Callable[[Move], bool] | None
) -> Message:
    """The seats, the board and the answer to what was tried.

    `states` are the first on show, then one after each of the learner's moves and its replies. Only the
    legal moves that `offers` passes can be touched; without it, none can.
    """
    now, game = states[-1], states[-1].game
    names, desk = game.seat_names, Desk(attempt.shape, attempt.chosen, attempt.draft)
    moments = History(now).moments
    first, last = (_depth(state) for state in (states[0], states[max(0, len(states) - 2)]))
    view = now.view(seat)
    scene = present(view if offers else replace(view, moves=(), timer=None), desk, names)
    scene["paths"] = [path for path in scene["paths"] if offers and offers(path[0])]
    board = {
        "type": "board",
        "seat": seat,
        "revision": moments[-1].revision(seat),
        "at": None,
        "to_act": now.to_act,
        "tokens": {seat: f"{first}.{len(states)}"} if offers and view.moves else {},
        "scene": scene,
        "interludes": _one_by_one(moments[last + 1 :], seat, desk, names) if attempt.fresh else [],
        "log": {"from": 0, "entries": log(moments[first:], seat, names)},
        "outcome": outcome_report(now.outcome, names),
    }
    why = advice.why_not(view, attempt.tried)
    return {"roles": names, "board": board, "why": why and named(why, names)}


def _depth(state: State) -> int:
    count = 0
    while state.previous:
        state, count = state.previous, count + 1
    return count


def _one_by_one(moments: Sequence[Moment], seat: int, desk: Desk, names: Sequence[str]) -> list[Message]:
    shown = []
    for moment in moments:
        shown += interludes([moment], seat, desk, names)
        told = [named(text, names) for text in moment.told(seat) if text]
        if told and moment is not moments[-1]:
            scene = present(replace(moment.state.view(seat), moves=(), timer=None), Desk(desk.shape), names)
            shown.append({"scene": scene, "text": told[-1], "hold": paced(1.5 * BOT_PAUSE)})
    return shown
