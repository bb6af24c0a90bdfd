import pytest

import fabletop
from fabletop.coach.advice import why_not
from fabletop.games.dominion.coach import reason

BATTLE = "s1s3/6/6/1Sb3/3S2/S5 2ss2/6/3S2/3S2/2S3/1B4 sb3s/6/6/6/6/2S3 amber 5,5 9"
FIRST_TURN = BATTLE.replace("5,5 9", "5,5 1")


def view(position=BATTLE):
    return fabletop.load("dominion").start(1, position).view(0)


@pytest.mark.parametrize(
    ("position", "touches", "words"),
    [
        (None, "Lc6", "your opponent's piece"),
        (None, "Lb1 Lb4", "only within your own three ranks"),
        (BATTLE, "Ld2 Le3", "A Soldier takes one step"),
        (BATTLE, "Ld2 Hd2", "one tier at a time"),
        (BATTLE, "extra Ld2 Ld3", "ends your turn"),
        (FIRST_TURN, "Lb3 Lc3", "There is a truce"),
        (FIRST_TURN, "Ld2 Ld3", "There is a truce"),
        ("ss4/6/6/6/s5/Ss4 6/6/6/6/6/s5 6/6/6/6/6/SSSS2 amber 5,5 1", "La1", "in the truce"),
    ],
)
def test_a_stray_touch_is_explained(position, touches, words):
    assert words in why_not(view(position), touches.split())


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (BATTLE, "Ld2-Ld3", "It turns the Beast on Lc3, and gives you 2 of the 3 centre squares"),
        (BATTLE, "Lb3xLc3", "It captures the Beast on Lc3, and gives you 1 of the 3"),
        (BATTLE, "Mc2-Mc3+", "It holds the Middle tier"),
        (BATTLE, "Hc1-Hc2+", "It brings your Soldier nearer to the centre, and keeps the turn."),
        (None, "Mb1-Md3", "It gives you 1 of the 3 centre squares that hold the Middle tier."),
    ],
)
def test_a_move_is_praised_for_what_it_does(position, move, words):
    assert reason(view(position), move).startswith(words)
