import pytest

from fabletop.games.corners.strategy import head_starts
from tests.games.corners.test_rules import SOUTH, UNBEATABLE, WEST, corners


def tried(state):
    return set(head_starts(state.view(state.to_act[0]), state.to_act[0]))


def test_no_time_goes_on_a_hopeless_bid():
    assert tried(corners(UNBEATABLE, "pass")) == {"pass"}


@pytest.mark.parametrize(
    ("points", "options", "bids"),
    [((0, 0), {}, {"order alone"}), ((8, 0), {}, {"order"}), ((0, 0), {"lone_march": 2}, {"order"})],
)
def test_nobody_goes_alone_when_it_could_bring_no_more(points, options, bids):
    state = corners(UNBEATABLE, points=points, **options)
    assert (state.to_act, tried(state)) == ((SOUTH,), bids)


def test_cards_in_a_run_are_tried_as_one_unless_the_trick_parts_them():
    hands = """
        JH JD AH KH QC
        9C TC JC KC AC
        9S TS JS QS KS
        9D TD QD KD AD
    """
    state = corners(hands, "order, discard 9D")
    assert len(tried(state)) == 2
    state = state.play("QC")
    assert state.to_act == (WEST,)
    assert sorted(card in ("KC", "AC") for card in tried(state)) == [False, True]
