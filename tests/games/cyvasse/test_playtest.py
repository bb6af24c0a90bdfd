import fabletop
from fabletop.games.cyvasse.homes import PRESETS
from fabletop.games.cyvasse.playtest import parts

HOME = f"home {PRESETS['Mountain Gate']}"
TILES = "^^.~..^^/~.*#*..~/.*.*.*.*/~.^^..~./~.*..^^~/.*.*.*../~.*#*.~~/^^....^^"


def parts_of(pieces, *moves):
    state = fabletop.load("cyvasse").start(position=f"{TILES} {pieces} ivory")
    for move in moves:
        state = state.play(move)
    return {part for part in parts(state.record()) if part[1] == "capture"}


def test_the_lab_hears_whom_the_coin_chose():
    starters = set()
    for seed in range(6):
        state = fabletop.load("cyvasse").start(seed).play(HOME, 0).play(HOME, 1)
        (first,) = state.to_act
        starters.add(first)
        record = state.play(state.moves(first)[0]).record()
        assert {(first, "coin", "Starts"), (1 - first, "coin", "Follows")} <= set(parts(record))
    assert starters == {0, 1}


def test_the_lab_hears_which_pieces_captured():
    assert parts_of("2k5/8/4e3/8/3C4/8/3K4/8", "d4*e6", "c8-b7") == {(0, "capture", "Catapult captures")}


def test_neither_the_winning_blow_nor_a_ruined_fortress_is_a_part():
    assert not parts_of("8/8/4k3/8/3C4/8/3K4/8", "d4*e6")
    assert not parts_of("2k5/3e4/4C3/8/8/8/3K4/8", "e6*d7")
