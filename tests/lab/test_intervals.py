from math import prod
from random import Random

import pytest
from scipy import stats

import fabletop
from fabletop.games.kenemarv.rules import odds
from fabletop.lab import intervals, playtest
from fabletop.lab.intervals import Sums


def summed(blocks, size=1):
    sums = Sums()
    for total in blocks:
        sums.add(total, size)
    return sums


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (1, 10), (81, 263), (400, 400)])
def test_a_rate_has_wilsons_interval(wins, games):
    theirs = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert intervals.rate(summed([1] * wins + [0] * (games - wins)))[1:] == pytest.approx(theirs)


def test_a_mean_has_students_interval():
    lengths = [12, 40, 33, 18, 27, 51]
    theirs = stats.ttest_1samp(lengths, 0).confidence_interval()
    assert intervals.mean(summed(lengths))[1:] == pytest.approx(theirs)
    assert intervals.mean(summed([12])) is None


def test_games_that_echo_each_other_count_once():
    results = [1] * 30 + [0] * 20
    assert intervals.rate(summed([2 * it for it in results], 2)) == pytest.approx(
        intervals.rate(summed(results))
    )


@pytest.mark.parametrize("shared", [0, 0.5, 0.9])
def test_a_paired_difference_holds_the_truth_95_times_in_100(shared):
    rng, held = Random(1), 0
    for _ in range(1000):
        old, new, both = Sums(), Sums(), Sums()
        for _ in range(100):
            luck = rng.random()
            before, after = luck < 0.5, (luck if rng.random() < shared else rng.random()) < 0.6
            old.add(before, 1), new.add(after, 1), both.add(after, before)
        found = intervals.difference(intervals.rate(new), intervals.rate(old), both.correlation(True))
        held += not found.excludes(0.1)
    assert 930 <= held <= 980


def test_the_intervals_hold_kenemarvs_exact_odds(here):
    game = fabletop.load("kenemarv", spills=1)
    found = [playtest(game, games=50, seed=seed)["seats"][0]["interval"] for seed in range(100)]
    assert 90 <= sum(low <= odds(game.options) <= high for low, high in found) <= 99


def test_the_intervals_hold_lafsks_exact_length(here):
    falls = {pull: pull / 20 * prod(1 - earlier / 20 for earlier in range(1, pull)) for pull in range(1, 21)}
    length = sum(pull * chance for pull, chance in falls.items())
    found = [playtest(fabletop.load("lafsk"), games=50, seed=seed)["moves_interval"] for seed in range(100)]
    assert 90 <= sum(low <= length <= high for low, high in found) <= 99
