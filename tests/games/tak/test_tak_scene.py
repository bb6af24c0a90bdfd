import fabletop
from fabletop.scene import Desk, Spot, Sprite, draw

TALL = "x5/x5/x,1,2121121,x2/x5/2222,x4 1 20"


def view(position, *moves):
    state = fabletop.load("tak").start(position=position)
    for move in moves:
        state = state.play(move)
    return state.view(0)


def spots(scene):
    return {thing.name[:2]: thing for thing in scene.things() if isinstance(thing, Spot)}


def test_a_flat_is_one_touch_and_a_spread_is_a_lift_and_its_drops():
    seen = view(TALL)
    assert seen.path("e5") == ("e5",)
    assert seen.path("Se5") == ("wall", "e5")
    assert seen.path("b3+") == ("b3", "b4")
    assert seen.path("3c3>21") == ("c3", "c3", "c3", "d3", "d3", "e3")


def test_a_spread_in_the_making_shows_where_the_stones_now_are():
    scene = draw(view(TALL), Desk(chosen=("c3", "c3", "b3")))
    assert (spots(scene)["c3"].glyph, spots(scene)["b3"].glyph) == ("212", "11121")
    assert scene.prompt.startswith("3 pieces in hand")


def test_every_stone_of_a_stack_is_spoken_and_a_touch_enlarges_it_until_the_next_move():
    def lens(seen, draft):
        return [thing for thing in draw(seen, Desk(draft=draft)).things() if thing.key == "lens"]

    spot = spots(draw(view(TALL)))["c3"]
    assert spot.name == "c3, white flat on 1 black, 2 white, 1 black, 1 white then 1 black"
    assert lens(view(TALL), spot.draft)[0].name.startswith("c3, enlarged")
    assert not lens(view(TALL), "") and not lens(view(TALL, "e5"), spot.draft)


def test_only_the_winning_road_is_lit():
    scene = draw(view("1,x4/x3,1,1/1,1,1,x2/x5/2,2,x3 1 9", "d3"))
    lit = {
        (thing.x, thing.y) for thing in scene.things() if isinstance(thing, Sprite) and thing.art == "halo"
    }
    assert {name for name, it in spots(scene).items() if (it.x, it.y) in lit} == {
        "a3",
        "b3",
        "c3",
        "d3",
        "d4",
        "e4",
    }
    assert [badge.score for badge in scene.badges] == ["7 flats", "2 flats"]
