from fabletop.coach.advice import why_not
from fabletop.games.fictional_wars.coach import reason
from tests.games.lessons import at_step


def test_a_character_with_no_source_says_what_it_lacks():
    view = at_step("fictional-wars", 1, 2)
    assert "would need 3 points, and your Sources give them none" in why_not(view, ["hand sherlock-holmes"])
    assert why_not(view, ["hand puck"]) is None


def test_a_source_is_praised_for_whom_it_sustains():
    assert reason(at_step("fictional-wars", 1, 2), "play strand-magazine").startswith(
        "With it you can sustain"
    )


def test_a_statistic_has_its_odds_and_its_prize():
    # Holmes adds 1 to his die and wins ties: 26 throws of 36.
    assert reason(at_step("fictional-wars", 1, 6), "physical") == (
        "It wins 72% of the time, and then: “Attack: destroy Aladdin.”"
    )
