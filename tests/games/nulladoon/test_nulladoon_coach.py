import pytest

from fabletop.coach.advice import why_not
from fabletop.games.nulladoon.coach import reason
from tests.games.lessons import at_step


@pytest.mark.parametrize(
    ("step", "choices", "words"),
    [
        (1, ["play herbs 3"], "You must follow Axes, since you can."),
        (2, ["d2", "d4"], "Archers cannot cross water."),
        (2, ["d2", "d6"], "d6 is beyond the range of Archers, which is 3."),
        (2, ["d2", "d3", "c6"], "c6 is beyond the range of Archers, which is 3."),
        (3, ["d3"], "Your Archers on d3 had an order already this round."),
        (2, ["d6"], None),
    ],
)
def test_a_wrong_touch_is_answered_with_the_rule(step, choices, words):
    assert why_not(at_step("nulladoon", 2, step), choices) == words


def test_an_attack_has_its_odds_and_a_claim_its_worth():
    # An edge of 5 misses only on 1 against 6.
    assert reason(at_step("nulladoon", 2, 2), "d2-d3xd6").startswith("It hits the Sorcerer 97% of the time")
    assert reason(at_step("nulladoon", 2, 5), "claim ground") == (
        "It is worth 4 to you, and 3 more if they claim Wounds."
    )
