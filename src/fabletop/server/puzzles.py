"""The routes of a game's puzzles. The client keeps the steps taken, and nothing is stored."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, TypeAdapter

from fabletop import registry
from fabletop.coach import puzzles, solving
from fabletop.coach.puzzles import Book, Puzzle
from fabletop.coach.solving import Try
from fabletop.core import Entry, Move
from fabletop.hall import limits, log, practice
from fabletop.hall.refusal import Refused
from fabletop.hall.reports import Message
from fabletop.hall.workers import WorkerFailed, Workers
from fabletop.server.door import caller_of
from fabletop.server.replies import message, reply

T = TypeVar("T")
Steps = Annotated[tuple[str, ...], Field(max_length=200)]

router = APIRouter(prefix="/api/v1/games")


class _Look(practice.Attempt):
    moves: Steps = ()
    new: int = Field(1, ge=1)
    """How many of the steps are `fresh`."""
    closed: bool = False
    """No move is offered, as after a wrong one."""


class _Line(BaseModel):
    moves: Steps = ()


class _Move(_Line):
    move: Move
    within: int | None = Field(None, ge=1, le=21)


_LOOK, _LINE, _MOVE = TypeAdapter(_Look), TypeAdapter(_Line), TypeAdapter(_Move)


class Proofs:
    """Searches, in the hall's workers."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._compiling: dict[str, asyncio.Task[None]] = {}
        self._rate = limits.Rate(60, 0.5, "That is too many tries at once. Wait a moment.")

    def warm(self, entry: Entry) -> asyncio.Task[None]:
        """Compile the search while the solver is still thinking."""
        if entry.name not in self._compiling:
            self._compiling[entry.name] = asyncio.create_task(self._compile(entry))
        return self._compiling[entry.name]

    async def run(self, address: str, attempt: Try, search: Callable[..., T], *arguments: Any) -> T:
        entry = attempt.entry
        self._rate.prune()
        self._rate.spend(address)
        await asyncio.shield(self.warm(entry))
        game = registry.build(entry, attempt.puzzle.options)
        try:
            return await self._workers.run(
                "advice", limits.BOT_SECONDS, search, attempt, *arguments, game=game
            )
        except WorkerFailed as error:
            log.failure("proof_failed", error, game=entry.name, cause=str(error))
            raise Refused("failed", "The search failed. The server's log says why.") from None

    async def _compile(self, entry: Entry) -> None:
        # If this fails, so will the first search, which tells of it.
        with suppress(WorkerFailed):
            game = registry.build(entry, entry.table_options)
            await self._workers.run("compile", limits.COMPILE_SECONDS, solving.prepare, entry, game=game)


@router.get("/{game}/puzzles")
async def contents(game: str) -> Response:
    entry = registry.find(game)
    book = _book(entry)
    listed = [{"id": it.id, "moves": it.moves} for it in book.puzzle]
    return reply({"title": book.title, "intro": book.intro, "chance": entry.chance, "puzzles": listed})


@router.post("/{game}/puzzles/{number}")
async def board(request: Request, game: str, number: int) -> Response:
    look = await message(request, _LOOK)
    entry, puzzle = await _opened(request, game, number)
    request.app.state.proofs.warm(entry)
    return reply(await asyncio.to_thread(_shown, entry, puzzle, look))


@router.post("/{game}/puzzles/{number}/try")
async def try_move(request: Request, game: str, number: int) -> Response:
    tried = await message(request, _MOVE)
    attempt = Try(*await _opened(request, game, number), tried.moves, tried.within)
    answer = await asyncio.to_thread(attempt.known_answer, tried.move)
    return reply((answer or await _search(request, attempt, Try.answer, tried.move))._asdict())


@router.post("/{game}/puzzles/{number}/solution")
async def solution(request: Request, game: str, number: int) -> Response:
    line = await message(request, _LINE)
    attempt = Try(*await _opened(request, game, number), line.moves)
    state = await asyncio.to_thread(attempt.state)
    steps = attempt.known_solution() or await _search(request, attempt, Try.solution)
    if not steps:
        raise Refused("conflict", "No forced win can be found from here. Take a move back.")
    return reply({"steps": steps, "path": state.view(state.to_act[0]).path(puzzles.move_of(steps[0]))})


def _book(entry: Entry) -> Book:
    book = puzzles.book_of(entry)
    if not (book and book.puzzle):
        raise Refused("missing", f"{entry.title} has no puzzles.")
    return book


async def _opened(request: Request, game: str, number: int) -> tuple[Entry, Puzzle]:
    entry = registry.find(game)
    every = _book(entry).puzzle
    if not 1 <= number <= len(every):
        raise Refused("missing", f"{entry.title} has no puzzle {number}: they run from 1 to {len(every)}.")
    await caller_of(request).hall.cabinet.ready(entry)
    return entry, every[number - 1]


async def _search(request: Request, attempt: Try, search: Callable[..., T], *arguments: Any) -> T:
    proofs: Proofs = request.app.state.proofs
    return await proofs.run(caller_of(request).visitor.address, attempt, search, *arguments)


def _shown(entry: Entry, puzzle: Puzzle, look: _Look) -> Message:
    book, states = _book(entry), puzzles.follow(puzzles.start(entry, puzzle), look.moves)
    first, now, seat = states[0], states[-1], states[0].to_act[0]
    assert first.previous
    seen = [first.previous, *states][max(0, len(states) - look.new)]
    playable = now.to_act == (seat,) and not look.closed
    report = practice.report([first.previous, seen, now], seat, look, (lambda _: True) if playable else None)
    if now.to_act == (seat,) and look.closed:
        report["board"]["scene"]["prompt"] = "This is where that move leads."
    won = now.outcome and seat in now.outcome.winners
    return {
        **report,
        "task": book.task(puzzle, first.game.seat_names[seat]),
        "theme": book.theme_of(states) if won else None,
    }
