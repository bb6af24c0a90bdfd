import pytest

import fabletop
from fabletop import IllegalMove
from fabletop.games.dominion import playtest
from fabletop.scene import Desk, draw, present

AMBER = ["Lc1-Lc2", "Lc2-Lc3", "Mb1-Md3", "He1-Hc3", "Le1-Le2", "Le2-Me2", "La1-La2"]
OTHER = ["Hf1-Hf2", "Hf2-Hf3", "Hf3-Mf3", "Mf3-Lf3", "Lf3-Le3", "Le3-Ld3", "Ma1-Ma2"]
JADE = ["Lc6-Lc5", "Lc5-Lc4", "Mb6-Md4", "He6-Hc4", "Ld6-Ld5", "Md6-Md5", "Hd6-Hd5"]


def ordered(moves, seat=0, state=None):
    state = state or fabletop.load("dominion").start(0)
    for move in moves:
        state = state.play(move, seat)
    return state


def given(state, seat):
    view = state.view(seat)
    scenes = [present(view, Desk(shape)) for shape in ("wide", "tall")]
    return view.to_json(), scenes, [event.text for event in state.events(seat)]


def test_both_give_orders_at_once_from_the_same_home_on_every_tier():
    state = ordered([])
    assert state.to_act == (0, 1)
    for seat, rank in enumerate("16"):
        assert {move[:3] for move in state.moves(seat)} == {t + f + rank for t in "LMH" for f in "abcdef"}
    assert {move[1] for move in state.moves(0) if move.endswith("3")} == {"b", "e"}


@pytest.mark.parametrize("onlooker", [1, None])
def test_nobody_else_learns_anything_of_the_orders_not_even_how_many(onlooker):
    view, scenes, _ = given(ordered([]), onlooker)
    for count in range(1, 7):
        assert given(ordered(AMBER[:count]), onlooker) == (view, scenes, [])
    assert given(ordered(AMBER), onlooker) == given(ordered(OTHER), onlooker)


def test_the_lab_is_told_what_each_opening_sent_to_the_centre():
    assert not list(playtest.parts(ordered(OTHER).record()))
    state = ordered(JADE, 1, ordered(OTHER)).play("Ld3-Ld4")
    assert [(seat, name) for seat, _, name in playtest.parts(state.record())] == [
        (0, "1 Soldier in the centre"),
        (0, "0 Beasts in the centre"),
        (1, "1 Soldier in the centre"),
        (1, "2 Beasts in the centre"),
    ]


def test_the_seventh_order_seals_the_plan():
    assert ordered(AMBER[:6]).to_act == (0, 1)
    assert ordered(AMBER).to_act == (1,)
    assert ordered(AMBER).position is None


def test_the_orders_are_then_played_out_in_pairs_for_all_and_amber_starts():
    state = ordered(JADE, 1, ordered(AMBER))
    assert state.position == (
        "sb2bs/3s2/2s3/2S3/S5/1B1S1S s1s1bs/3s2/3b2/3B2/4B1/S1SSBS sbs2s/3s2/2b3/2B3/6/SBSS1S amber 5,5 1"
    )
    assert state.revealed
    shown = [event for event in state.events(None) if event.view]
    assert [len(event.view.sight.plans[1]) for event in shown] == list(range(8))
    assert shown[3].text == "Order 3: Amber played Mb1-Md3 and Jade played Mb6-Md4."


def test_who_finishes_first_makes_no_difference():
    assert ordered(AMBER, 0, ordered(JADE, 1)).position == ordered(JADE, 1, ordered(AMBER)).position


def test_a_scene_is_private_only_during_a_seats_own_opening():
    sealed = ordered(AMBER)
    assert draw(ordered(AMBER[:2]).view(0)).private
    assert draw(sealed.view(0)).private
    assert not draw(sealed.view(None)).private
    battle = ordered(JADE, 1, sealed)
    assert not any(draw(it).private for it in (battle.view(0), *(e.view for e in battle.events(0) if e.view)))


def test_a_whole_opening_replaces_the_orders_given_so_far():
    state = ordered(OTHER[:3]).play(f"Orders {', '.join(AMBER).lower()}", 0)
    assert state.step.move == f"orders {' '.join(AMBER)}"
    assert state.facts == ordered(AMBER).facts


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("Lc3-Lc4", "within your own three ranks"),
        ("La6-La5", "within your own three ranks"),
        ("La1-La2+", "kept for the battle"),
        ("La1-Ma1", "Your own Soldier stands on Ma1"),
        ("orders La1-La2", "7 moves, not 1"),
        (f"orders {' '.join(AMBER[:6])} Lc1-Lc2", "Order 7, Lc1-Lc2, cannot be given. No piece of yours"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        ordered(AMBER[:2]).play(move, 0)


def test_the_openings_length_is_an_option():
    state = fabletop.load("dominion", opening_moves=1, extra_moves=2).start(0)
    assert state.play(AMBER[0], 0).play(JADE[0], 1).position.endswith("amber 2,2 1")
