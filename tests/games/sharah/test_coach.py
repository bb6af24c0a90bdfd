import pytest

from fabletop.coach.advice import why_not
from fabletop.games.sharah.coach import reason
from fabletop.scene import Desk, draw
from tests.games.sharah.diagrams import sharah

ATTACKED = ". . . s .\n. . . . .\n. . . . .\nt . F . .\n. . . . .\nT . . . S"


@pytest.mark.parametrize(
    ("rest", "touches", "words"),
    [
        ("red", "h8", "touch a piece that attacks him"),
        ("red", "f8", "your opponent's piece"),
        ("red", "f6 a6", "Only the Fisher may enter the ring"),
        ("red red", "j6", "you must end the attack"),
        ("red red", "h8 h7", "never moves towards his holder's side"),
    ],
)
def test_a_stray_touch_is_explained(rest, touches, words):
    assert words in why_not(sharah(ATTACKED, rest=rest).view(0), touches.split())


@pytest.mark.parametrize(
    ("diagram", "rest", "move", "words"),
    [
        (ATTACKED, "red", "f6-h6", "It attacks the Fisher, and saves your Tower on f6."),
        (ATTACKED, "red red", "f6xf8", "It takes the Tower on f8, and ends the attack on your Fisher."),
        ("F S", "red", "i8@h8", "It claims the Fisher, who cannot be claimed back for 3 turns."),
        ("F", "red red", "h8-h9", "It brings the Fisher within 6 steps of a goal."),
    ],
)
def test_a_move_is_praised_for_what_it_does(diagram, rest, move, words):
    assert reason(sharah(diagram, rest=rest).view(0), move) == words


@pytest.mark.parametrize("seat", [0, 1])
def test_on_a_phone_a_narrow_ring_leaves_the_width_to_the_field_with_no_gap_or_overlap(seat):
    scene = draw(sharah("F").view(seat), Desk("tall"))
    rank = sorted((it for it in scene.things() if it.choice and it.choice[1:] == "8"), key=lambda it: it.x)
    assert rank[1].w > scene.width / 14.25
    assert [it.x + it.w / 2 for it in rank[:-1]] == pytest.approx([it.x - it.w / 2 for it in rank[1:]])
    assert 0 <= rank[0].x - rank[0].w / 2 < 3
