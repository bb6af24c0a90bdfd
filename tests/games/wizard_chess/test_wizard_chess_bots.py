import subprocess
import sys
from time import monotonic

import chess
import psutil
import pytest

import fabletop
from fabletop.games.wizard_chess import stockfish

GAME = fabletop.load("wizard-chess")
MATE_IN_ONE = "7k/8/6K1/8/8/8/8/R7 w - - 0 1"
FAKE = """#!{python}
import os, sys, time
for line in sys.stdin:
    print(os.getpid(), line, end="", file=open(sys.argv[0] + ".log", "a"), flush=True)
    if line == "uci\\n":
        print("option name Skill Level type spin default 20 min 0 max 20\\nuciok", flush=True)
    elif line == "isready\\n":
        print("readyok", flush=True)
    elif line.startswith("go"):
        {go}
"""
ANSWERS = 'print("bestmove a1a2", flush=True)'


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a fake engine alone on the PATH. Gives a function that reads its log."""

    def installed(go, text=FAKE):
        (tmp_path / "stockfish").write_text(text.format(python=sys.executable, go=go))
        (tmp_path / "stockfish").chmod(0o755)
        (tmp_path / "stockfish.log").touch()
        return (tmp_path / "stockfish.log").read_text

    if sys.platform == "win32":
        pytest.skip("the fake engine is a script")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(stockfish, "PATIENCE", 120)
    yield installed
    if engine := stockfish.installed():
        engine.close()


def choice(level="strong", position=MATE_IN_ONE, **budget):
    state = GAME.start(0, position)
    return fabletop.bot(level, 1, **budget).choose(state.view(state.to_act[0]))


@pytest.mark.parametrize("seed", range(6))
def test_strong_checkmates_random(seed):
    state, strong = GAME.start(seed), seed % 2
    bots = [fabletop.bot("strong" if seat == strong else "random", seed, effort=20) for seat in range(2)]
    while state.to_act:
        state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
    assert (state.outcome.winners, state.outcome.reason) == ((strong,), "checkmate")


def test_our_search_sees_mates_forks_and_stalemates():
    assert {choice(level, effort=1) for level in ("easy", "medium", "strong")} == {"a1a8"}
    assert choice(position="r3k3/8/8/3N4/8/8/7P/7K w - - 0 1", effort=100) == "d5c7"
    assert choice(position="kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", effort=400) == "a1a6"
    assert choice(position="7k/5K2/6n1/8/8/8/8/1B4N1 w - - 0 1", effort=1) != "b1g6"


def test_a_bot_insists_unless_it_is_a_beginner():
    view = fabletop.load("wizard-chess", trust=0).start(0).play("e4").play("Nf6").play("Qh5").view(0)
    assert [fabletop.bot(it, 1, effort=1).choose(view) == "d1h5" for it in ("easy", "strong")] == [
        False,
        True,
    ]


def test_stockfish_on_the_path_is_asked_and_started_once(install):
    log = install(ANSWERS)
    assert [choice(level, seconds=200) for level in ("strong", "medium", "easy")] == ["a1a2", "a1a2", "a1a8"]
    assert (log().count(" uci\n"), log().count(f"position fen {MATE_IN_ONE}")) == (1, 2)
    assert "Skill Level value 3" in log()


def test_strong_varies_its_openings_and_only_those(install):
    view, log = GAME.start(0).view(0), install('print("bestmove a2a3", flush=True)')
    assert len({fabletop.bot("strong", seed, effort=10).choose(view) for seed in range(20)}) >= 4
    choice(position=chess.STARTING_FEN, seconds=200)
    choice(position=chess.STARTING_FEN.replace("0 1", "0 9"), seconds=200)
    assert [line.split()[-1] for line in log().splitlines() if "Skill Level" in line] == ["15", "20"]


def test_a_bot_with_an_effort_never_asks(install):
    log = install(ANSWERS)
    assert (choice(effort=10), log()) == ("a1a8", "")


def test_without_an_engine_the_search_is_ours(install):
    assert choice(seconds=200) == "a1a8"


@pytest.mark.parametrize(
    ("go", "text"),
    [
        ("os._exit(1)", FAKE),
        ('print("bestmove h1h2", flush=True)', FAKE),
        ('print("bestmove (none)", flush=True)', FAKE),
        ("", "not a program"),
    ],
    ids=["dies", "illegal", "no move", "cannot start"],
)
def test_an_engine_that_fails_gives_way_to_our_search(install, go, text):
    install(go, text)
    assert [choice(seconds=200), choice(seconds=200)] == ["a1a8"] * 2


def test_an_engine_that_hangs_is_not_waited_for_and_is_then_killed(install):
    log, board = install(f'time.sleep(500) if "a1a8" in line else {ANSWERS}'), chess.Board(MATE_IN_ONE)
    engine, quiet = stockfish.installed(), chess.Move.from_uci("a1a2")
    assert engine.ask(board, [quiet], 20, monotonic() + 200) == quiet
    process = psutil.Process(int(log().split()[0]))
    engine._process.timeout = 0.3
    assert engine.ask(board, list(board.legal_moves), 20, monotonic() + 0.05) is None
    assert choice(seconds=200) == "a1a8"
    assert psutil.wait_procs([process], 120)[1] == []


def test_python_exits_with_an_engine_running(install):
    install(ANSWERS)
    view = f"fabletop.load('wizard-chess').start(0, {MATE_IN_ONE!r}).view(0)"
    code = f"import fabletop; print(fabletop.bot('strong', seconds=200).choose({view}))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr, done.returncode) == ("a1a2\n", "", 0)
