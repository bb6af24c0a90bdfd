from collections import Counter

import pytest

from fabletop import BadRecord
from fabletop.core.chance import Chance, make_key


def test_a_seed_always_gives_the_same_draws():
    """Seeds stand in people's scripts and papers, so these values may never change."""
    chance = Chance(make_key(7))
    assert ([chance.roll() for _ in range(8)], chance.shuffle("abcde")) == (
        [2, 6, 5, 3, 4, 1, 1, 1],
        ("c", "d", "b", "a", "e"),
    )


def test_dice_and_shuffles_are_even():
    chance = [Chance(make_key(seed)) for seed in range(6000)]
    for counts in (Counter(it.roll() for it in chance), Counter(it.shuffle("abc") for it in chance)):
        assert len(counts) == 6
        assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared at 0.001


def test_a_replay_takes_the_recorded_outcomes_and_does_not_simulate():
    chance = Chance(make_key(1), script=iter([5, [2, 0, 1], [1.5, 2.5]]))
    assert chance.roll() == 6
    assert chance.shuffle("abc") == ("c", "a", "b")
    assert chance.settle(lambda: pytest.fail("simulated"), lambda rest: len(rest) == 2) == [1.5, 2.5]


@pytest.mark.parametrize("outcome", [6, -1, True, "3", None, [1]])
def test_an_impossible_die_is_refused(outcome):
    with pytest.raises(BadRecord, match="should be a number below 6"):
        Chance(make_key(1), script=iter([outcome])).roll()


@pytest.mark.parametrize("outcome", [[0, 0, 1], [0, 1], [0, 1, "2"], 3])
def test_an_impossible_shuffle_is_refused(outcome):
    with pytest.raises(BadRecord, match="a shuffle of 3"):
        Chance(make_key(1), script=iter([outcome])).shuffle("abc")
