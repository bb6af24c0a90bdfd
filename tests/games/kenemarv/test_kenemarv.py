from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod, sqrt

import pytest

import fabletop
from fabletop.core import State
from fabletop.games.kenemarv.rules import Cups, odds
from fabletop.games.kenemarv.scene import chance_in_words
from fabletop.scene import draw, to_text


def after(*sips, **options):
    state = fabletop.load("kenemarv", **options).start(0)
    for rolls in sips:
        for seat, roll in enumerate(rolls):
            state = state.replay("roll", seat, iter([roll - 1]))
    return state


def sipped(state):
    return state.play("roll", 0).play("roll", 1)


def sums(sides):
    counts = Counter(a + b for a, b in product(range(1, sides + 1), repeat=2))
    return {total: Fraction(count, sides**2) for total, count in counts.items()}


def test_both_roll_for_each_sip_in_either_order():
    assert after().to_act == (0, 1)
    assert after().play("roll", 1).to_act == (0,)
    with pytest.raises(fabletop.IllegalMove, match="say 'roll'"):
        after().play("gulp", 0)


def test_the_running_total_must_reach_four_then_eight_then_twelve():
    assert after((1, 3), (2, 2), (3, 1)).facts[:3] == (3, 12, 0)
    assert after((6, 4), (1, 1)).facts[:3] == (2, 12, 0)


@pytest.mark.parametrize("sips", [[(1, 2)], [(1, 3), (1, 2)], [(2, 2)] * 9 + [(1, 2)]])
def test_falling_short_spills_the_drink_and_starts_over(sips):
    state = after(*sips)
    assert (state.facts[:3], state.to_act) == ((0, 0, 1), (0, 1))


def test_both_win_at_the_tenth_sip_and_no_sooner():
    assert not after(*[(6, 6)] * 9).outcome
    assert after(*[(2, 2)] * 10).outcome.winners == (0, 1)


def test_both_lose_at_the_fifth_spill():
    assert not after(*[(1, 1)] * 4).outcome
    assert after(*[(1, 1)] * 5).outcome.payoffs == (-1, -1)
    assert after((1, 1), spills=1).outcome.reason == "1 spill"


def test_a_fresh_total_stands_alone():
    assert after((20, 20), (3, 4), total="fresh").facts.spills == 1
    assert after(*[(2 * sip, 2 * sip) for sip in range(1, 11)], total="fresh").outcome.winners == (0, 1)


@pytest.mark.parametrize("options", [{"total": "fresh", "die": 19}, {"die": 2, "step": 5}])
def test_dice_that_could_never_win_are_refused(options):
    with pytest.raises(fabletop.BadOption, match=f"two d{options['die']} cannot roll"):
        fabletop.load("kenemarv", **options)


@pytest.mark.parametrize(("sides", "percent"), [(6, 90.3), (4, 70.9), (3, 26.8)])
def test_simulation_agrees_with_the_exact_odds_of_an_attempt(sides, percent):
    alive = {0: Fraction(1)}
    for target in range(4, 41, 4):
        reached = Counter()
        for (total, chance), (more, share) in product(alive.items(), sums(sides).items()):
            if total + more >= target:
                reached[total + more] += chance * share
        alive = reached
    exact = float(sum(alive.values()))
    game, wins, attempts = fabletop.load("kenemarv", die=sides, spills=1), 0, 2000
    assert round(100 * exact, 1) == percent
    assert odds(game.options) == pytest.approx(exact)

    for seed in range(attempts):
        state = game.start(seed)
        while state.to_act:
            state = sipped(state)
        wins += bool(state.outcome.winners)
    assert wins / attempts == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / attempts))


def test_fresh_totals_succeed_once_in_3_18_million_and_the_table_says_so():
    """So rare a thing cannot be simulated whole, so each sip is simulated alone."""
    game, tries = fabletop.load("kenemarv", total="fresh"), 1500
    each = [sum(share for total, share in sums(20).items() if total >= 4 * sip) for sip in range(1, 11)]
    assert round(float(1 / prod(each)) / 1e6, 2) == 3.18
    assert odds(game.options) == pytest.approx(float(prod(each)))
    assert "Chance to finish: 1 in 3.18 million" in to_text(draw(game.start(0).view(0)), game)

    for sip, exact in enumerate(map(float, each)):
        states = (State.imagined(game, Cups(sips=sip), f"{sip} {n}".encode()) for n in range(tries))
        share = sum(not sipped(state).facts.spills for state in states) / tries
        assert share == pytest.approx(exact, abs=3.5 * sqrt(exact * (1 - exact) / tries))


@pytest.mark.parametrize(
    ("chance", "words"),
    [(1, "certain"), (0.99999, "99.9%"), (0.004, "1 in 250"), (2e-10, "1 in 5 billion"), (0, "none")],
)
def test_odds_are_put_in_words(chance, words):
    assert chance_in_words(chance) == words


def test_the_cups_are_seen_raised_and_then_spilled():
    raised, spilt = ({it.key: it for it in draw(event.view).things()} for event in after((1, 1)).events(0))
    resting = {it.key: it for it in draw(after().view(0)).things()}
    assert raised["cup 0"].y < resting["cup 0"].y - 100
    assert spilt["cup 0"].angle == -spilt["cup 1"].angle > 90
    assert "puddle 0" in spilt.keys() - raised.keys()
