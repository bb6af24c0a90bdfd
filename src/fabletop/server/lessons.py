"""The route of a game's guided first game."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from fabletop import registry
from fabletop.coach import lessons
from fabletop.core import Entry
from fabletop.hall import practice
from fabletop.hall.refusal import Refused
from fabletop.hall.reports import Message
from fabletop.scene import open_choices
from fabletop.server.door import caller_of
from fabletop.server.replies import message, reply

router = APIRouter(prefix="/api/v1/games")

_ATTEMPT = TypeAdapter(practice.Attempt)


@router.post("/{game}/lesson/{number}")
async def lesson(request: Request, game: str, number: int) -> Response:
    entry, attempt = registry.find(game), await message(request, _ATTEMPT)
    await caller_of(request).hall.cabinet.ready(entry)
    return reply(await asyncio.to_thread(_taught, entry, number, attempt))


def _taught(entry: Entry, number: int, attempt: practice.Attempt) -> Message:
    chapters = lessons.chapters(entry)
    if not 1 <= number <= len(chapters):
        raise Refused("missing", f"{entry.title} has no {f'chapter {number}' if chapters else 'lesson'}.")
    chapter = chapters[number - 1]
    states = lessons.follow(entry, chapter, attempt.moves)
    step = next(iter(chapter.step[len(attempt.moves) :]), None)
    report = practice.report(states, chapter.seat, attempt, step.offers if step else None)
    view, tried = states[-1].view(chapter.seat), attempt.tried
    if tried and tried[-1] in open_choices(view, tried[:-1]):
        report["why"] = lessons.ANOTHER_MOVE
    return {
        **report,
        "chapters": [{"title": it.title, "steps": len(it.step)} for it in chapters],
        "say": step.say if step else chapter.done,
        "move": step and step.play,
        "path": view.path(step.play) if step and step.play in view.moves else (),
    }
