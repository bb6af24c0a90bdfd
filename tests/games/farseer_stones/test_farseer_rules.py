from collections import Counter
from random import Random

import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from fabletop.games.farseer_stones import playtest
from fabletop.scene import Desk, draw, open_choices


def cloth(diagram, hand, purse="1,1,1", mover="b", **options):
    rows = [row.replace(" ", "") for row in diagram.strip().splitlines()]
    game = fabletop.load("farseer-stones", size=len(rows), **options)
    return game.start(0, f"{'/'.join(rows)} {mover} {hand} {purse}")


def rows(state):
    return state.position.split()[0]


KICKS = """
    . . . . f
    O . . . .
    R O . . .
    . R O O .
    b . X . .
"""


def test_the_quarries_start_on_d2_and_d6_and_the_buck_has_drawn_from_a_full_purse():
    state = fabletop.load("farseer-stones").start(1)
    assert state.position.split()[:2] == ["7/3f3/7/7/3O3/3b3/7", "b"]
    assert state.position.split()[2:] in (["X", "5,12,18"], ["R", "6,11,18"], ["O", "6,12,17"])
    assert len(state.moves()) >= 46 + 7


@pytest.mark.parametrize(
    ("options", "start"),
    [({"obstacle": False}, "7/3f3/7/7/7/3b3/7"), ({"size": 6, "white": 0}, "6/3f2/6/2O3/2b3/6")],
)
def test_the_stone_in_the_bucks_path_is_an_option_and_no_part_of_the_purse(options, start):
    game = fabletop.load("farseer-stones", **options)
    position = game.start(1).position
    assert position.startswith(f"{start} b ")
    assert game.start(1, position.rpartition(" ")[0]).position == position


def test_stones_are_drawn_at_random_in_proportion_and_openly():
    game = fabletop.load("farseer-stones")
    drawn = Counter(game.start(seed).position.split()[2] for seed in range(600))
    assert all(
        abs(drawn[letter] - expected) < 40 for letter, expected in zip("XRO", (100, 200, 300), strict=True)
    )
    after = cloth(KICKS, "O", "1,0,0").play("e1")
    assert after.position.endswith("f X 0,0,0")
    assert [event.text for event in after.events()] == ["Buck laid it on e1.", "Fox drew a black stone."]


@pytest.mark.parametrize(
    ("hand", "kickable"), [("O", set()), ("R", {"a4", "b3", "c2", "d2", "a1", "e5"}), ("X", {"a3", "b2"})]
)
def test_a_stone_kicks_only_weaker_ones_and_a_quarry_is_as_strong_as_white(hand, kickable):
    weakest = {"a4", "b3", "c2", "d2", "a1", "e5"} if hand == "X" else set()
    assert {move[:2] for move in cloth(KICKS, hand).moves() if "x" in move} == kickable | weakest


@pytest.mark.parametrize(
    ("hand", "purse", "luck"),
    [("X", "0,0,3", ["More", "Fewer"]), ("O", "3,0,0", ["Fewer", "More"]), ("X", "3,0,0", ["As many"] * 2)],
)
def test_the_lab_is_told_who_drew_more_black_stones_in_whole_rounds(hand, purse, luck):
    record = cloth(KICKS, hand, purse).play("e1").play("e2").play("c5").record()
    assert list(playtest.parts(record)) == [(seat, "draw", f"{luck[seat]} black stones") for seat in (0, 1)]


def test_a_kicked_stone_goes_one_point_the_chosen_way():
    assert rows(cloth(KICKS, "R").play("d2xd3")) == "4f/O4/RO1O1/1ROR1/b1X2"


def test_a_kicked_stone_kicks_a_still_weaker_one():
    after = cloth(KICKS, "X").play("a3xb3")
    assert rows(after) == "4f/O4/XRO2/1ROO1/b1X2"
    assert (
        after.events()[0].text == "Buck played it on a3, kicking a red stone to b3 and a white stone to c3."
    )


def test_a_quarry_can_be_kicked_even_by_its_own_side():
    assert rows(cloth(KICKS, "R").play("e5xd5")).startswith("3fR/")
    assert rows(cloth(KICKS, "R").play("a1xb1")).endswith("/RbX2")


def test_a_quarry_steps_eight_ways_and_the_stone_is_discarded():
    start = fabletop.load("farseer-stones").start(0, "7/3f3/7/7/7/3b3/7 b X 1,1,0")
    assert len([move for move in start.moves() if "-" in move]) == 8
    assert start.play("d2-e3").position in (f"7/3f3/7/7/4b2/7/7 f {it}" for it in ("X 0,1,0", "R 1,0,0"))


