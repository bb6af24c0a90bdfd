import json
import shlex
import shutil
import sys

import psutil
import pytest

import fabletop
from fabletop.bots.entrants import Forfeit
from fabletop.bridges.engines import outside
from fabletop.cli import main

OURS = f"{shlex.quote(sys.executable)} -m fabletop engine"
MOCK = """
import sys, time
for line in sys.stdin:
    word = line.split()[0]
    if word in ("go", "genmove"):
        exec(sys.argv[1])
    else:
        print({"tei": "teiok", "uci": "uciok", "isready": "readyok"}.get(word, "=\\n"), flush=True)
"""


def mock(protocol, deed):
    return f"{protocol}:{shlex.join([sys.executable, '-uc', MOCK, deed])}"


def played_out(name, entrant, **options):
    state = fabletop.load(name, **options).start(1)
    bots = [outside.engine_named(entrant, state.game.entry).bot(0, effort=1), fabletop.bot("random", 1)]
    try:
        while state.to_act:
            state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
    finally:
        bots[0].close()
    return state.outcome


def test_our_own_tak_engine_takes_a_seat():
    assert played_out("tak", f"tei:{OURS} tei --seed 1", size=4, komi=2).winners == (0,)


def test_our_own_stones_engine_takes_a_seat_and_marks_the_dead():
    assert played_out("stones", f"gtp:{OURS} gtp --effort 8 --seed 1", dead_stones="agree").winners == (0,)


@pytest.mark.skipif(not shutil.which("stockfish"), reason="Stockfish is not on the PATH")
def test_stockfish_commands_unruly_pieces():
    assert played_out("wizard-chess", "uci:stockfish", temper="unruly").winners == (0,)


@pytest.mark.parametrize(
    ("protocol", "deed", "words"),
    [
        ("tei", "print('bestmove Ca1')", "played 'Ca1'"),
        ("tei", "print('bestmove')", "played ''"),
        ("tei", "sys.exit()", "died"),
        ("tei", "time.sleep(600)", "no answer"),
        ("tei", "while 1: print('info')", "no answer"),
        ("uci", "print('bestmove e2e5')", "played 'e2e5'"),
        ("gtp", "print('= Z99\\n')", "played 'Z99'"),
        ("gtp", "print('= resign\\n')", "resigned"),
        ("gtp", "print('? tired\\n')", "refused 'genmove b': 'tired'"),
    ],
)
def test_a_faulty_engine_forfeits_and_is_ended(protocol, deed, words, monkeypatch):
    state, before = fabletop.load(outside.PROTOCOLS[protocol].game).start(), psutil.Process().children()
    player = outside.engine_named(mock(protocol, deed)).bot(0, effort=1)
    player.start()
    if words == "no answer":
        monkeypatch.setattr(outside, "PATIENCE", 0.2)
    with pytest.raises(Forfeit, match=words):
        player.choose(state.view(0))
    assert set(psutil.Process().children()) <= set(before)


def test_a_forfeit_is_a_loss_in_a_playtest(capsys, tmp_path):
    (tmp_path / "mock.py").write_text(MOCK)
    bots = f"tei:{shlex.join([sys.executable, str(tmp_path / 'mock.py'), 'sys.exit()'])},random"
    assert main(["playtest", "tak", "--bots", bots, "--games", "2", "--workers", "1", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["endings"], found["bots"][0]["score"]) == ({"forfeit: the engine died": 2}, 0)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tei:", "no program"),
        ("tei:no-such-engine", "no program"),
        ("tei:'unclosed", "no program"),
        ("gtp:gnugo", "plays stones, not tak"),
        (f"tei:{shlex.quote(sys.executable)} -c pass", "does not speak TEI"),
    ],
)
def test_a_bad_engine_is_refused_before_any_game(name, words):
    with pytest.raises(fabletop.BadOption, match=words):
        outside.engine_named(name, fabletop.load("tak").entry)
