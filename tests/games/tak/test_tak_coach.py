import pytest

import fabletop
from fabletop.coach.advice import why_not
from fabletop.games.tak.coach import reason

WALLED = "x5/x2,2S,x2/x,2C,121,x2/x5/2,x4 1 9"
RACE = "x5/2,2,2,2,x/x2,1,x2/1,1,x,11,x/2,x4 1 9"


def view(position=None):
    return fabletop.load("tak").start(position=position).view(0)


@pytest.mark.parametrize(
    ("touches", "words"),
    [
        ("a1", "a1 is Black's"),
        ("wall a1", "a1 is taken"),
        ("c3 c4", "flattened only by a capstone alone"),
        ("c3 b3", "on top of a capstone"),
        ("c3 e3", "drops a piece on every square"),
        ("c3 d3 d4", "the straight line that it began"),
    ],
)
def test_a_stray_touch_is_explained(touches, words):
    assert words in why_not(view(WALLED), touches.split())


def test_no_wall_is_stood_on_the_first_turn():
    assert "one of your opponent's flats" in why_not(view(), ["wall"])


def test_to_put_a_stack_back_or_lift_another_is_no_fault():
    assert why_not(view(RACE), ["c3", "c3"]) is None
    assert why_not(view(RACE), ["c3", "d2"]) is None


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (RACE, "Se4", "It blocks a road that lacked only one stone."),
        (RACE, "c2", "It brings you within one stone of a road, and leaves you showing 5 flats to 5."),
        (RACE, "Sc2", None),
        ("x5/x5/x2,1C,x2/1,1,2S,1,1/2,x4 1 9", "c3-", "It flattens the wall on c2, and completes your road."),
        (None, "a1", "It puts your opponent's stone in a corner, where it joins the least."),
        (None, "b1", None),
    ],
)
def test_a_move_is_praised_for_what_it_does(position, move, words):
    assert reason(view(position), move) == words
