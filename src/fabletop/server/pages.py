"""The browser client's files."""

import mimetypes
import os
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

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


class _Files(StaticFiles):
    """The page asks for its files under a hash of them all, so a browser may keep those without asking again.

    Under no hash, or one that is out of date, a file is served all the same and is not to be kept.
    """

    edition = ""

    async def page(self, request: Request) -> Response:
        files = sorted(it for it in WEB.rglob("*") if it.suffix in _TYPES and it.is_file())
        self.edition = _edition(tuple((it, it.stat().st_mtime_ns) for it in files))
        markup = (WEB / "index.html").read_text("utf-8").replace('"/static/', f'"/static/{self.edition}/')
        return HTMLResponse(markup, headers={"Cache-Control": "private, no-cache"})

    async def get_response(self, path: str, scope: Scope) -> Response:
        first, _, rest = path.partition(os.sep)
        response = await super().get_response(rest if first.startswith("@") else path, scope)
        lasting = first == self.edition
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable" if lasting else "no-cache"
        return response


@lru_cache(1)
def _edition(files: tuple[tuple[Path, int], ...]) -> str:
    """The times are there only so that an edited file is read again."""
    return "@" + sha256(b"".join(file.read_bytes() for file, _ in files)).hexdigest()[:12]


def add_pages(app: FastAPI) -> None:
    for extension, kind in _TYPES.items():
        mimetypes.add_type(kind, extension)
    files = _Files(directory=WEB, check_dir=False)
    for path in PAGES:
        app.add_route(path, files.page)
    app.mount("/static", files)
