import re

import pytest

import fabletop

TILES = "..~.#.../^.****.^/.~*..*~./~^^..^^~/~^^..^^~/.~*..*~./^.****.^/...%.~.."
POSITION = f"{TILES} 4k3/2d1ct2/1l6/8/7H/1R6/2TC3D/3K4 onyx ne,s h4,b6 0"


def start(position):
    return fabletop.load("cyvasse").start(position=position)


def test_a_position_reads_back_as_itself():
    state = start(POSITION)
    assert (state.position, state.to_act) == (POSITION, (1,))
    assert not [move for move in state.moves() if move.startswith("b6")]


def test_the_last_three_parts_may_be_left_out():
    assert start(POSITION.removesuffix(" ne,s h4,b6 0")).position.endswith("onyx n,s - 0")


def test_a_finished_game_can_be_written_and_read():
    assert start(POSITION.replace("4k3", "8")).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (POSITION, "", "the tiles, the pieces and the side to move"),
        ("4k3", "4k4", "Row 1 of the pieces needs 8 squares"),
        ("4k3", "4q3", "not 'q'"),
        ("onyx", "jade", "ivory or onyx"),
        ("ne,s", "up,s", "two compass points"),
        ("b6 0", "b6 ²", "one digit"),
        ("b6 0", "b6 2", "The truce lasts 1 turn"),
        ("h4,b6", "d1", "No piece stands in water on 'd1'"),
        ("h4,b6", "h4,b3", "Only one of Ivory's pieces"),
        ("1l6", "1l4d1", "Onyx has only one Dragon"),
        ("2d1ct2/1l6", "2l1ct2/1d6", "never holds a Dragon"),
        ("2TC3D", "2DC3T", "Only a Dragon can stand on the mountain at h2"),
        ("3K4", "8", "Ivory has no King"),
        ("%", ".", "Ivory's half needs 1 fortress tile, not 0"),
        ("~^^..^^~/.~*..*~./^.****.^/...%", "~^^^..^~/.~*..*~./^.****.^/...%", "b4, c4 and d4"),
    ],
)
def test_an_impossible_position_is_refused_by_its_cause(old, new, words):
    with pytest.raises(fabletop.core.BadPosition, match=re.escape(words)):
        start(POSITION.replace(old, new))
