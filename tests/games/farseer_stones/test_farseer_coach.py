import pytest

import fabletop
from fabletop.coach.advice import why_not
from fabletop.games.farseer_stones.coach import reason

PROBLEM = "7/7/3O1RO/4Of1/2X2OX/1b5/7 b R"


def view(position=PROBLEM):
    return fabletop.load("farseer-stones").start(1, position).view(0)


@pytest.mark.parametrize(
    ("position", "touches", "words"),
    [
        (PROBLEM, "c3", "A red stone cannot kick a black stone"),
        (PROBLEM, "f4 f5", "That kick is blocked"),
        (PROBLEM, "f4 e5", "one point along a line"),
        (PROBLEM, "b2 c3", "c3 is not empty"),
        ("OX5/X6/7/3f3/7/1b5/7 b R", "a7", "Every way that a white stone could be kicked is blocked"),
    ],
)
def test_a_stray_touch_is_explained(position, touches, words):
    assert words in why_not(view(position), touches.split())


def test_a_move_is_praised_for_what_it_does():
    assert reason(view(), "f4xg4") == "It shuts in the Fox."
    assert reason(view(), "e5").startswith("It leaves the Fox 2 ways out")
    assert reason(view(), "a1") is None
