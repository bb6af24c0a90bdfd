from fabletop.coach.advice import why_not
from fabletop.games.unity.coach import reason
from tests.games.lessons import at_step


def test_partners_cannot_bid_more_than_there_is():
    assert why_not(at_step("unity", 1, 1), ["bid 10"]).endswith("so you may bid at most 9.")


def test_a_zero_ducks_and_a_partner_is_left_to_win():
    assert reason(at_step("unity", 2, 2), "W7") == "It cannot take the trick, and you want no more."
    assert reason(at_step("unity", 3, 1), "F3").startswith("Your partner is winning")
