"""The routes, put together."""

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from fabletop.hall.hall import Hall
from fabletop.hall.refusal import Refused
from fabletop.hall.visitors import new_token
from fabletop.server import games, lessons, playtests, printing, puzzles, sockets, tables
from fabletop.server.bench import Bench
from fabletop.server.door import Caller, Door, caller_of
from fabletop.server.network import Network
from fabletop.server.pages import add_pages
from fabletop.server.replies import refusal, reply

router = APIRouter(prefix="/api/v1")


@router.post("/visitors")
async def new_visitor() -> Response:
    return reply({"token": new_token()})


@router.get("/network")
async def network_state(request: Request) -> Response:
    caller = caller_of(request)
    return reply({"open": caller.network.is_open(caller.origin), "can_open": caller.visitor.owner})


@router.post("/network")
async def open_network(request: Request) -> Response:
    caller = caller_of(request)
    if not caller.network.is_open(caller.origin):
        await _owner(caller).network.open(caller.hall.store)
        _renew_links(caller.hall)
    return await network_state(request)


@router.delete("/network")
async def close_network(request: Request) -> Response:
    caller = _owner(caller_of(request))
    await caller.hall.store.remember("network", "closed")
    await caller.network.close()
    _renew_links(caller.hall)
    return await network_state(request)


def make_app(hall: Hall, network: Network) -> FastAPI:
    async def health(request: Request) -> Response:
        await hall.store.setting("network")
        return reply({"ok": True, "protocol": 1, "tables": len(hall.tables.open)})

    app = FastAPI(openapi_url=None)
    app.state.bench = Bench()
    app.state.proofs = puzzles.Proofs(hall.workers)
    app.state.printer = printing.Printer()
    for routes in (
        tables.router,
        sockets.router,
        games.router,
        lessons.router,
        puzzles.router,
        playtests.router,
        printing.router,
        router,
    ):
        app.include_router(routes)
    app.add_route("/healthz", health)
    add_pages(app)
    app.add_exception_handler(HTTPException, _unrouted)
    app.add_exception_handler(RequestValidationError, _unrouted)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Door, hall, network)
    return app


async def _unrouted(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 405:
        return reply({"error": f"This address does not take {request.method}.", "code": "invalid"}, 405)
    return refusal(Refused("missing", "There is nothing at this address."))


def _owner(caller: Caller) -> Caller:
    if not caller.visitor.owner:
        raise Refused("forbidden", "Only someone at the server's own computer can do that.")
    return caller


def _renew_links(hall: Hall) -> None:
    for table in hall.tables.open.values():
        hall.tables.show(table)
