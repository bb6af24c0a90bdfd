import pytest

from fabletop.coach.advice import why_not
from fabletop.games.ludus.coach import reason
from tests.games.ludus.diagrams import ludus


@pytest.mark.parametrize(
    ("rest", "touches", "words"),
    [
        ("white", "f8", "your opponent's piece"),
        ("white", "d8 f8", "furycraft reaches 1 square"),
        ("white", "d8 ^d8", "A Knight cannot fly"),
        ("white", "d8 d6", "A step is one square"),
        ("white 0-0 d8:1", "d8", "resting after furycraft, for 1 more turn"),
    ],
)
def test_a_stray_touch_is_explained(rest, touches, words):
    assert words in why_not(ludus("K . l", rest=rest).view(0), touches.split())


@pytest.mark.parametrize(
    ("ground", "sky", "move", "words"),
    [
        ("K l", "", "d8*e8", "It strikes down the Legionary on e8, and saves your Knight on d8."),
        ("K . l", "", "d8-e8", "It threatens the Legionary on f8, and brings your Knight nearer"),
        ("", ".\n. S", "^e7-^f6", "It takes the sky's centre"),
        ("S", "", "d8-^d8", "It lifts your Steadholder nearer to the sky's centre."),
    ],
)
def test_a_move_is_praised_for_what_it_does(ground, sky, move, words):
    assert reason(ludus(ground, sky).view(0), move).startswith(words)


def test_a_piece_that_must_rest_threatens_nothing():
    assert "threatens" not in reason(ludus("l K\n. . l").view(0), "e8*d8")
