"""The browser client's files."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles

WEB = Path(__file__).parents[1] / "web"
PAGES = (
    "/",
    "/t/{id}",
    "/t/{id}/tv",
    "/rules/{game}",
    "/join",
    "/j/{code}",
    "/lab",
    "/lab/{game}",
    "/learn/{game}",
    "/puzzles/{game}",
    "/puzzles/{game}/{number}",
)

# Windows takes these from its registry, where .js is often text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


class _Revalidated(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response


async def _page(request: Request) -> Response:
    return FileResponse(WEB / "index.html", headers={"Cache-Control": "private, no-cache"})


def add_pages(app: FastAPI) -> None:
    for extension, kind in _TYPES.items():
        mimetypes.add_type(kind, extension)
    for path in PAGES:
        app.add_route(path, _page)
    app.mount("/static", _Revalidated(directory=WEB, check_dir=False))
