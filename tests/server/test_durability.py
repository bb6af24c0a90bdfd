"""No move is ever lost."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from threading import Semaphore

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.clients import BOT, ME, eventually, party
from tests.server.conftest import MORE_TOYS
from tests.servers import Server

KILLS = 50

# Importing is most of a start, so it is done once, and each server is a fork.
FORKING = """
import os, sys, psycopg, sqlalchemy.dialects.postgresql, sqlalchemy.dialects.sqlite, uvloop
import fabletop.server.run, uvicorn.protocols.http.auto, uvicorn.protocols.websockets.websockets_sansio_impl
from fabletop.cli.serve import serve
fabletop.catalogue()
for port in sys.stdin:
    if not os.fork():
        print(os.getpid(), flush=True)
        serve(port=int(port), database=sys.argv[1], no_browser=True, allow_host=["inn.test"])
    os.wait()
    print("dead", flush=True)
"""


class ForkedServer(Server):
    pid = None

    def start(self):
        if not self.process:
            command, pipe = [sys.executable, "-c", FORKING, self.database], subprocess.PIPE
            self.process = subprocess.Popen(command, env=self.env, stdin=pipe, stdout=pipe, text=True)
        print(0, file=self.process.stdin, flush=True)
        self.pid = int(self.process.stdout.readline())
        self.port = int(self.process.stdout.readline().rpartition(":")[2])
        return self

    def kill(self):
        if self.pid:
            os.kill(self.pid, signal.SIGKILL)
            assert self.process.stdout.readline() == "dead\n"
            self.pid = None

    def __exit__(self, *error):
        self.kill()
        self.process.communicate()
        self.discard()


class Counter:
    """Says 0, 1, 2… at its own table, and resends as the browser does."""

    def __init__(self, client):
        self.client, self.table = client, client.open("tally", ME, ME)
        self.acknowledged, self.pending = 0, None

    def play(self, moved):
        with suppress(ConnectionClosed):
            socket = self.client.socket(self.table)
            log = [entry["text"] for entry in socket.until("board")["log"]["entries"]]
            assert log == [f"Player {it % 2 + 1} said {it}." for it in range(len(log))]
            assert self.acknowledged <= len(log) <= self.acknowledged + bool(self.pending)
            while True:
                ((seat, token),) = socket.board["tokens"].items()
                number = self.acknowledged
                self.pending = self.pending or {"id": number, "seat": int(seat), "token": token}
                assert socket.do("move", move=f"say {number}", **self.pending)["type"] == "done"
                self.acknowledged, self.pending = number + 1, None
                assert socket.board["revision"] == self.acknowledged
                moved.release()


def test_fifty_kills_lose_and_repeat_no_acknowledged_move(database, visit):
    rng = Random(50)
    with ForkedServer(database, toys=MORE_TOYS) as server, ThreadPoolExecutor() as threads:
        counters = [Counter(visit(server)) for _ in range(3)]
        for _ in range(KILLS):
            signals = [Semaphore(0) for _ in counters]
            playing = [threads.submit(it.play, moved) for it, moved in zip(counters, signals, strict=True)]
            for moved, future in zip(signals, playing, strict=True):
                while not (moved.acquire(timeout=0.1) or future.done()):
                    pass
            time.sleep(rng.uniform(0, 0.02))
            server.kill()
            for future in playing:
                future.result()
            server.start()
        for counter in counters:
            assert counter.acknowledged >= KILLS
            assert len(counter.client.log(counter.table)) - counter.acknowledged in (0, 1)


def test_a_restart_keeps_receipts_tokens_chance_and_take_backs(database, launch, visit):
    server = launch(database)
    ann, bob = visit(server), visit(server)
    table, dealt = ann.open("tally", ME, ME), party(ann, [bob], "riddle")
    for word in ("dice", "oops"):
        ann.move(table, f"say {word}")
    ann.do(table, "offer", seat=1, kind="takeback")
    ann.do(table, "chat", id="hello", text="Hello")
    before = [ann.get(f"tables/{table}"), bob.get(f"tables/{dealt}"), ann.get("tables")]
    server.restart()
    ann.do(table, "chat", id="hello", text="Hello")
    assert [ann.get(f"tables/{table}"), bob.get(f"tables/{dealt}"), ann.get("tables")] == before


def test_bots_and_timers_go_on_after_a_restart_with_nobody_looking(database, launch, visit):
    server = launch(database, pace=3)
    ann = visit(server)
    ann.open("tally", BOT, BOT, options={"length": 30})
    ann.open("quickdraw", ME, ME, options={"seconds": 0.05, "rounds": 25})
    assert [it["status"] for it in ann.get("tables")["tables"]] == ["playing"] * 2
    server.env["FABLETOP_PACE"] = "0"
    server.restart()
    eventually(lambda: {it["status"] for it in ann.get("tables")["tables"]} == {"over"})
    assert sorted(it["moves"] for it in ann.get("tables")["tables"]) == [30, 50]


def test_a_locked_database_refuses_the_move(launch, visit):
    server = launch()
    ann = visit(server)
    table = ann.open("tally", ME, ME)
    socket = ann.socket(table)
    move = {"id": "one", "seat": 0, "token": socket.until("board")["tokens"]["0"], "move": "say one"}
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = socket.do("move", **move)
    assert (refused["code"], "locked" in refused["reason"], socket.board["revision"]) == (
        "unavailable",
        True,
        0,
    )
    assert socket.do("move", **move)["type"] == "done"
    assert ann.log(table) == ["Player 1 said one."]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_a_database_that_cannot_grow_refuses_the_move(launch, visit):
    server = launch()
    ann, process = visit(server), psutil.Process(server.process.pid)
    table = ann.open("tally", ME, ME)
    move = {"seat": 0, "token": ann.board(table)["tokens"]["0"], "move": "say one"}
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4_000, unlimited[1]))
    assert ann.attempt(table, "move", **move)["code"] == "unavailable"
    assert ann.log(table) == []
    process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    ann.do(table, "move", **move)
    server.restart()
    assert ann.log(table) == ["Player 1 said one."]
