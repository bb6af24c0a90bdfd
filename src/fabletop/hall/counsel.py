"""Advice at a table: why not, a hint, and the review of a finished game."""

import asyncio
from typing import Any
from weakref import WeakKeyDictionary

from fabletop.coach import advice, review
from fabletop.core import View, named
from fabletop.hall import limits, log
from fabletop.hall.history import History
from fabletop.hall.refusal import Refused
from fabletop.hall.reports import Message
from fabletop.hall.table import Table
from fabletop.hall.visitors import Visitor
from fabletop.hall.workers import WorkerFailed, Workers


class _Reviewing:
    def __init__(self, history: History, workers: Workers) -> None:
        self.latest: review.Review | None = None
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


class Counsel:
    def __init__(self, workers: Workers, rates: limits.Rates) -> None:
        self._workers = workers
        self._rates = rates
        self._reviews = WeakKeyDictionary[Table, _Reviewing]()
        """Kept for as long as the table is in memory."""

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
            self._rates.reviews.spend(visitor.address)
            self._reviews[table] = _Reviewing(history, self._workers)
        reviewing = self._reviews[table]
        if not reviewing.task.done():
            return _reviewed(reviewing.latest, history, seat, room.names)
        if error := reviewing.task.exception():
            del self._reviews[table]
            log.failure("review_failed", error, game=room.game, cause=str(error))
            raise Refused("failed", "The game could not be reviewed. The server's log says why.")
        return _reviewed(reviewing.task.result(), history, seat, room.names)

    def close(self) -> None:
        for reviewing in self._reviews.values():
            reviewing.task.cancel()


def _own_view(table: Table, visitor: Visitor, seat: int) -> View[Any]:
    state = table.playing().now.state
    table.room.own_seat(seat, table.room.who(visitor))
    return state.view(seat)


def _told(hint: advice.Hint, names: list[str]) -> Message:
    return {"move": hint.move, "path": hint.path, "reason": hint.reason and named(hint.reason, names)}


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
            "text": named(" ".join(filter(None, moments[turn.end].told(seat))), names),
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
