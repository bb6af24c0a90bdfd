import fabletop
from fabletop.coach import advice


def test_a_hint_names_the_pictures_that_a_guess_explains_whatever_the_answer_is():
    state = fabletop.load("drazaniy").start(2)
    for clue in ("mime 1", "mime 3"):
        view = state.play(clue).play("show snake fire cow").view(1)
        assert advice.reason(view, "guess dragon") == "It would explain snake and fire."
        assert advice.reason(view, "guess pillow") is None


def test_the_actor_is_told_which_pictures_suit_the_clue():
    view = fabletop.load("drazaniy").start(2).play("mime 3").view(0)
    assert advice.reason(view, "show fire") == "Seeing fire brings “dragon” to mind."
    assert advice.reason(view, "show cow") is None
