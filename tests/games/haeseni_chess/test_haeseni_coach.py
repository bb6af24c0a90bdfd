import pytest

import fabletop
from fabletop.coach import advice
from fabletop.core import named
from fabletop.scene import draw


def view(position, game="haeseni-chess"):
    return fabletop.load(game).start(position=position).view(0)


@pytest.mark.parametrize(
    ("position", "choice", "words"),
    [
        ("out,1,12,h4/out,out,16,27 1 -", "12", "Roll the die first"),
        ("out,1,12,h4/out,out,16,27 1 4", "12", "you must clear your start"),
        ("out,1,12,h4/out,out,16,27 1 4", "out", "Only a six"),
        ("out,8,12,h4/out,out,16,27 1 4", "8", "cannot land on one of your own"),
        ("out,8,12,h4/out,out,16,27 1 4", "roll", "rolled already"),
        ("out,8,12,h4/out,out,16,27 1 4", "rival", "only your own"),
    ],
)
def test_a_touch_that_moves_nothing_is_told_why(position, choice, words):
    assert choice in {it.choice for it in draw(view(position)).things()}
    assert words in advice.why_not(view(position), [choice])


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("12-16", "casts out Robert's piece"),
        ("39-h3", "brings a piece home"),
        ("31-35", "but not where it lands"),
    ],
)
def test_a_hint_says_what_the_move_does(move, words):
    seen = view("12,31,39,h4/out,out,16,27 1 4")
    assert words in named(advice.reason(seen, move), seen.game.seat_names)


def test_a_drinker_cannot_reach_as_far():
    sober, drunk = (
        view(f"out,5,28,h4/out,out,out,27 1 4 0,0/{owed}", "pskany-skasyat") for owed in ("0,0", "2,2")
    )
    assert advice.reason(sober, "28-32") is None
    assert "but not where it lands" in advice.reason(drunk, "28-32")
