"""The Lab's route: a playtest that lasts as long as its answer is read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from fabletop import registry
from fabletop.hall import commands, limits, log
from fabletop.hall.refusal import Refused
from fabletop.server.bench import Bench
from fabletop.server.door import caller_of
from fabletop.server.experiments import Experiment, Wish, experiment
from fabletop.server.replies import FAILED, body

router = APIRouter(prefix="/api/v1")

GRACE_SECONDS = 30.0
"""Past the time limit, for a reader to take the last report. One who never reads loses the place then."""

_WISH = TypeAdapter(Wish)
_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}  # or nginx holds the reports back


@router.post("/playtests")
async def playtest(request: Request) -> Response:
    caller = caller_of(request)
    caller.hall.rates.playtests.spend(caller.visitor.address)
    wish = commands.parse(_WISH, await body(request, limits.PLAYTEST_BYTES, "playtest"))
    entry = registry.find(wish.game)
    await caller.hall.cabinet.imported(entry)
    planned = await asyncio.to_thread(experiment, entry, wish)
    return _Reports(request.app.state.bench, caller.visitor.id, planned)


class _Reports(Response):
    """It takes its place on the bench only as it is sent, so that no place can be left taken."""

    def __init__(self, bench: Bench, visitor: str, planned: Experiment) -> None:
        super().__init__()
        self._bench, self._visitor, self._planned = bench, visitor, planned

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._bench.playtest(self._visitor, self._planned.plan) as reports:
            stream = StreamingResponse(self._events(reports), 200, _HEADERS, "text/event-stream")
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.PLAYTEST_SECONDS + GRACE_SECONDS):
                    await stream(scope, receive, send)

    async def _events(self, reports: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        plan, command = self._planned
        begun = {"type": "begun", "total": plan.total, "seconds": limits.PLAYTEST_SECONDS, "command": command}
        yield _event(to_json(begun))
        try:
            async for report in reports:
                yield _event(report)
        except Refused as error:
            yield _event(to_json({"type": "refused", "code": error.code, "reason": str(error)}))
        except Exception as error:
            log.failure("playtest_failed", error, game=plan.arms[0].game.name)
            yield _event(to_json({"type": "refused", "code": "failed", "reason": FAILED}))


def _event(json: bytes) -> bytes:
    return b"data: " + json + b"\n\n"
