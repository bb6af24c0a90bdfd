"""A table's WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import from_json, to_json

from fabletop.core import FabletopError
from fabletop.hall import commands, limits, log
from fabletop.hall.hall import Hall
from fabletop.hall.refusal import Refused, code_of
from fabletop.hall.reports import Message
from fabletop.hall.watcher import Watcher
from fabletop.server.door import caller_of
from fabletop.server.replies import FAILED, STATUS, parse

router = APIRouter(prefix="/api/v1")

_GONE = (WebSocketDisconnect, OSError, RuntimeError)


class Outbox:
    """Messages on their way, so that the table never waits for a slow reader. One too slow is dropped."""

    def __init__(self) -> None:
        self._waiting = deque[bytes]()
        self._bytes = 0
        self._filled = asyncio.Event()
        self.overflowed = asyncio.get_running_loop().create_future()

    def put(self, message: Message) -> None:
        if self._bytes <= limits.BACKLOG_BYTES:
            self._waiting.append(to_json(message))
            self._bytes += len(self._waiting[-1])
            self._filled.set()
        elif not self.overflowed.done():
            self.overflowed.set_result(None)

    async def deliver(self, socket: WebSocket) -> None:
        with suppress(*_GONE):
            while await self._filled.wait():
                self._filled.clear()
                while self._waiting:
                    data = self._waiting.popleft()
                    await socket.send_text(data.decode())
                    self._bytes -= len(data)


@router.websocket("/tables/{id}/socket")
async def table_socket(socket: WebSocket, id: str) -> None:
    caller, outbox = caller_of(socket), Outbox()
    hall = caller.hall
    await socket.accept()
    try:
        hall.rates.messages.spend(caller.visitor.id)
        watcher = Watcher(
            await hall.table(caller.visitor, id), caller.visitor, outbox.put, lambda: caller.link(id)
        )
        hall.join(watcher)
    except Exception as error:
        refused = _refused(None, error)
        with suppress(*_GONE):
            await socket.send_text(to_json(refused).decode())
            await socket.close(4000 + STATUS[refused["code"]])
        return
    tasks = [asyncio.create_task(outbox.deliver(socket)), asyncio.create_task(_serve(socket, hall, watcher))]
    try:
        await asyncio.wait([*tasks, outbox.overflowed], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        hall.leave(watcher)
    if outbox.overflowed.done():
        log.event("slow_reader_dropped", table=id)


async def _serve(socket: WebSocket, hall: Hall, watcher: Watcher) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive":
        text = frame.get("text") or frame.get("bytes") or ""
        try:
            hall.rates.messages.spend(watcher.visitor.id)
            await _answer(hall, watcher, text)
        except Exception as error:
            watcher.send(_refused(_id_in(text), error))
        # Frames that have already arrived are read without yielding; the other tables must get their turn.
        await asyncio.sleep(0)


async def _answer(hall: Hall, watcher: Watcher, text: str | bytes) -> None:
    message = parse(commands.MESSAGES, text)
    if isinstance(message, commands.Look):
        watcher.look(message)
    elif isinstance(message, commands.Ping):
        watcher.send(watcher.beat())
    else:
        await hall.command(watcher.table, watcher.visitor, message)
        watcher.send({"type": "done", "id": message.id})


def _refused(id: Any, error: Exception) -> Message:
    if not isinstance(error, FabletopError):
        log.failure("message_failed", error)
        error = Refused("failed", FAILED)
    return {"type": "refused", "id": id, "code": code_of(error), "reason": str(error)}


def _id_in(text: str | bytes) -> str | int | None:
    with suppress(ValueError, TypeError, KeyError):
        id = from_json(text)["id"]
        if isinstance(id, str | int):
            return id
    return None
