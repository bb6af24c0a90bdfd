import pytest

import fabletop
from fabletop.coach import advice
from fabletop.scene import Desk, draw


def view(position="e4,se4,sw4/w2,nw4,- 1 2,3,1 music 4"):
    return fabletop.load("snakes-and-foxes").start(position=position).view(0)


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        (("hub",), "it is 4 steps to the hub, and the disc has 2"),
        (("courage", "w3"), "the disc has 4"),
        (("music",), "spoken already"),
        (("roll",), "have been thrown"),
    ],
)
def test_what_is_out_of_reach_can_be_touched_and_is_explained(choices, words):
    assert choices[-1] in {it.choice for it in draw(view(), Desk(chosen=choices[:-1])).things()}
    assert words in advice.why_not(view(), choices)


def test_a_cheat_waits_for_the_dice():
    assert "Throw the dice first" in advice.why_not(view("hub,-,-/hub,-,- 1 roll - 0"), ["fire"])


def test_a_hint_says_what_a_cheat_buys_and_calls_no_doomed_run_safe():
    assert advice.reason(view(), "iron-fox e5").endswith("with iron it is safe, on the rim.")
    assert advice.reason(view(), "courage n2").startswith("Only courage carries the disc so far")
    assert advice.reason(view(), "e5") is None