@pytest.mark.parametrize(("quarry", "hand"), [("weakest", "O"), ("white", "R"), ("red", "X")])
def test_the_quarrys_strength_is_an_option(quarry, hand):
    assert next(it for it in "ORX" if "e5xd5" in cloth(KICKS, it, quarry=quarry).moves()) == hand


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("R", "b2xb1", "A red stone cannot kick a red stone"),
        ("O", "e5", "A white stone cannot kick the Fox"),
        ("R", "c2xd2", "blocked"),
        ("R", "c2xc1", "blocked"),
        ("X", "b2xc2", "blocked"),
        ("X", "a3xa2x", "no move"),
        ("X", "d2xe3", "one point along a line"),
        ("X", "d2", "Say where"),
        ("X", "d3xd4", "nothing on d3"),
        ("X", "f1", "no point f1"),
        ("X", "e5-e4", "own quarry"),
        ("X", "a1-c3", "one point"),
        ("X", "a1-b2", "not empty"),
    ],
)
def test_a_refusal_says_why(hand, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        cloth(KICKS, hand).play(move)


def test_the_edge_blocks_a_kick_however_far_down_the_line():
    state = cloth("....f \n ..... \n ...RO \n ..... \n b....", "X")
    assert "d3xe3" not in state.moves() and "d3xc3" in state.moves()


HUNT = """
    . . . O f
    . . . R .
    . . . . .
    O O . . .
    b . . . .
"""


def test_shutting_in_the_enemys_quarry_wins_and_the_edge_helps():
    outcome = cloth(HUNT, "O").play("e4").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "quarry shut in")


def test_a_diagonal_way_out_is_enough():
    assert cloth(HUNT.replace("R .", ". R"), "O").play("c3").outcome is None


def test_shutting_in_your_own_quarry_loses():
    outcome = cloth(HUNT, "O").play("b1").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "own quarry shut in")


@pytest.mark.parametrize("mover", "bf")
def test_shutting_in_both_wins(mover):
    state = cloth("..... \n ..... \n ..... \n OOOO. \n b.fO.", "O", mover=mover)
    assert state.play("b1").outcome.winners == ("bf".index(mover),)


def test_with_the_purse_empty_the_quarry_nearer_to_more_points_wins():
    state = cloth(
        """
        . . O . f
        . . O . .
        . . O . .
        . . O O .
        b . . . .
        """,
        "O",
        "0,0,0",
    )
    outcome = state.play("e2").outcome
    assert (outcome.winners, outcome.reason, outcome.scores) == ((0,), "wider range", (12, 5))


def test_equal_ranges_go_to_the_quarry_with_more_free_neighbours_or_are_a_draw():
    wall = "..O.f \n ..O.. \n ..... \n {} \n {}"
    outcome = cloth(wall.format(".bO..", "..O.."), "O", "0,0,0").play("c3").outcome
    assert (outcome.winners, outcome.reason, outcome.scores) == ((0,), "more ways out", (9, 9))
    assert cloth(wall.format("..O..", "b.O.."), "O", "0,0,0").play("c3").outcome.is_draw


def test_a_game_lasts_no_longer_than_the_purse():
    game, rng = fabletop.load("farseer-stones"), Random(1)
    state = game.start(1)
    while state.to_act:
        state = state.play(rng.choice([move for move in state.moves() if "-" in move]))
    assert len(state.record().moves) == 36


def test_a_problem_is_a_position_with_a_stone_in_hand():
    state = fabletop.load("farseer-stones").start(0, "7/7/3O1RO/4Of1/2X2OX/1b5/7 b R")
    assert state.position.endswith("b R 4,10,15")
    assert [move for move in state.moves() if state.play(move).outcome] == ["f4xg4"]


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("7/3f3/7/7/7/3b3/7", "the stone in hand"),
        ("7/3f3/7/7/3b3/7 b O", "7 ranks"),
        ("7/3f3/7/7/7/7/7 b O", "one Buck"),
        ("7/2ff3/7/7/7/3b3/7 b O", "one Fox"),
        ("7/3f3/7/XXXXXX1/7/3b3/7 b X", "7 black stones"),
        ("7/3f3/7/7/7/3b3/7 b O 6,13,0", "13 red stones"),
        ("7/3f3/7/7/3O3/3b3/7 b O 6,12,18", "20 white stones, but the game has only 19"),
        ("7/3f3/7/7/7/3b3/7 b -", "must have a stone in hand"),
    ],
)
def test_an_impossible_position_is_refused(position, reason):
    with pytest.raises(BadOption, match=reason):
        fabletop.load("farseer-stones").start(0, position)


def test_an_empty_purse_is_refused():
    with pytest.raises(BadOption, match="at least two stones"):
        fabletop.load("farseer-stones", black=0, red=0, white=1)


def test_touching_your_quarry_steps_and_kicking_it_has_a_button():
    view = cloth(KICKS, "R").view(0)
    assert (view.path("a1-b1"), view.path("a1xb1")[1:]) == (("a1", "b1"), ("b1",))
    (button,) = (it for it in draw(view).buttons if it.choice)
    assert open_choices(view, (button.choice,)) == ["a2", "b1"]
    assert "kick the Buck" in draw(view, Desk(chosen=(button.choice,))).prompt
