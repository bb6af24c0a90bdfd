"""One server process under load, on loopback, beside boardgame.io under the same load.

    python benchmarks/load.py [--tables 200] [--seconds 30] [--game tak] [--boardgame-io FOLDER|install]

Each table has two connected seats and one move a second. Latency runs from sending a move until both
seats have their new boards. CPU is the server's own, in the measured seconds alone. Afterwards the server
is killed, and every acknowledged move is counted in its database.
"""

import argparse
import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any, NamedTuple

import httpx
import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from fabletop.hall.room import Room
from fabletop.hall.store import Store, Write
from fabletop.hall.visitors import digest, new_token

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.servers import Server

TOYS = ("tests.server.toys.tally",)
BOARDGAME_IO = "boardgame.io@0.50.2"
DRIVER = Path(__file__).with_name("load_boardgame.cjs")


class Figures(NamedTuple):
    latencies: list[float]
    cpu: float
    memory: int

    @property
    def cpu_a_move(self) -> float:
        return self.cpu / len(self.latencies)

    def __str__(self) -> str:
        p99 = quantiles(self.latencies, n=100, method="inclusive")[-1]
        return (
            f"{len(self.latencies)} moves; median {median(self.latencies) * 1e3:.1f} ms, "
            f"p99 {p99 * 1e3:.1f} ms; {self.cpu_a_move * 1e3:.2f} ms of CPU a move; "
            f"{self.memory / 1e6:.0f} MB"
        )


class Table:
    """Two sockets, one looking from each seat."""

    def __init__(self, server: Server, http: httpx.AsyncClient, game: str, seed: int = 0) -> None:
        self._server, self._http, self._game, self._rng = server, http, game, Random(seed)
        self._headers = {"Authorization": f"Bearer {new_token()}"}
        self._sockets: list[ClientConnection] = []
        self._boards: list[dict[str, Any]] = []
        self.moves = 0

    async def open(self) -> None:
        await self.close()
        plan = {"game": self._game, "seats": [{"kind": "me"}] * 2}
        made = await self._http.post(f"{self._server.url}/api/v1/tables", json=plan, headers=self._headers)
        url = (
            f"ws://127.0.0.1:{self._server.port}/api/v1/tables/{made.raise_for_status().json()['id']}/socket"
        )
        self._sockets = [await connect(url, additional_headers=self._headers, proxy=None) for _ in range(2)]
        for seat, socket in enumerate(self._sockets):
            await socket.send(json.dumps({"type": "look", "seat": seat}))
        self._boards = [await _next(socket, "board") for socket in self._sockets]

    async def move(self) -> float:
        if self._boards[0]["outcome"]:
            await self.open()
        seat = self._boards[0]["to_act"][0]
        board = self._boards[seat]
        move = self._rng.choice(board["scene"]["paths"])[0]
        command = {
            "type": "move",
            "id": self.moves,
            "seat": seat,
            "token": board["tokens"][str(seat)],
            "move": move,
        }
        sent = time.perf_counter()
        await self._sockets[seat].send(json.dumps(command))
        self._boards = [await _next(socket, "board") for socket in self._sockets]
        latency = time.perf_counter() - sent
        await _next(self._sockets[seat], "done")
        self.moves += 1
        return latency

    async def close(self) -> None:
        for socket in self._sockets:
            await socket.close()


async def _next(socket: ClientConnection, kind: str) -> dict[str, Any]:
    while (message := from_json(await socket.recv(decode=False)))["type"] != kind:
        if message["type"] == "refused":
            raise SystemExit(f"The server refused: {message['reason']}")
    return dict(message)


def _cpu(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


async def fabletop(folder: Path, http: httpx.AsyncClient, game: str, count: int, seconds: int) -> Figures:
    with ExitStack() as stack:
        server = _start(stack, folder / "load.db")
        tables = [Table(server, http, game, seed) for seed in range(count)]
        for table in tables:
            await table.open()
        process, latencies = psutil.Process(server.process.pid), list[float]()
        start, cpu = time.monotonic(), _cpu(process)

        async def play(table: Table, offset: float) -> None:
            for second in range(seconds):
                await asyncio.sleep(start + second + offset - time.monotonic())
                latencies.append(await table.move())

        await asyncio.gather(*(play(table, index / count) for index, table in enumerate(tables)))
        took, cpu = time.monotonic() - start, _cpu(process) - cpu
        figures = Figures(latencies, cpu, process.memory_info().rss)
        workers = sum(child.memory_info().rss for child in process.children())
    with closing(sqlite3.connect(folder / "load.db")) as database:
        (kept,) = database.execute(
            "SELECT count(*) FROM journal WHERE entry ->> 'move' IS NOT NULL"
        ).fetchone()
    print(f"Fabletop, {game}: {figures}, and {workers / 1e6:.0f} MB in workers")
    print(f"  {len(latencies) / took:.0f} moves a second; after SIGKILL the database has {kept} of them")
    if kept != len(latencies):
        raise SystemExit("Acknowledged moves were lost or repeated.")
    return figures


def boardgame_io(folder: Path, count: int, seconds: int) -> Figures:
    env = {**os.environ, "NODE_PATH": str(folder.absolute() / "node_modules"), "NODE_ENV": "production"}
    with ExitStack() as stack:

        def node(*arguments: object) -> subprocess.Popen[str]:
            command, pipe = ["node", str(DRIVER), *map(str, arguments)], subprocess.PIPE
            child = stack.enter_context(
                subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True)
            )
            stack.callback(child.kill)
            return child

        server = node("server")
        port = next(line for line in server.stdout or () if line.startswith("port ")).split()[1]
        players, process = node("play", port, count, seconds), psutil.Process(server.pid)
        assert players.stdout and players.stdout.readline() == "ready\n"
        cpu = _cpu(process)
        print("go", file=players.stdin, flush=True)
        latencies = json.loads(players.stdout.readline())
        return Figures(latencies, _cpu(process) - cpu, process.memory_info().rss)


