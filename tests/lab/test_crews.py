"""Real worker processes, and a real Dask scheduler on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack

import psutil
import pytest

from tests.lab import house
from tests.lab.conftest import until

PLAYTEST = [sys.executable, "-m", "fabletop", "playtest"]


@pytest.fixture
def start(tmp_path):
    """Starts processes that wait at the gate of `house.Gated`, and ends them afterwards."""
    with ExitStack() as stack:

        def start(*command, **how):
            gate = {**os.environ, "LAB_GATE": str(tmp_path), "TMPDIR": str(tmp_path)}
            process = stack.enter_context(subprocess.Popen(command, env=gate, text=True, **how))
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def gated(tmp_path):
    """A run whose rules are in a loose file, which no worker can import."""
    (tmp_path / "desk").mkdir()
    file = shutil.copy(house.__file__, tmp_path / "desk" / f"loose_{tmp_path.name}.py")
    return f"lafsk -o rules={file}:Gated --games 300"


def waiting_worker(gate):
    return psutil.Process(int(until(lambda: list(gate.glob("*.waits")))[0].stem))


@pytest.mark.parametrize(
    "line",
    ["corners --bots medium,easy --games 8 --effort 2", "tak -o size=4 --vs komi=2 --games 8 --effort 2"],
)
def test_any_number_of_workers_gives_the_same_json(figures, line):
    assert figures(line, "--workers", 1) == figures(line, "--workers", 2)


def test_a_run_leaves_no_thread_to_be_cut_off_at_exit(figures):
    before = set(threading.enumerate())
    figures("lafsk --games 20 --workers 1")
    assert set(threading.enumerate()) <= before


def test_a_game_that_kills_its_process_is_named_and_the_rest_are_played(command, figures):
    endings = figures("lafsk --games 20 --workers 1")["endings"]
    short = {reason: count for reason, count in endings.items() if int(reason.split()[-1]) < 10}
    status, out, _ = command(f"lafsk -o rules={house.__name__}:DiesAtTheTenthPull --games 20 --json")
    found = json.loads(out)
    assert (status, found["endings"], found["crashed"]) == (3, short, 20 - sum(short.values()))
    assert "died" in found["crashes"][0]["error"]


def test_ctrl_c_reports_what_is_done_and_the_run_goes_on(start, gated, figures, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    run = start(*PLAYTEST, *gated.split(), "--json", "--workers", "1", **pipes)
    worker = waiting_worker(tmp_path)
    until(lambda: next(tmp_path.glob("*.jsonl")).read_text().count("\n") > 1)
    os.killpg(run.pid, signal.SIGINT)
    out, err = run.communicate()
    found = json.loads(out)
    assert (run.returncode, found["complete"], len(err.splitlines())) == (130, False, 1)
    assert 0 < found["games"] < 300
    assert not worker.is_running()
    assert figures(gated, *err.split()[-2:]) == figures(gated)


def test_a_cluster_gives_the_same_json_though_a_worker_is_killed(start, gated, figures, tmp_path):
    dask = [sys.executable, "-m", "dask"]
    notice = tmp_path / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    start(*dask, "scheduler", "--port", "0", "--scheduler-file", notice, *local)
    address = json.loads(until(lambda: notice.exists() and notice.read_text()))["address"]
    workers = [start(*dask, "worker", address, "--no-nanny", "--nthreads", "1", *local) for _ in range(2)]
    run = start(*PLAYTEST, *gated.split(), "--json", "--cluster", address, stdout=subprocess.PIPE)
    victim = waiting_worker(tmp_path)
    assert victim.pid in [it.pid for it in workers]
    victim.kill()
    (tmp_path / "open").touch()
    assert json.loads(run.communicate()[0]) == figures(gated)


def test_a_bad_crew_is_refused(command, monkeypatch):
    monkeypatch.setattr("fabletop.lab.crews.CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        for flags, words in [
            (["--cluster", f"tcp://{address}"], "No Dask scheduler answers"),
            (["--cluster", f"pigeon://{address}"], "pigeon"),
            (["--cluster", ""], "empty"),
            (["--cluster", address, "--workers", 2], "not both"),
            (["--workers", 0], "from 1"),
        ]:
            status, out, err = command("lafsk", *flags)
            assert (status, out, len(err.splitlines()), words in err) == (1, "", 1, True), err
