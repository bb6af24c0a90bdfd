import pytest

import fabletop
from fabletop.coach.advice import why_not
from fabletop.games.fidchell.coach import reason
from fabletop.scene import Desk, draw

OPEN_FILE = "/11/11/11/2t8/11/5K5/11/11/8t2/11/11/ d"


def view(*moves, position=None):
    state = fabletop.load("fidchell").start(position=position)
    for move in moves:
        state = state.play(move)
    return state.view(state.to_act[0])


@pytest.mark.parametrize(
    ("touches", "words"),
    [
        ("f4", "your opponent's piece"),
        ("f1", "attacker on f1 is hemmed in"),
        ("d1 a1", "Only the king may enter or cross the throne on a1"),
        ("d1 d7", "guard on d6 is in the way"),
        ("d1 c2", "its own rank or file"),
    ],
)
def test_a_stray_touch_is_explained(touches, words):
    assert words in why_not(view(), touches.split())


@pytest.mark.parametrize("touches", ["c3", "d1 d1", "d1 h1"])
def test_an_empty_square_or_a_change_of_mind_is_no_fault(touches):
    assert why_not(view(), touches.split()) is None


def test_a_capture_a_threat_and_a_rescue_are_named():
    assert reason(view("d1-d4", "f4-e4"), "f2-f4").startswith("It captures the guard on e4")
    assert reason(view("k4-k3", "f4-e4"), "d1-d4").startswith("It threatens the guard on e4")
    assert reason(view("d1-d4", "f4-e4", "k4-k3"), "e4-f4").startswith("It saves your guard on e4")


def test_the_kings_roads_are_named_as_they_open_and_close():
    assert reason(view(position=OPEN_FILE), "f6-f1").startswith("It gives the king open roads to k1 and a1")
    assert reason(view("f6-f1", position=OPEN_FILE), "c4-c1").startswith("It closes the king's road to a1")


def test_on_a_phone_the_squares_take_the_whole_width():
    scene = draw(view(), Desk("tall"))
    assert 11 * next(it.w for it in scene.things() if it.choice) > 0.99 * scene.width
