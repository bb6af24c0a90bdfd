from itertools import combinations
from math import dist

import pytest

import fabletop
from fabletop.core import IllegalMove, State
from fabletop.games.gobstones import ring
from fabletop.games.gobstones.ring import Stone
from fabletop.games.gobstones.rules import Yard
from fabletop.scene import Desk, Group, draw

RUBY, SAPPHIRE, NOBODY = 0, 1, None
NO_WOBBLE = 0
OUT, PIT, ASIDE = (0, -500), (0, 0), (300, 0)


def yard(variant, *stones, shots=(0, 0), turns=0, taken=(0, 0), **options):
    """Stones as (owner, x, y). Ruby is to shoot, from the south."""
    lying = tuple(Stone(50 + n, owner, (x, y)) for n, (owner, x, y) in enumerate(stones))
    kept = tuple(tuple(Stone(20 * seat + n, None, OUT) for n in range(taken[seat])) for seat in (0, 1))
    game = fabletop.load("gobstones", variant=variant, **{"wobble": 0, **options})
    return State.imagined(game, Yard(lying, RUBY, shots, turns, kept), bytes(32))


def landing(state, shooter=ASIDE, *moved):
    """A shot whose stone, and then the first stones of the ring, come to rest at these places."""
    result = [[index, *place] for index, place in enumerate((shooter, *moved))]
    return state.replay("C 8", chance=iter([NO_WOBBLE, NO_WOBBLE, result]))


def news(state):
    return state.events()[-1].text


def test_classic_is_the_default_with_thirteen_stones_of_nobodys():
    stones = fabletop.load("gobstones").start(1).facts.stones
    assert [stone.owner for stone in stones] == [NOBODY] * 13


def test_standard_has_fifteen_each_and_looks_the_same_from_either_side():
    stones = fabletop.load("gobstones", variant="standard").start(1).facts.stones
    ruby, sapphire = ({stone.place for stone in stones if stone.owner == seat} for seat in (0, 1))
    assert len(ruby) == 15
    assert sapphire == {(-x, -y) for x, y in ruby}


@pytest.mark.parametrize("stones", [ring.cross(17), ring.whorl(15)])
def test_the_fullest_layouts_lie_apart_and_inside_the_ring(stones):
    assert min(dist(a.place, b.place) for a, b in combinations(stones, 2)) > 2 * ring.RADIUS
    assert not any(map(ring.is_out, stones))


def test_a_hard_shot_really_knocks_a_stone_out_and_a_gentle_one_does_not():
    state = yard("classic", (NOBODY, 0, 0), (NOBODY, 200, 0))
    assert news(state.play("C 8")) == "Ruby knocked out 1 stone. Sapphire got a faceful."
    nudged = state.play("C 3")
    assert news(nudged) == "Nothing left the ring."
    assert nudged.facts.stones[0].place[1] < -50


def test_left_and_right_are_the_shooters_own():
    state = yard("jack-stone", (NOBODY, 0, 0), shots=(0, 0)).play("R10 4").play("R10 4")
    _, ruby, sapphire = state.facts.stones
    assert ruby.place[0] > 100 and sapphire.place[0] < -100


def test_a_shot_wobbles_by_recorded_chance():
    game = fabletop.load("gobstones", variant="snake-pit")
    states = [game.start(seed).play("R8 4") for seed in range(6)]
    places = {state.facts.stones[0].place for state in states}
    assert len(places) > 3 and max(dist(a, b) for a, b in combinations(places, 2)) < 100
    assert (
        fabletop.Record.from_data(game, states[0].record().to_data(key=False)).final.facts == states[0].facts
    )


def test_each_shot_starts_from_the_next_mark_and_can_reach_the_whole_ring():
    marks = {ring.mark(ring.heading(RUBY, shots)) for shots in range(10)}
    assert len(marks) == 5 and all(y > ring.RING for _, y in marks)
    grid = fabletop.load("gobstones").grid
    assert (
        max(abs(ring.off_line(0, ring.polar(ring.RING, it))) for it in range(360)) <= grid.notches * grid.step
    )


def test_a_stone_is_out_only_with_its_centre_beyond_the_chalk():
    state = yard("classic", (NOBODY, 0, 0), (NOBODY, 90, 0))
    assert len(landing(state, ASIDE, (0, -400), (-401, 0)).facts.stones) == 1


def test_in_classic_turns_alternate_and_seven_win():
    after = landing(yard("classic", (NOBODY, 0, 0), (NOBODY, 90, 0), taken=(5, 6)), ASIDE, OUT)
    assert after.to_act == (SAPPHIRE,)
    outcome = landing(after, ASIDE, OUT).outcome
    assert (outcome.winners, outcome.reason) == ((SAPPHIRE,), "7 stones to 6")


