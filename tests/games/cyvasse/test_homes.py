from collections import Counter
from itertools import product
from random import Random

import pytest

import fabletop
from fabletop.games.cyvasse import homes
from fabletop.games.cyvasse.home import MOUNTAIN, Home, faults, places
from tests.games.cyvasse.diagrams import on, refusal

TILES, PIECES = "~^^..^^~/.~*..*~./^.****.^/...#.~..", "3SE3/2H2L2/2TCXD2/3KR3"
HOME = f"home {TILES} {PIECES}"


def start(seed=1, **options):
    return fabletop.load("cyvasse", **options).start(seed)


def test_both_lay_at_once_and_the_screen_lifts_when_both_have_finished():
    state = start()
    assert state.to_act == (0, 1)
    state = state.play(HOME, 1)
    assert (state.to_act, state.position) == ((0,), None)
    state = state.play(HOME, 0)
    lifted = state.events(None)[1]
    assert (lifted.text, lifted.reveals, lifted.view.sight.lifting) == ("The screen was lifted.", True, True)
    assert (on(state, "d1"), on(state, "e8"), on(state, "d4"), on(state, "e5")) == ("#K", "#k", "S", "s")
    assert state.position.endswith("n,s - 1")


def test_a_coin_decides_who_starts():
    assert {start(seed).play(HOME, 0).play(HOME, 1).to_act for seed in range(12)} == {(0,), (1,)}


@pytest.mark.parametrize("onlooker", [1, None])
def test_others_learn_only_that_a_home_is_finished(onlooker):
    state, rng = start(), Random(1)
    before, whole = state.view(onlooker), state.play(HOME, 0)
    while 0 in (state := state.play(rng.choice(state.moves(0)), 0)).to_act:
        assert (state.view(onlooker), state.events(onlooker)) == (before, ())
    assert state.view(onlooker) == whole.view(onlooker)
    assert [it.text for it in state.events(onlooker)] == ["Ivory finished a home."]


def test_placements_lay_the_sources_tiles_and_one_of_each_piece():
    state, rng = start(), Random(2)
    while 1 in state.to_act:
        state = state.play(rng.choice(state.moves(1)), 1)
    home = state.facts.homes[1]
    assert Counter(home.tiles) == {"^": 6, "~": 5, "*": 6, ".": 14, "#": 1}
    assert sorted(home.pieces.replace(".", "")) == sorted("RSXLHECTDK")


def test_the_most_awkward_mountains_leave_room_for_the_rest():
    for fortress in range(32):
        home = Home().laid("#", fortress)
        for _ in range(8):
            home = min((home.laid(MOUNTAIN, it) for it in places(home, MOUNTAIN)), key=room_for_mountains)
        assert home.tiles.count(MOUNTAIN) == 8


def room_for_mountains(home):
    return len(places(home, MOUNTAIN))


def test_two_mountains_may_stand_side_by_side_and_a_third_only_corner_to_corner():
    state = start().play("fortress a1", 0).play("mountain c3", 0).play("mountain d3", 0)
    assert "No more than two mountains" in refusal(state, "mountain e3", 0)
    assert "mountain e4" in state.moves(0)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("mountain a1", "fortress tile lies there"),
        ("mountain a5", "other side of the screen"),
        ("king b1", "the mountain comes next"),
        ("home", "four rows of tiles"),
        (f"home {TILES[:-9]} {PIECES}", "take 4 rows"),
        (f"home {TILES}. {PIECES}", "Row 4 of the tiles needs 8 squares, not 9"),
        (HOME.replace("K", "Q"), "not 'Q'"),
        (HOME.replace("#", "%"), "not '%'"),
        (HOME.replace("#", "."), "1 fortress tile, and this one has 0"),
        (HOME.replace("R3", "K3"), "one Rabble, and this one has none"),
        (HOME.replace("~^^..^^~", "~^^^..^~"), "but b4, c4 and d4 do"),
        (HOME.replace("3SE3", "2S1E3"), "not your Spearman on c4"),
    ],
)
def test_a_refusal_names_what_is_wrong(move, words):
    assert words in refusal(start().play("fortress a1", 0), move, 0)


def test_a_dragon_may_begin_on_a_mountain_and_a_whole_home_replaces_a_part():
    state = start().play("fortress a1", 0).play(HOME.replace("2TCXD2", "2TCX2D").lower(), 0).play(HOME, 1)
    assert (on(state, "h2"), on(state, "a1")) == ("^D", ".")


def test_the_named_homes_are_laid_as_written():
    options = fabletop.load("cyvasse").options
    assert {name: str(homes.preset(name, options)) for name in homes.PRESETS} == homes.PRESETS


@pytest.mark.parametrize(("mountains", "water", "forests"), list(product((0, 8), repeat=3)))
def test_ready_made_homes_are_legal_for_any_counts(mountains, water, forests):
    options = fabletop.load("cyvasse", mountains=mountains, water=water, forests=forests).options
    for home in (homes.sensible(options, Random(1)), *(homes.preset(it, options) for it in homes.PRESETS)):
        assert not list(faults(home, options, 0))


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_bots_lay_varied_homes_with_the_king_in_his_fortress(level):
    laid = [
        start().play(fabletop.bot(level, seed).choose(start().view(0)), 0).facts.homes[0] for seed in range(6)
    ]
    assert len(set(laid)) == 6
    assert all(home.tiles[home.pieces.index("K")] == "#" for home in laid)
