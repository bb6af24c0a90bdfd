import pytest

import fabletop
from fabletop.core import UnreadableMove


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("F3 F4", "f3-f4"),
        ("f4–^f4", "f4-^f4"),
        ("a10×a11", "a10xa11"),
        ("e6 * ^e6", "e6*^e6"),
        ("Pass", "pass"),
    ],
)
def test_a_move_is_read_as_people_type_it(text, move):
    assert fabletop.load("ludus").respell(text) == move


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a1@a2", "'-', 'x' or '\\*'"),
        ("a1", "two squares"),
        ("a1-a12", "no square a12"),
        ("a1-a1", "different"),
    ],
)
def test_what_is_not_a_move_is_refused(text, words):
    with pytest.raises(UnreadableMove, match=words):
        fabletop.load("ludus").respell(text)
