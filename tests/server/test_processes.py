"""Several servers on one database, and the workers behind each."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.server.clients import BOT, ME, eventually, party


@pytest.fixture
def pair(launch, postgres):
    """Started at once on an empty database, so they race to migrate it."""
    with ThreadPoolExecutor() as threads:
        return list(threads.map(launch, [postgres] * 2))


def test_any_process_serves_any_table(pair, visit):
    ann, bob = map(visit, pair)
    table = party(ann, [bob])
    here, there = ann.socket(table), bob.socket(table)
    for socket in (here, there):
        socket.until("room", lambda room: all(seat["present"] for seat in room["seats"]))
    ann.move(table, "say one")
    board = there.until("board", lambda board: board["revision"] == 1)
    there.do("move", seat=1, token=board["tokens"]["1"], move="say two")
    here.until("board", lambda board: board["revision"] == 2)

    twin = visit(pair[1], token=ann.token).socket(table)
    for round in range(10):
        token = ann.board(table)["tokens"]["0"]
        for index, socket in enumerate((here, twin)):
            socket.send(type="move", id=f"{round}/{index}", seat=0, token=token, move=f"say {index}")
        answers = [socket.answer()["type"] for socket in (here, twin)]
        assert sorted(answers) == ["done", "refused"]
        assert bob.log(table)[2 + 2 * round :] == [f"Player 1 said {answers.index('done')}."]
        bob.move(table)


def test_bots_and_timers_act_once_and_outlive_their_process(pair, visit):
    ann = visit(pair[0])
    twin = visit(pair[1], token=ann.token)
    timed = ann.open("quickdraw", ME, ME, options={"seconds": 0.05, "rounds": 20})
    watched = ann.open("tally", BOT, BOT, options={"length": 60})
    sockets = [twin.socket(table, seat=0) for table in (timed, watched)]
    assert [socket.until("board", lambda board: board["outcome"])["revision"] for socket in sockets] == [
        40,
        60,
    ]

    orphan = ann.open("tally", ME, {"kind": "bot"}, options={"length": 2})
    ann.move(orphan, "say slowly")
    pair[0].kill()
    assert eventually(lambda: twin.get("tables")["tables"][0]["verdict"]) == "Player 2 won: the last word."


def test_play_resumes_when_postgresql_comes_back(launch, postgres, cluster, visit):
    ann = visit(launch(postgres))
    table = ann.open("tally", ME, ME)
    socket = ann.socket(table)
    move = {"id": "one", "seat": 0, "token": socket.until("board")["tokens"]["0"], "move": "say one"}
    cluster.stop()
    try:
        assert socket.do("move", **move)["code"] == "unavailable"
        assert ann.request("GET", "/healthz").status_code == 503
    finally:
        cluster.start()
    assert socket.do("move", **move)["type"] == "done"
    assert (ann.get("/healthz")["ok"], ann.log(table)) == (True, ["Player 1 said one."])


def test_hung_bots_and_a_compile_hold_up_nobody_and_die_with_the_server(launch, visit, tmp_path):
    server = launch(env={"KILN": str(tmp_path / "fired")})
    ann = visit(server)
    assert ann.get("games")
    assert psutil.Process(server.process.pid).children() == []
    eventually(lambda: ann.post("games/kiln/prepare")["progress"])
    stuck = ann.open("tally")
    ann.move(stuck, "say hang")
    table = ann.open("tally")
    ann.move(table)
    eventually(lambda: len(ann.log(table)) == 2)
    assert not ann.post("games/kiln/prepare")["ready"]
    assert str(server.process.pid) not in (tmp_path / "fired.pids").read_text().split()
    (tmp_path / "fired").touch()
    eventually(lambda: ann.post("games/kiln/prepare") == {"ready": True, "progress": 1})

    workers = psutil.Process(server.process.pid).children()
    assert len(workers) >= 2
    server.kill()
    eventually(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
