import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from fabletop import press, registry
from fabletop.hall.refusal import Refused
from fabletop.hall.workers import WorkerFailed
from fabletop.server.printing import Printed, Printer
from tests.press.pages import Pages


def test_a_game_is_served_as_a_pdf_that_a_browser_can_keep(ann):
    answer = ann.request("GET", "games/lafsk/print.pdf?paper=letter")
    assert answer.headers["content-type"] == "application/pdf"
    assert Pages(answer.content).sizes == {(215.9, 279.4)}
    kept = {"If-None-Match": answer.headers["etag"]}
    assert ann.request("GET", "games/lafsk/print.pdf?paper=letter", kept).status_code == 304
    assert Pages(ann.request("GET", "games/lafsk/print.pdf", kept).content).sizes == {(210, 297)}


@pytest.mark.parametrize(
    ("path", "words"), [("lafsk/print.pdf?paper=a0", "a4 or letter"), ("nim9/print.pdf", "no game")]
)
def test_a_bad_request_is_told_why(ann, path, words):
    answer = ann.request("GET", f"games/{path}")
    assert 400 <= answer.status_code < 500
    assert words in answer.json()["error"]


def test_a_crowd_causes_one_print_and_a_failure_is_not_kept():
    calls, printer, made = [], Printer(), Printed(b"%PDF", "tag")

    async def run(*call):
        calls.append(call)
        await asyncio.sleep(0)
        if len(calls) == 1:
            raise WorkerFailed("out of ink")
        return made

    hall = SimpleNamespace(
        cabinet=SimpleNamespace(ready=lambda _: asyncio.sleep(0)), workers=SimpleNamespace(run=run)
    )

    async def crowd():
        asks = (printer.printed(hall, registry.find("lafsk"), press.PAPERS["a4"]) for _ in range(20))
        return await asyncio.gather(*asks, return_exceptions=True)

    async def day():
        assert {type(it) for it in await crowd()} == {Refused}
        assert await crowd() == await crowd() == [made] * 20

    with ThreadPoolExecutor(1) as thread:  # a browser test may have left a loop running in this one
        thread.submit(asyncio.run, day()).result()
    assert len(calls) == 2
