"""Advice at a table: why not, a hint, and the review of a finished game."""

import asyncio
from collections.abc import Iterable
from itertools import accumulate
from time import monotonic
from typing import Any
from weakref import WeakKeyDictionary

from fabletop.coach import advice, review
from fabletop.core import State, Step, View, named
from fabletop.hall import limits, log
from fabletop.hall.history import History
from fabletop.hall.refusal import Refused
from fabletop.hall.reports import Message
from fabletop.hall.table import Table
from fabletop.hall.visitors import Visitor
from fabletop.hall.workers import WorkerFailed, Workers

MOST_REVIEWS = 12
"""Under way or waiting, at once."""
_FORSAKEN_SECONDS = 10.0
_STORY_LETTERS = 140


class _Reviewing:
    def __init__(self, history: History, workers: Workers) -> None:
        self.latest: review.Review | None = None
        self.asked = monotonic()
        state, seconds = history.now.state, review.SECONDS
        self.task = asyncio.create_task(
            workers.run(
                "review",
                limits.REVIEW_SECONDS,
                review.review,
                state,
                seconds,
                game=state.game,
                progress=self._hear,
            )
        )

    def _hear(self, latest: Any) -> None:
        self.latest = latest

    @property
    def forsaken(self) -> bool:
        """It has yet to begin, and nobody asks after it any more."""
        return self.latest is None and monotonic() - self.asked > _FORSAKEN_SECONDS


class Counsel:
    def __init__(self, workers: Workers, rates: limits.Rates) -> None:
        self._workers = workers
        self._rates = rates
        self._reviews = WeakKeyDictionary[Table, _Reviewing]()
        """Kept for as long as the table is in memory."""
        self._unfinished: dict[Table, _Reviewing] = {}

    def why_not(self, table: Table, visitor: Visitor, seat: int, choices: tuple[str, ...]) -> Message:
        reason = advice.why_not(_own_view(table, visitor, seat), choices)
        return {"reason": reason and named(reason, table.room.names)}

    async def hint(self, table: Table, visitor: Visitor, seat: int) -> Message:
        view, room = _own_view(table, visitor, seat), table.room
        if not room.gives_hints:
            raise Refused("forbidden", "This table does not allow hints.")
        if not view.moves:
            raise Refused("conflict", f"{room.names[seat]} has no move to make now.")
        self._rates.hints.spend(visitor.address)
        token = table.playing().now.decisions[seat].token
        try:
            hint = await self._workers.run("advice", limits.BOT_SECONDS, advice.hint, view, game=view.game)
        except WorkerFailed as error:
            log.failure("hint_failed", error, game=room.game, cause=str(error))
            raise Refused("failed", "No hint could be found. The server's log says why.") from None
        return {**_told(hint, room.names), "token": token}

    def review(self, table: Table, visitor: Visitor, seat: int | None) -> Message:
        """The review so far. Asking starts it; a failure is told once, then tried anew."""
        room, history = table.room, table.history
        if history is None or room.status == "playing":
            raise Refused("conflict", "A game is reviewed once it is over.")
        if seat is not None:
            room.seat(seat)
        if not history.game.entry.decisions:
            raise Refused(
                "conflict", f"{history.game.entry.title} is all luck, so there is nothing to review."
            )
        if table not in self._reviews:
            self._make_room()
            self._rates.reviews.spend(visitor.address)
            self._reviews[table] = self._unfinished[table] = _Reviewing(history, self._workers)
            self._reviews[table].task.add_done_callback(lambda task: self._finish(table, task))
        reviewing = self._reviews[table]
        reviewing.asked = monotonic()
        if not reviewing.task.done():
            return _reviewed(reviewing.latest, history, seat, room.names)
        if reviewing.task.exception():
            del self._reviews[table]
            raise Refused("failed", "The game could not be reviewed. The server's log says why.")
        return _reviewed(reviewing.task.result(), history, seat, room.names)

    def close(self) -> None:
        for reviewing in self._unfinished.values():
            reviewing.task.cancel()

    def _make_room(self) -> None:
        for table, reviewing in list(self._unfinished.items()):
            if reviewing.forsaken:
                reviewing.task.cancel()
                del self._unfinished[table]
                self._reviews.pop(table, None)
        if len(self._unfinished) >= MOST_REVIEWS:
            raise Refused("too_many", "Too many games are being reviewed just now. Try again in a minute.")

    def _finish(self, table: Table, task: asyncio.Task[Any]) -> None:
        if task.cancelled():
            return
        self._unfinished.pop(table, None)
        if error := task.exception():
            log.failure("review_failed", error, game=table.room.game, cause=str(error))


def _own_view(table: Table, visitor: Visitor, seat: int) -> View[Any]:
    state = table.playing().now.state
    table.room.own_seat(seat, table.room.who(visitor))
    return state.view(seat)


def _told(hint: advice.Hint, names: list[str]) -> Message:
    return {"move": hint.move, "path": hint.path, "reason": hint.reason and named(hint.reason, names)}


def _story(told: Iterable[str], names: list[str]) -> str:
    """A move's first event, and as many more as stay brief: the last of a round may bring a whole deal."""
    stories = list(accumulate((named(text, names) for text in told if text), "{} {}".format)) or [""]
    return max([stories[0], *(it for it in stories if len(it) <= _STORY_LETTERS)], key=len)


def _luck(state: State) -> str:
    """Without this, a trick well won and a bad deal after it read as a blunder."""
    return " Luck had a part in it." if isinstance(state.step, Step) and state.step.chance else ""


def _reviewed(found: review.Review | None, history: History, seat: int | None, names: list[str]) -> Message:
    """With each moment as the seat's revision."""
    found, moments = found or review.Review(0, {}, 0), history.moments
    chances = {moments[number].revision(seat): odds for number, odds in found.chances.items()}
    turns = [
        {
            "from": moments[turn.start].revision(seat),
            "to": moments[turn.end].revision(seat),
            "seat": turn.seat,
            "before": round(turn.before, 3),
            "after": round(turn.after, 3),
            "text": _story(moments[turn.end].told(seat), names) + _luck(moments[turn.end].state),
            "better": turn.better
            and {
                **_told(turn.better.hint, names),
                "at": moments[turn.better.moment].revision(seat),
                "played": turn.better.played,
                "sure": turn.better.sure,
            },
        }
        for turn in found.turns
    ]
    return {
        "progress": round(found.progress, 3),
        "playouts": found.playouts,
        "chances": [{"at": at, "chances": [round(it, 3) for it in odds]} for at, odds in chances.items()],
        "turns": turns,
    }
