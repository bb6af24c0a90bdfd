"""How soon a warm Fabletop answers, beside a bare Python in the same run: python benchmarks/start.py"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from statistics import median
from time import perf_counter

import httpx
import psutil

RUNS = 7
FABLETOP = [sys.executable, "-m", "fabletop"]


def finish(*command: str) -> tuple[float, float]:
    began = perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - began, 0


def shelf(folder: str) -> tuple[float, float]:
    """Until the page and its list of games have been served; and the memory of every process by then."""
    command = [*FABLETOP, "serve", "--no-browser", "--port", "0", "--database", f"{folder}/games.db"]
    began = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url = re.search(r"http://\S+:\d+", server.stdout.readline() if server.stdout else "")
            assert url, "the server did not start"
            with httpx.Client(base_url=url[0], trust_env=False, verify=False) as client:
                for path in ("/", "/api/v1/games", "/api/v1/tables"):
                    client.get(path).raise_for_status()
            seconds, process = perf_counter() - began, psutil.Process(server.pid)
            return seconds, sum(it.memory_info().rss for it in [process, *process.children(True)]) / 1e6
        finally:
            server.kill()


def typical(run: Callable[[], tuple[float, float]]) -> tuple[float, float]:
    seconds, memory = zip(*(run() for _ in range(RUNS)), strict=True)
    return median(seconds), median(memory)


if __name__ == "__main__":
    bare, _ = typical(lambda: finish(sys.executable, "-c", "import asyncio"))
    listing, _ = typical(lambda: finish(*FABLETOP, "list"))
    with tempfile.TemporaryDirectory() as scratch:
        seconds, memory = typical(lambda: shelf(scratch))
    print(f"Python importing asyncio  {bare:.2f} s")
    print(f"fabletop list             {listing:.2f} s, {listing / bare:.1f} times that")
    print(f"the shelf                 {seconds:.2f} s, {seconds / bare:.1f} times that, in {memory:.0f} MB")
