import pytest

import fabletop
from fabletop import BadOption


def test_text_is_read_as_the_options_type():
    assert fabletop.load("quickdraw", players="3", seconds="1.5") == fabletop.load(
        "quickdraw", players=3, seconds=1.5
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"round": 2}, "no option 'round'. Did you mean 'rounds'?"),
        ({"name": "x"}, "no option 'name'"),
        ({"players": 5}, "for 2, 3 or 4 players, not 5"),
        ({"rounds": 0}, "rounds cannot be 0: it should be greater than or equal to 1"),
        ({"rounds": 2.5}, "rounds cannot be 2.5"),
        ({"rounds": True}, "takes a number"),
        ({"seconds": float("nan")}, "finite"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(BadOption, match=message):
        fabletop.load("quickdraw", **options)


def test_the_errors_are_value_errors_too():
    for error in (fabletop.IllegalMove, fabletop.BadOption, fabletop.BadRecord):
        assert issubclass(error, fabletop.FabletopError)
        assert issubclass(error, ValueError)
