"""A position ends with what will be taken from each player's next two rolls."""

import pytest

import fabletop
from fabletop.scene import draw, to_text


def at(position, **options):
    return fabletop.load("pskany-skasyat", pieces=2, **options).start(0, position)


def played(state, move, *faces):
    return state.replay(move, chance=iter(face - 1 for face in faces))


def test_whoever_is_cast_out_drinks():
    state = played(at("out,5/25,8 1 3"), "5-8", 4)
    assert state.position == "out,8/out,25 2 - 0,0/4,4"
    assert state.facts.drinks == (0, 1)
    assert state.events(0)[-1].text == "Robert drank 4."


def test_nobody_drinks_for_a_quiet_move():
    assert played(at("out,5/25,9 1 3"), "5-8").position == "out,8/25,9 2 - 0,0/0,0"


def test_the_whole_drink_comes_off_each_of_the_next_two_rolls():
    state, seen = at("out,5/out,out 1 - 2,2/0,0"), []
    for _ in range(3):
        state = played(played(state, "roll", 5), "roll", 1)
        seen.append(state.position)
    assert seen == ["out,8/out,out 1 - 2,0/0,0", "out,11/out,out 1 - 0,0/0,0", "out,16/out,out 1 - 0,0/0,0"]


def test_drinks_add_up():
    assert played(at("out,5/25,8 1 3 0,0/3,0"), "5-8", 2).position.endswith("0,0/5,2")


@pytest.mark.parametrize("face", [4, 1])
def test_a_roll_falls_no_lower_than_zero_which_is_no_move(face):
    assert played(at("out,5/out,out 1 - 4,4/0,0"), "roll", face).position == "out,5/out,out 2 - 4,0/0,0"


def test_a_reduced_six_is_no_six():
    state = played(at("out,out/out,out 1 - 1,1/0,0", six_rolls_again=True), "roll", 6)
    assert state.position == "out,out/out,out 2 - 1,0/0,0"


def test_each_of_three_tries_wears_the_drink_off():
    state = at("out,out/out,out 1 - 1,1/0,0", three_tries=True)
    for _ in range(3):
        state = played(state, "roll", 6)
    assert state.position == "out,1/out,out 2 - 0,0/0,0"


def test_in_the_last_round_the_losers_drink_for_each_piece_not_home():
    position = "40,h4/out,15/25,h1 1 1"
    assert played(at(position, players=3), "40-h1").facts.drinks == (0, 0, 0)
    state = played(at(position, players=3, last_round=True), "40-h1", 1, 2, 3)
    assert (state.facts.drinks, state.outcome.winners) == ((0, 2, 1), (0,))


def test_the_ale_is_an_option():
    assert played(at("out,5/25,8 1 3", drink_die=2, drink_lasts=3), "5-8", 2).position.endswith("0,0,0/2,2,2")


def test_the_table_shows_what_a_drink_will_take():
    state = at("out,5/out,25 1 - 4,1/0,0")
    assert "Sofiya will roll at −4 and −1" in to_text(draw(state.view(0)), state.game)


@pytest.mark.parametrize("owed", ["0,0", "0/0", "0,0/0,-1", "0,0/ale,0"])
def test_badly_written_drinks_are_refused(owed):
    with pytest.raises(fabletop.FabletopError, match="like 0,0/0,0"):
        at(f"out,5/out,25 1 - {owed}")
