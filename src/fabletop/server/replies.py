"""Requests' bodies in; JSON, pictures and refusals out."""

from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from fabletop.core import FabletopError
from fabletop.hall import commands, limits
from fabletop.hall.refusal import Code, Refused, code_of

T = TypeVar("T")

FAILED = "Something failed in the server, and its log says where. No move is lost."
STATUS: dict[Code, int] = {
    "invalid": 400,
    "forbidden": 403,
    "missing": 404,
    "conflict": 409,
    "declined": 409,
    "stale": 409,
    "too_large": 413,
    "illegal": 422,
    "too_many": 429,
    "failed": 503,
    "unavailable": 503,
}
_PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"


def reply(data: Any, status: int = 200) -> Response:
    return Response(to_json(data), status, {"Cache-Control": "no-store"}, "application/json")


def refusal(error: FabletopError, **more: Any) -> Response:
    code = code_of(error)
    return reply({"error": str(error), "code": code, **more}, STATUS[code])


def picture(request: Request, svg: str) -> Response:
    tag = f'W/"{sha256(svg.encode()).hexdigest()[:20]}"'
    headers = {"Content-Security-Policy": _PICTURE_POLICY, "Cache-Control": "no-cache", "ETag": tag}
    if request.headers.get("if-none-match") == tag:
        return Response(None, 304, headers)
    return Response(svg, 200, headers, "image/svg+xml")


async def body(request: Request, most: int, what: str) -> bytes:
    """Refused as soon as it is known to be too large."""
    too_large = _too_large(what, most)
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise too_large
    return bytes(data)


async def message(request: Request, shape: TypeAdapter[T]) -> T:
    return parse(shape, await body(request, limits.OPTIONS_BYTES, "message"))


def parse(shape: TypeAdapter[T], text: str | bytes) -> T:
    """A message of this shape. Only options, which may hold a player's file, let it be a long one."""
    if len(text) > limits.OPTIONS_BYTES:
        raise _too_large("message", limits.OPTIONS_BYTES)
    if len(text) > limits.MESSAGE_BYTES:
        with suppress(Refused):
            long = commands.parse(shape, text)
            if getattr(long, "options", None):
                return long
        raise _too_large("message", limits.MESSAGE_BYTES)
    return commands.parse(shape, text)


def _too_large(what: str, most: int) -> Refused:
    size = f"{most // 1_000_000} MB" if most >= 1_000_000 else f"{most // 1_000} kB"
    return Refused("too_large", f"The {what} is too large: the limit is {size}.")
