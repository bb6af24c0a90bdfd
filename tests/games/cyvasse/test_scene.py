import pytest

import fabletop
from fabletop.games.cyvasse.homes import PRESETS
from fabletop.scene import Desk, Sprite, draw
from tests.games.cyvasse.diagrams import cyvasse

GATE = PRESETS["Mountain Gate"]


def start(seed=1):
    return fabletop.load("cyvasse").start(seed)


def touched(view, draft, *names):
    for name in names:
        things = draw(view, Desk(draft=draft)).things()
        draft = next(it.draft for it in things if it.name and it.name.startswith(name))
    return draw(view, Desk(draft=draft))


def accepted(scene):
    return next((button.move for button in scene.buttons if button.primary), None)


def pictures(scene, art):
    return [it for it in scene.things() if isinstance(it, Sprite) and it.art == art]


@pytest.mark.parametrize(
    "draft", ["", "junk", "\ud800", GATE[:-1], GATE.replace("K", "R"), f"{GATE} piece-0"]
)
def test_whatever_the_draft_a_home_is_ready_to_accept(draft):
    assert start().play(accepted(draw(start().view(1), Desk(draft=draft))), 1).to_act == (0,)


def test_the_suggested_home_differs_by_game_and_by_seat():
    assert len({accepted(draw(start(seed).view(seat))) for seed in (1, 2) for seat in (0, 1)}) == 4


def test_each_press_gives_another_random_home():
    view, draft, seen = start().view(0), "", set()
    for _ in range(4):
        scene = draw(view, Desk(draft=draft))
        seen.add(accepted(scene))
        draft = next(button.draft for button in scene.buttons if button.label == "Random")
    assert len(seen) == 4


def test_a_leaf_of_the_screen_lays_its_named_home():
    assert accepted(touched(start().view(0), "", "Lay the Mountain Gate")) == f"home {GATE}"


def test_one_touch_picks_a_piece_and_a_second_the_tile_beneath():
    view = start().view(0)
    assert accepted(touched(view, GATE, "d1", "a1")) == f"home {GATE.replace('3KR3', 'K3R3')}"
    assert accepted(touched(view, GATE, "d1", "d1", "a1")) == f"home {GATE.replace('...#', '#...')}"


def test_a_broken_draft_says_why_and_cannot_be_accepted():
    scene = touched(start().view(0), GATE, "d1", "b4")
    assert scene.prompt == "Only the Dragon can stand on a mountain, not your King on b4."
    assert accepted(scene) is None


def test_the_scene_is_private_only_while_it_shows_a_home():
    waiting = start().play(f"home {GATE}", 0)
    views = [start().view(0), waiting.view(0), waiting.view(None), waiting.play(f"home {GATE}", 1).view(0)]
    assert [draw(view).private for view in views] == [True, True, False, False]


def test_a_chosen_piece_marks_what_it_can_take():
    scene = draw(cyvasse("s e\nH r").view(0), Desk(chosen=("a1",)))
    spots = {(it.x, it.y): it.choice for it in scene.things() if it.choice}
    assert {spots[it.x, it.y] for it in pictures(scene, "sights")} == {"b1", "b2"}


def test_two_ways_to_a_fortress_are_told_apart_by_a_third_touch():
    view = cyvasse(". .\nH . #k").view(0)
    assert view.path("a1-b2xc1") == ("a1", "c1", "halt b2")
    choices = {it.choice for it in draw(view, Desk(chosen=("a1", "c1"))).things()}
    assert {"halt b1", "halt b2"} <= choices


def test_a_threat_to_the_king_is_announced_even_during_the_truce():
    assert "Dragon is attacking your King" in draw(cyvasse("K . d", "ivory n,s - 1").view(0)).prompt


def test_facing_and_water_are_shown():
    state = cyvasse("T ~").play("a1-b1")
    assert [[it.angle for it in pictures(draw(state.view(seat)), "facing")] for seat in (0, 1)] == [
        [90],
        [270],
    ]
    assert len(pictures(draw(state.view(0)), "wash")) == 1
