import pytest

import fabletop
from fabletop.coach.advice import why_not
from fabletop.games.cyvasse.coach import reason
from fabletop.games.cyvasse.homes import PRESETS
from tests.games.cyvasse.diagrams import cyvasse


@pytest.mark.parametrize(
    ("diagram", "touches", "words"),
    [
        ("R e", "b1", "your opponent's piece"),
        ("R e", "a1 b1", "too strong for your Rabble"),
        ("L s", "a1 b1", "No horse can take the Spearman"),
        ("C ^ r", "a1 c1", "A mountain blocks the shot"),
        ("^ ^\nR ^", "a1", "Rabble is hemmed in"),
    ],
)
def test_a_stray_touch_is_explained(diagram, touches, words):
    assert words in why_not(cyvasse(diagram).view(0), touches.split())


def test_a_piece_in_water_says_why_it_waits():
    assert "just entered water" in why_not(cyvasse("R ~").play("a1-b1").play("h8-h7").view(0), ["b1"])


def test_a_tile_is_not_laid_on_another():
    view = fabletop.load("cyvasse").start(1).play("fortress d1", 0).view(0)
    assert why_not(view, ["d1"]) == "A fortress tile lies there already."


@pytest.mark.parametrize(
    ("diagram", "move", "words"),
    [
        ("X d", "a1*b1", "It shoots the Dragon on b1, and saves your Crossbowman on a1."),
        (
            "C . #r",
            "a1*c1",
            "It ruins the fortress that shelters the Rabble, and threatens the Rabble on c1.",
        ),
        ("H . . r", "a1-b1", "It threatens the Rabble on d1."),
    ],
)
def test_a_move_is_praised_for_what_it_does(diagram, move, words):
    assert reason(cyvasse(diagram).view(0), move).startswith(words)


def test_a_piece_in_a_fortress_is_not_called_threatened():
    assert "threatens" not in (reason(cyvasse("H . . #r").view(0), "a1-b1") or "")


def test_a_home_is_praised_for_its_shelter():
    said = reason(fabletop.load("cyvasse").start(1).view(0), f"home {PRESETS['Mountain Gate']}")
    assert said == "It keeps your King in the fortress, and hides 6 pieces from the Dragon in forest."
