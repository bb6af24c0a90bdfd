from fabletop.coach.advice import why_not
from fabletop.games.elements.coach import reason
from tests.games.lessons import at_step


def test_the_dealer_learns_why_a_bid_is_barred():
    assert "would add up to the hand's 3 tricks" in why_not(at_step("elements", 2, 1), ["bid 2"])
    assert why_not(at_step("elements", 2, 2), ["E11"]) == "You must follow Water, since you can."


def test_the_advice_turns_round_once_the_bid_is_made():
    assert reason(at_step("elements", 2, 2), "W11") == "It takes the trick."
    assert reason(at_step("elements", 2, 3), "A2").startswith("You want no more tricks")


def test_a_bid_is_explained_by_the_hand():
    assert reason(at_step("elements", 1, 1), "bid 4") == (
        "You hold 3 trumps (with 1 universal) and 2 other cards above 11."
    )