async def stored_games(folder: Path, http: httpx.AsyncClient, few: int) -> None:
    """Two servers take turns, so that both meet the same noise. One visitor holds all the stored games."""
    token = new_token()
    with ExitStack() as stack:
        servers = [
            _start(stack, await _filled(folder / f"{it}.db", it, digest(token))) for it in (few, 10 * few)
        ]
        tables = [Table(server, http, "tally") for server in servers]
        moves, lists = ([], []), ([], [])
        for table in tables:
            await table.open()
        for _ in range(200):
            for index, server in enumerate(servers):
                moves[index].append(await tables[index].move())
                asked = time.perf_counter()
                listed = await http.get(
                    f"{server.url}/api/v1/tables", headers={"Authorization": f"Bearer {token}"}
                )
                lists[index].append(time.perf_counter() - asked)
                assert listed.json()["next"]
    print(f"{10 * few} stored games against {few}: a move {_ratio(moves)}, the list {_ratio(lists)}")


async def late_moves(folder: Path, http: httpx.AsyncClient, games: int) -> None:
    """In a toy whose every move is the same work, so that any growth is the server's."""
    with ExitStack() as stack:
        server, latencies = _start(stack, folder / "late.db"), ([], [])
        for _ in range(games):
            young, old = tables = [Table(server, http, "tally") for _ in range(2)]
            for table, played in ((old, 497), (young, 2)):
                await table.open()
                for _ in range(played):
                    await table.move()
            for _ in range(5):
                for index, table in enumerate(tables):
                    latencies[index].append(await table.move())
    print(f"The 500th move against the 5th (each with its four neighbours): {_ratio(latencies)}")


async def _filled(file: Path, games: int, visitor: str) -> Path:
    with closing(Store(str(file))) as store:
        writes = []
        for _ in range(games):
            room = Room(game="tally", options={}, roles=[], seats=[], status="over", host=visitor)
            writes.append(Write(room.id, 1, room.model_dump_json(), joined=room.members))
            writes += [Write(room.id, it, entry={"move": "say this"}, seen=False) for it in range(2, 12)]
        await store.commit(*writes)
    return file


def _start(stack: ExitStack, database: Path) -> Server:
    server = Server(database, toys=TOYS)
    stack.callback(server.discard)
    stack.callback(server.kill)
    return server.start()


def _ratio(pair: tuple[list[float], list[float]]) -> str:
    before, after = map(median, pair)
    return f"×{after / before:.2f} ({after * 1e3:.2f} ms against {before * 1e3:.2f})"


async def main(asked: argparse.Namespace, folder: Path) -> None:
    async with httpx.AsyncClient(trust_env=False, timeout=900) as http:
        games = asked.game or ["tak", "tally"]
        ours = {
            game: await fabletop(folder / game, http, game, asked.tables, asked.seconds) for game in games
        }
        if asked.boardgame_io:
            where = folder if asked.boardgame_io == "install" else Path(asked.boardgame_io)
            if asked.boardgame_io == "install":
                install = [
                    "npm",
                    "install",
                    "--silent",
                    "--ignore-scripts",
                    "--prefix",
                    str(where),
                    BOARDGAME_IO,
                ]
                subprocess.run(install, check=True)
            theirs = boardgame_io(where, asked.tables, asked.seconds)
            print(f"boardgame.io, in memory, with no rules or scenes: {theirs}")
            for game, figures in ours.items():
                print(f"  CPU a move, {game} against it: ×{figures.cpu_a_move / theirs.cpu_a_move:.1f}")
        if asked.stored:
            await stored_games(folder, http, asked.stored)
        if asked.long_games:
            await late_moves(folder, http, asked.long_games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=200, choices=range(1, 501), metavar="1..500")
    parser.add_argument("--seconds", type=int, default=30, choices=range(2, 301), metavar="2..300")
    parser.add_argument(
        "--game", action="append", help="an open game for two (default: tak, and the toy tally)"
    )
    parser.add_argument("--boardgame-io", help="a folder whose node_modules has it, or 'install'")
    parser.add_argument(
        "--stored", type=int, default=2_000, help="the smaller count of stored games; 0 skips"
    )
    parser.add_argument("--long-games", type=int, default=10, help="games of 500 moves; 0 skips")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(main(arguments, Path(scratch)))
