import fabletop
from fabletop.coach import advice


def after(*moves):
    state = fabletop.load("weo-ovare").start(1)
    for move in moves:
        state = state.play(move, state.to_act[0])
    return state.view(0)


def test_a_question_waits_for_the_pick_and_is_put_only_once():
    assert "pick your own secret card" in advice.why_not(after(), ["ask crow"])
    view = after("pick Vesna", "pick Tibor", "ask crow", "ask scar", "guess Vesna", "ask furs")
    assert "already" in advice.why_not(view, ["ask crow"])
    assert "already" in advice.why_not(view, ["guess", "card 7"])
    assert advice.why_not(view, ["card 7"]) is None


def test_a_hint_counts_what_each_answer_would_leave():
    view = after("pick Vesna", "pick Tibor", "ask woman", "ask scar")
    assert advice.reason(view, "ask beard") == "Of the 6 that it may be, a yes leaves 4 and a no leaves 2."
    assert advice.reason(view, "guess Osvald") == "Osvald is one of the 6 that it may be."
    assert advice.reason(view, "guess Vesna") is None
