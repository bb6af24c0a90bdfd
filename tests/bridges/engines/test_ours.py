import subprocess
import sys
from io import BytesIO
from random import Random

import pytest

import fabletop
from fabletop.bridges.engines import gtp, tei
from fabletop.bridges.engines.terms import LONGEST_LINE, Terms, lines, share


def told(protocol, script, **terms):
    said = []
    script = script if isinstance(script, bytes) else script.replace(";", "\n").encode()
    protocol.Engine(Terms(**({"effort": 2} | terms)), said.append).serve(lines(BytesIO(script)))
    return [it.strip() for it in said]


def test_tei_introduces_itself_and_takes_a_road():
    said = told(tei, "tei;isready;teinewgame 3;position startpos moves c2 b1 c1 b2;go wtime 9000 btime 9000")
    assert said[2:5] == ["option name HalfKomi type spin default 0 min -40 max 40", "teiok", "readyok"]
    assert said[-2].startswith("info depth 1 ") and said[-1] == "bestmove a1"


def test_tei_counts_komi():
    last_square = "position tps 1,2S,1/2S,2S,2S/1,2S,x 1 5;go depth 1"
    scores = [
        int(told(tei, f"setoption name HalfKomi value {half};teinewgame 3;{last_square}")[-2].split()[-3])
        for half in (0, 16)
    ]
    assert scores[0] > 20_000 > scores[1]


def test_tei_thinks_until_it_is_stopped():
    said = told(tei, "teinewgame 6;position startpos moves a1 f6;go infinite;isready;stop")
    assert said.index("readyok") < len(said) - 1
    assert fabletop.load("tak", size=6).start().play("a1").play("f6").play(said[-1].removeprefix("bestmove "))


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("teinewgame 99", "size"),
        ("position startpos moves a1 a1", "Move 2"),
        ("position tps x5/x5 1 1", "row"),
        ("position sideways", "startpos"),
        ("teinewgame 3;position startpos moves c2 b1 c1 b2 a1", "over"),
    ],
)
def test_tei_gives_no_move_for_a_faulty_position(script, words):
    said = told(tei, f"{script};go")
    assert (said[0].startswith("info string error:"), words in said[0]) == (True, True)
    assert said[-1] == "bestmove 0000"


def test_gtp_keeps_the_protocols_form():
    said = told(
        gtp, "1 protocol_version # hello;;\t2\tknown_command play\r;fly;play b;3 boardsize 10;quit;name"
    )
    assert said == ["=1 2", "=2 true", "? unknown command", "? syntax error", "?3 unacceptable size", "="]


def test_gtp_refuses_a_taken_point_a_suicide_and_a_ko():
    ko = "play b a2;play b b1;play w b2;play w c1;play w a1"
    said = told(gtp, f"{ko};play b a1;play b b1;play b z9;undo;play b a1;play w h9;play w j8;play b j9")
    assert said[5:] == [*["? illegal move"] * 3, *["="] * 4, "? illegal move"]


def test_gtp_moves_for_either_colour_and_undoes():
    said = told(gtp, "genmove w;genmove w;showboard;undo;undo;undo")
    assert (said[2].count("O"), said[-1]) == (2, "? cannot undo")


def test_gtp_lays_a_handicap():
    said = told(gtp, "boardsize 19;fixed_handicap 3;fixed_handicap 2;clear_board;set_free_handicap a1 a1")
    assert said[1:] == ["= D4 Q16 D16", "? board not empty", "=", "? bad vertex list"]


def test_gtp_scores_without_the_dead():
    walls = ";".join(f"play b e{rank};play w f{rank};play b c{rank};play w h{rank}" for rank in range(1, 10))
    said = told(gtp, f"komi 6.5;{walls};play w d5;final_status_list dead;final_score")
    assert said[-2:] == ["= D5", "= B+2.5"]


@pytest.mark.parametrize("protocol", [tei, gtp])
def test_no_input_breaks_an_engine(protocol):
    rng = Random(1)
    commands = [
        "teinewgame",
        "setoption name HalfKomi value",
        "position tps",
        "position startpos moves",
        "go",
    ]
    commands += [name[3:] for name in dir(gtp.Engine) if name.startswith("do_") and name != "do_quit"]
    words = ["b", "W", "a1", "b2", "pass", "0", "3", "9", "-1", "nan", "inf", "9" * 5000, "²", "dead", "\x00"]
    script = "\n".join(
        " ".join([rng.choice(commands), *rng.choices(words, k=rng.randrange(4))]) for _ in range(400)
    )
    ending = b"\n\xff\xfe\n" + b"x" * (2 * LONGEST_LINE) + b"\nisready\nname\n"
    assert {"readyok", "= Fabletop"} & set(told(protocol, script.encode() + ending, effort=1)[-2:])


def test_a_clock_is_never_overspent():
    assert (share(60, 20, 1), share(1, 1, 10), share(0, 5)) == pytest.approx((3.75, 0.75, 0))


def test_the_command_speaks_on_its_standard_streams():
    command = [sys.executable, "-m", "fabletop", "engine", "gtp", "--level", "random"]
    done = subprocess.run(command, input="7 name\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "=7 Fabletop\n\n", "")
