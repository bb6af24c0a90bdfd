import pytest

from fabletop.coach.advice import why_not
from fabletop.games.stones.coach import reason
from fabletop.scene import Shape, draw
from tests.games.stones.diagrams import FINISHED, played, stones

KO = """
    . X O .
    X O . O
    . X O .
"""


def test_a_taken_point_a_breathless_one_and_a_ko_are_explained():
    view = stones(KO).play("C2").view(1)
    assert "stone on C2 already" in why_not(view, ["C2"])
    assert "no liberty" in why_not(view, ["A1"])
    assert "earlier position" in why_not(view, ["B2"])


def test_a_ko_is_framed_until_it_may_be_taken():
    def framed(state):
        things = list(draw(state.view(None)).things())
        frames = {(it.x, it.y) for it in things if isinstance(it, Shape) and it.stroke == "#b3261a"}
        return [it.choice for it in things if it.choice and (it.x, it.y) in frames]

    assert framed(stones(KO).play("C2")) == ["B2"]
    assert framed(played(stones(KO), "C2 G7 G5")) == []


@pytest.mark.parametrize(
    ("diagram", "move", "words"),
    [
        ("X .\nO .", "B1", "It captures 1 stone."),
        ("O .\nX .", "B1", "It takes 1 stone of yours from one liberty to 2."),
        ("X . X", "B1", "It joins 2 of your chains into one."),
        ("O .", "B1", "It leaves the enemy on A1 with 1 liberty."),
        ("O", "G7", "It stakes a claim to an open corner."),
        ("O", "C3", "It closes on the enemy stone on A1."),
    ],
)
def test_a_move_is_praised_for_what_it_does(diagram, move, words):
    assert reason(stones(diagram).view(0), move) == words


def test_only_a_player_who_leads_is_given_the_count_as_a_reason():
    def counted(komi):
        return reason(
            played(stones(FINISHED, dead_stones="agree", komi=komi), "pass pass").view(0), "dead B5 H5"
        )

    assert counted(-20) == "With those stones gone, you lead by 38 to 23."
    assert counted(7) is None
