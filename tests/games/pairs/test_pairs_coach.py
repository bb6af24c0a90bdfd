from fabletop.games.pairs.coach import reason
from fabletop.scene import draw
from tests.games.lessons import at_step


def test_a_hit_and_a_fold_are_weighed_by_the_cards_unseen():
    # Three of the 51 unseen cards are 4s.
    assert reason(at_step("pairs", 1, 1), "hit") == (
        "A hit is safe 94% of the time and costs 0.2 on average; folding costs 4."
    )
    assert reason(at_step("pairs", 1, 4), "fold") == "A hit pairs 16% of the time, and folding costs only 1."


def test_the_card_that_a_fold_would_take_is_labelled():
    cards = [it for it in draw(at_step("pairs", 1, 4)).things() if (it.name or "").isdigit()]
    assert [it.name for it in cards if getattr(it.parts[-1], "parts", None)] == ["1"]
