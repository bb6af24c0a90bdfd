"""Routes about tables and records."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from fabletop.core import FabletopError, quoted
from fabletop.core.text import MAX_FILE_BYTES
from fabletop.hall import commands
from fabletop.hall.refusal import Refused
from fabletop.hall.reports import Message
from fabletop.hall.table import Table
from fabletop.hall.watcher import Watcher
from fabletop.server.door import Caller, caller_of
from fabletop.server.replies import body, message, picture, refusal, reply

router = APIRouter(prefix="/api/v1")

_OPEN = TypeAdapter(commands.Open)
_BRANCH = TypeAdapter(commands.Branch)
_QUESTION = TypeAdapter(commands.Question)
_REVIEW = TypeAdapter(commands.Viewpoint)
_CLAIM = TypeAdapter(commands.Claim)


@router.post("/tables")
async def open_table(request: Request) -> Response:
    caller = caller_of(request)
    table = await caller.hall.open(caller.visitor, await message(request, _OPEN))
    return reply({"id": table.id})


@router.get("/tables")
async def my_tables(request: Request, before: str | None = None) -> Response:
    caller = caller_of(request)
    return reply(await caller.hall.listing(caller.visitor, before))


@router.delete("/tables/{id}")
async def forget(request: Request, id: str) -> Response:
    caller = caller_of(request)
    await caller.hall.forget(caller.visitor, id)
    return reply({})


@router.get("/tables/{id}")
async def look(request: Request, id: str) -> Response:
    caller, table = await _at(request, id)
    told: list[Message] = []
    Watcher(table, caller.visitor, told.append, lambda: caller.link(id)).look(_look(request))
    return reply({"board": None, **{report["type"]: report for report in told}})


@router.post("/tables/{id}/commands")
async def command(request: Request, id: str) -> Response:
    wanted = await message(request, commands.COMMANDS)
    caller, table = await _at(request, id)
    try:
        await caller.hall.command(table, caller.visitor, wanted)
    except FabletopError as error:
        return refusal(error, type="refused", id=wanted.id, reason=str(error))
    return reply({"type": "done", "id": wanted.id})


@router.get("/tables/{id}/record")
async def record(request: Request, id: str, format: str = "json") -> Response:
    caller, table = await _at(request, id)
    text = await caller.hall.export(table, format)
    download = f'attachment; filename="{table.room.game}-{id[:6]}.{format}"'
    kind = "application/json" if format == "json" else "text/plain"
    return Response(text, 200, {"Content-Disposition": download, "Cache-Control": "no-store"}, kind)


@router.get("/tables/{id}/qr.svg")
async def qr(request: Request, id: str) -> Response:
    import segno

    caller, _ = await _at(request, id)
    drawn = segno.make_qr(caller.link(id), error="m").svg_inline(light="#fff", border=3, omitsize=True)
    return picture(request, drawn.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1))


@router.post("/tables/{id}/branch")
async def branch(request: Request, id: str) -> Response:
    wish = await message(request, _BRANCH)
    caller, table = await _at(request, id)
    return reply({"id": (await caller.hall.branch(table, caller.visitor, wish)).id})


@router.post("/tables/{id}/why")
async def why_not(request: Request, id: str) -> Response:
    asked = await message(request, _QUESTION)
    caller, table = await _at(request, id)
    return reply(caller.hall.counsel.why_not(table, caller.visitor, asked.seat, asked.choices))


@router.post("/tables/{id}/hint")
async def hint(request: Request, id: str) -> Response:
    asked = await message(request, _QUESTION)
    caller, table = await _at(request, id)
    return reply(await caller.hall.counsel.hint(table, caller.visitor, asked.seat))


@router.post("/tables/{id}/review")
async def review(request: Request, id: str) -> Response:
    asked = await message(request, _REVIEW)
    caller, table = await _at(request, id)
    return reply(caller.hall.counsel.review(table, caller.visitor, asked.seat))


@router.post("/tables/{id}/transfer")
async def transfer(request: Request, id: str) -> Response:
    caller, table = await _at(request, id)
    return reply({"url": f"{caller.link(id)}#claim={await caller.hall.transfer(table, caller.visitor)}"})


@router.post("/tables/{id}/claim")
async def claim(request: Request, id: str) -> Response:
    caller = caller_of(request)
    await caller.hall.claim(caller.visitor, id, (await message(request, _CLAIM)).secret)
    return reply({"id": id})


@router.get("/codes/{code}")
async def find_code(request: Request, code: str) -> Response:
    caller = caller_of(request)
    return reply({"id": await caller.hall.find_code(caller.visitor, code)})


@router.post("/records")
async def upload(request: Request, filename: str = "") -> Response:
    caller = caller_of(request)
    return reply(
        await caller.hall.upload(caller.visitor, await body(request, MAX_FILE_BYTES, "file"), filename)
    )


async def _at(request: Request, id: str) -> tuple[Caller, Table]:
    caller = caller_of(request)
    return caller, await caller.hall.table(caller.visitor, id)


def _look(request: Request) -> commands.Look:
    query = request.query_params
    look: Message = {"shape": query.get("shape") or "wide"}
    if look["shape"] not in ("wide", "tall"):
        raise Refused("invalid", f"A shape is wide or tall, not {quoted(look['shape'])}.")
    for name in ("seat", "at"):
        text = query.get(name, "")
        if text.isascii() and text.isdigit() and len(text) < 10:
            look[name] = int(text)
        elif text == "null":
            look[name] = None
        elif text:
            raise Refused("invalid", f"{name!r} is a whole number or null, not {quoted(text)}.")
    return commands.Look(**look)
