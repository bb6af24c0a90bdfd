import pytest

import fabletop


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "stronk"}, "Did you mean 'strong'"),
        ({"level": "easy", "seconds": 0}, "above 0"),
        ({"level": "easy", "seconds": float("inf")}, "above 0"),
        ({"level": "easy", "effort": 0}, "from 1"),
        ({"level": "easy", "seconds": 1, "effort": 1}, "not both"),
    ],
)
def test_bad_terms_are_refused(arguments, message):
    with pytest.raises(fabletop.BadOption, match=message):
        fabletop.bot(**arguments)


def test_a_bot_asked_to_move_for_a_waiting_seat_says_so():
    with pytest.raises(fabletop.IllegalMove, match="no move to make"):
        fabletop.bot("easy").choose(fabletop.load("riddle").start().view(1))


def test_a_game_with_no_strategy_of_its_own_is_searched():
    view = fabletop.load("quickdraw", rounds=1).start().view(0)
    assert {fabletop.bot("strong", seed, effort=100).choose(view) for seed in range(5)} == {"tap 300"}
