"""Routes about the games on the shelf."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from fabletop import registry
from fabletop.coach import lessons, puzzles
from fabletop.core import Entry
from fabletop.hall.refusal import Refused
from fabletop.registry import rulebook
from fabletop.scene import art
from fabletop.server.door import caller_of
from fabletop.server.replies import picture, reply

router = APIRouter(prefix="/api/v1/games")

_SHOWN = {"name", "title", "world", "players", "kind", "minutes", "tagline", "credit", "theme", "primer"}
_TRAITS = {"aliases", "secrets", "draws", "decisions", "compiled"}


@router.get("")
async def shelf(request: Request) -> Response:
    return reply([_described(request, entry) for entry in registry.catalogue()])


@router.get("/{game}")
async def details(request: Request, game: str) -> Response:
    entry = registry.find(game)
    await caller_of(request).hall.cabinet.imported(entry)
    options = [
        option._replace(default=entry.table_options.get(option.name, option.default))._asdict()
        for option in rulebook.options(entry)
    ]
    players = next(option["default"] for option in options if option["name"] == "players")
    return reply({**_described(request, entry), "options": options, "default_players": players})


@router.get("/{game}/rules")
async def rules(game: str) -> Response:
    entry = registry.find(game)
    return reply(
        {"html": await asyncio.to_thread(rulebook.html, entry, f"{router.prefix}/{entry.name}/diagrams")}
    )


@router.get("/{game}/cover.svg")
async def cover(request: Request, game: str) -> Response:
    return picture(request, art.cover(registry.find(game)))


@router.get("/{game}/art.svg")
async def sheet(request: Request, game: str) -> Response:
    return picture(request, art.sheet(registry.find(game)))


@router.get("/{game}/diagrams/{number}.svg")
async def diagram(request: Request, game: str, number: int) -> Response:
    entry = registry.find(game)
    await caller_of(request).hall.cabinet.ready(entry)
    diagrams = await asyncio.to_thread(rulebook.diagrams, entry)
    if not 0 <= number < len(diagrams):
        raise Refused("missing", f"{entry.title}'s rules have no diagram {number}.")
    return picture(request, diagrams[number])


@router.post("/{game}/prepare")
async def prepare(request: Request, game: str) -> Response:
    entry = registry.find(game)
    progress = caller_of(request).hall.cabinet.progress(entry)
    ready = progress == 1 or not entry.compiled
    return reply({"ready": ready, "progress": 1 if ready else round(progress, 3)})


def _described(request: Request, entry: Entry) -> dict[str, Any]:
    formats = [{"name": format.name, "title": format.title} for format in entry.formats]
    return {
        **entry.model_dump(include=_SHOWN | _TRAITS),
        "formats": formats,
        "lesson": lessons.has_lesson(entry),
        "puzzles": len(puzzles.puzzles_of(entry)),
        "bots": list(caller_of(request).hall.bots.offered),
        "origins": rulebook.origins(entry),
    }
