from functools import cache

import pytest

import fabletop
from fabletop.games.pairs.strategy import TAKEN, chance_of_losing
from fabletop.kit.tuples import replaced
from tests.games.pairs.test_rules import pairs


@cache
def exactly(needs):
    """The first seat's chance of losing, summed over who scores next and how much."""
    if min(needs) <= 0:
        return float(needs[0] <= 0)
    afters = (
        share * exactly(replaced(needs, seat, need - points))
        for seat, need in enumerate(needs)
        for points, share in TAKEN.items()
    )
    return sum(afters) / len(needs)


@pytest.mark.parametrize("needs", [(1, 1), (3, 12), (31, 25), (41, 41), (9, 4, 7), (2, 8, 8, 5)])
def test_the_chance_of_losing_is_that_of_scoring_in_random_order(needs):
    assert chance_of_losing(needs, 0) == pytest.approx(exactly(needs), abs=0.004)


def test_strong_counts_the_cards():
    def choice(unseen):
        return fabletop.bot("strong", 1, effort=10).choose(pairs("9 10 | 2", unseen=unseen, burnt=0).view(0))

    assert choice((3, 4, 5, 6, 7, 8, 8, 7, 6)) == "hit"
    assert choice((3, 9, 9, 9, 10, 10, 10, 7, 6)) == "fold"
