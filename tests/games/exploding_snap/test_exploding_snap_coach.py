from fabletop.coach.advice import why_not
from fabletop.games.exploding_snap.coach import reason
from tests.games.lessons import at_step


def test_a_tap_before_the_start_is_explained():
    assert "touch Ready" in why_not(at_step("exploding-snap", 1, 1), ["tap"])


def test_only_a_true_match_is_praised():
    unlike, alike = (at_step("exploding-snap", 1, step) for step in (3, 4))
    assert (reason(unlike, "tap"), reason(alike, "tap")) == (None, "The owls match.")
    assert reason(unlike, "wait") == "No two cards match, so a tap would be false."