def test_in_standard_a_capture_earns_another_shot_and_a_miss_does_not():
    after = landing(yard("standard", (SAPPHIRE, 0, 0), (SAPPHIRE, 90, 0), (RUBY, -90, 0)), ASIDE, OUT)
    assert (after.to_act, after.facts.turns, after.facts.squirts) == ((RUBY,), 0, (0, 1))
    assert landing(after).to_act == (SAPPHIRE,)


def test_your_own_stone_counts_against_you_and_squirts_you():
    after = landing(yard("standard", (RUBY, 0, 0), (SAPPHIRE, 90, 0)), ASIDE, OUT)
    assert news(after) == "Ruby knocked out 1 stone, 1 of their own. Ruby got a faceful."
    assert (after.game.scores(after.facts), after.to_act) == ([0, 1], (SAPPHIRE,))


def test_capturing_all_fifteen_wins_and_clearing_both_colours_draws():
    state = yard("standard", (SAPPHIRE, 0, 0), (RUBY, 90, 0), taken=(14, 14))
    assert landing(state, ASIDE, OUT).outcome.winners == (RUBY,)
    assert landing(state, ASIDE, OUT, (500, 0)).outcome.is_draw


def test_after_sixty_turns_the_leader_wins():
    assert landing(yard("classic", (NOBODY, 0, 0), turns=58, taken=(1, 2))).outcome is None
    outcome = landing(yard("classic", (NOBODY, 0, 0), turns=59, taken=(1, 2))).outcome
    assert (outcome.winners, outcome.reason) == ((SAPPHIRE,), "2 stones to 1 after 60 turns")
    assert landing(yard("standard", (RUBY, 0, 0), turns=59)).outcome.is_draw


def test_whoever_lies_farther_shoots_until_each_has_had_four():
    state, order = landing(yard("jack-stone", (NOBODY, 0, 0)), (0, 50)), []
    while state.to_act:
        order += state.to_act
        state = landing(state, (-200 + 50 * len(order), 200))
    assert order == [SAPPHIRE] * 4 + [RUBY] * 3
    assert (state.outcome.winners, state.outcome.reason) == ((RUBY,), "nearest to the jack")
    assert state.facts.squirts == (0, 1)


def test_nearness_is_to_where_the_jack_now_lies():
    state = yard("jack-stone", (NOBODY, 0, 0), (SAPPHIRE, 0, -200), shots=(3, 4))
    assert landing(state, (0, 50)).outcome.winners == (RUBY,)
    assert landing(state, (0, 50), (0, -150)).outcome.winners == (SAPPHIRE,)
    assert landing(state, (0, 200)).outcome.is_draw


def test_knocking_the_jack_out_loses():
    outcome = yard("jack-stone", (NOBODY, 0, 0)).play("C 12").outcome
    assert (outcome.winners, outcome.reason) == ((SAPPHIRE,), "the jack was knocked out")


def test_a_stone_in_the_pit_is_lost_and_one_short_of_it_is_not():
    state = yard("snake-pit")
    assert news(state.play("C 7")) == "Ruby's stone fell in the pit. Nobody lay nearest. Ruby got a faceful."
    assert news(state.play("C 4")) == "Ruby lay nearest."


def test_sinking_the_nearest_stone_wins_snake_pit():
    state = yard("snake-pit", (SAPPHIRE, 0, 50), shots=(3, 4))
    assert landing(state, (0, 100)).outcome.winners == (SAPPHIRE,)
    assert landing(state, (0, 100), PIT).outcome.winners == (RUBY,)


@pytest.mark.parametrize(
    ("move", "why"), [("L31 2", "from L30 to R30"), ("C 9", "from 1 to 8"), ("hard", "a line and a strength")]
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        fabletop.load("gobstones").start(1).play(move)


@pytest.mark.parametrize("variant", ["classic", "standard", "jack-stone", "snake-pit"])
def test_each_rolling_stone_ends_where_the_next_scene_has_it(variant):
    state = fabletop.load("gobstones", variant=variant).start(3).play("R2 4").play("R8 6")
    rolling, rest = (draw(view, Desk()).things() for view in (state.events(1)[0].view, state.view(1)))
    lying = {
        it.key: (it.x, it.y) for it in rest if isinstance(it, Group) and "inside the chalk" in (it.name or "")
    }
    ends = {it.key: it.motion.poses[-1][:2] for it in rolling if it.motion and it.key in lying}
    assert ends and ends.items() <= lying.items()


def test_the_squirt_hits_the_glass_only_for_its_victim():
    state = yard("classic", (NOBODY, 0, 0), (NOBODY, 200, 0)).play("C 8")
    blots = [
        sum("blot" in (it.key or "") for it in draw(state.events(seat)[1].view).things()) for seat in (0, 1)
    ]
    assert blots == [1, 3]


def test_a_strong_bot_finds_the_winning_shot():
    state = yard("classic", (NOBODY, -250, -150), taken=(6, 6))
    assert state.play(fabletop.bot("strong", 1, effort=60).choose(state.view(RUBY))).outcome.winners == (
        RUBY,
    )
