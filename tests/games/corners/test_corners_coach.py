from fabletop.coach.advice import why_not
from fabletop.games.corners.coach import reason
from fabletop.scene import draw
from tests.games.lessons import at_step


def test_the_left_bower_does_not_follow_the_suit_on_its_face():
    view = at_step("corners", 1, 3)
    assert why_not(view, ["JH"]) == (
        "You must follow hearts: the Jack of hearts is the left bower, and counts as one of the diamonds."
    )
    assert why_not(view, ["AS"]) is None


def test_a_card_touched_in_the_bidding_is_also_explained():
    assert "second best if diamonds are" in why_not(at_step("corners", 1, 1), ["JH"])


def test_bids_discards_and_cards_have_true_reasons():
    def said(step, move):
        return reason(at_step("corners", 1, step), move)

    assert said(1, "order") == "With diamonds as trumps you would hold 3 trumps (both bowers)."
    assert said(2, "discard 9C") == "It leaves you with no clubs, so you can trump that suit."
    assert said(4, "TD") == "It takes the trick."
    assert said(4, "9S") == "It lets this trick go, and keeps a stronger card for later."
    assert said(5, "JH") == "Nothing still out can beat it."


def test_the_ladder_lists_the_trumps_not_yet_played():
    ladder = next(it for it in draw(at_step("corners", 1, 6)).things() if it.key == "ladder")
    assert ladder.name.endswith(": Jack of hearts, Ace of diamonds, King of diamonds and Nine of diamonds")
