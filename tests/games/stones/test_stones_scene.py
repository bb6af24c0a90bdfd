import fabletop
from fabletop.scene import Desk, draw
from tests.games.stones.diagrams import FINISHED, played, stones


def thing(scene, words):
    return next(it for it in scene.things() if it.name and it.name.startswith(words))


def test_the_dead_are_suggested_with_one_button_to_accept_and_a_touch_changes_a_group():
    state = played(stones(FINISHED, dead_stones="agree"), "pass pass")
    view = state.view(0)
    scene = draw(view)
    assert thing(scene, "B5").name == "B5, dead white stone"
    assert [view.path("dead B5 H5")] == [(it.choice,) for it in scene.buttons if it.primary]
    changed = draw(view, Desk(draft=thing(scene, "H5").draft))
    assert [it.move for it in changed.buttons if it.primary] == ["dead B5"]
    # The marks were for that moment, and do not follow into the other player's.
    later = draw(state.play("dead B5 H5").view(1), Desk(draft=thing(scene, "H5").draft))
    assert thing(later, "H5").name == "H5, dead black stone"


def test_territory_is_shown_as_walled_in_and_can_be_estimated():
    view = stones(FINISHED).view(0)
    scene = draw(view)
    assert (thing(scene, "A1").name, thing(scene, "A5").name) == ("A1, empty, Black's territory", "A5, empty")
    estimate = next(it.draft for it in scene.buttons if it.pressed is False)
    assert thing(draw(view, Desk(draft=estimate)), "A5").name == "A5, empty, Black's territory"


def test_a_phone_closes_in_on_a_large_board_until_the_move_is_made():
    state = fabletop.load("stones", size=19).start()
    whole = draw(state.view(0), Desk("tall"))
    closer = Desk("tall", draft=thing(whole, "Look closer at S18").draft)
    close = draw(state.view(0), closer)
    assert thing(close, "T19").w > 2 * thing(whole, "T19").w
    assert thing(draw(played(state, "T19 A1").view(0), closer), "T19").w == thing(whole, "T19").w
