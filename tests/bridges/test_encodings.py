import json
from dataclasses import fields, is_dataclass, replace
from math import comb
from random import Random

import numpy as np
import pytest

import fabletop
from fabletop.kit.learning import encoding_of
from tests.bridges.learners import LAYOUTS, NAMES, OURS, short, summary

VARIANTS = [
    *((name, {}) for name in NAMES),
    *((it.name, {"players": max(it.players)}) for it in OURS if len(it.players) > 1),
    ("drazaniy", {"venue": "room"}),
    ("exploding-snap", {"variant": "patience"}),
    ("exploding-snap", {"variant": "bavarian"}),
    ("gobstones", {"variant": "standard"}),
    ("gobstones", {"variant": "jack-stone"}),
    ("nulladoon", {"map": "laid"}),
    ("stones", {"dead_stones": "agree"}),
    ("tak", {"size": 3, "opening": "double black stack"}),
    ("werheg", {"throw": "dice"}),
    ("wizard-chess", {"temper": "unruly", "trust": 0}),
]


def playthrough(game, seed, most=400):
    rng, state = Random(seed), game.start(seed)
    states = [state]
    while state.to_act and len(states) < most:
        seat = rng.choice(state.to_act)
        states.append(state := state.play(rng.choice(state.moves(seat)), seat))
    return states


def reachable(encoding, view, chosen=()):
    for action, move in encoding.choices(view, chosen).items():
        yield from reachable(encoding, view, (*chosen, action)) if move is None else [move]


def known(view):
    """The view, less the keys of earlier positions, which an observation only counts."""
    data = json.loads(view.to_json())
    data["sight"].pop("seen", None)
    return json.dumps(data)


@pytest.mark.parametrize(("name", "options"), VARIANTS, ids=str)
def test_an_encoding_holds_the_view_and_its_moves_and_nothing_else(name, options):
    game, rng = short(name, **options), Random(0)
    encoding, states = encoding_of(game), playthrough(game, 1)
    sample = [*states[:2], *rng.sample(states, min(12, len(states))), states[-1]]
    for state in sample:
        for seat in {*state.to_act[:1], rng.randrange(game.players)}:
            view = state.view(seat)
            seen = encoding.observe(view)
            assert (seen.shape, seen.dtype) == (encoding.shape, np.float32)
            assert (encoding.low <= seen).all() and (seen <= encoding.high).all()
            assert sorted(reachable(encoding, view)) == sorted(view.moves)
            assert np.array_equal(seen, encoding.observe(game.imagine(view, seed=2).view(seat)))
    assert len(set(encoding.labels)) == len(encoding.labels) == encoding.shape[0]


@pytest.mark.parametrize("name", NAMES)
def test_different_views_differ(name):
    """Over a whole game, and among the states that one move parts, which differ least."""
    game, rng = short(name), Random(0)
    encoding, states = encoding_of(game), [it for seed in (2, 3) for it in playthrough(game, seed, most=100)]
    for state in [it for it in rng.sample(states, min(3, len(states))) if it.to_act]:
        states += [state.play(move, state.to_act[0]) for move in state.moves(state.to_act[0])[:25]]
    views = [state.view(seat) for state in states for seat in range(min(2, game.players))]
    meanings = {}
    for view in views:
        assert meanings.setdefault(encoding.observe(view).tobytes(), known(view)) == known(view)
    assert len(meanings) > 3


def spliced(ours, theirs):
    """Our sight with one field at a time from theirs, however deep it lies."""
    names = [it.name for it in fields(ours)] if is_dataclass(ours) else getattr(ours, "_fields", ())
    if names and type(ours) is type(theirs):
        for name in names:
            for value in spliced(getattr(ours, name), getattr(theirs, name)):
                yield replace(ours, **{name: value}) if is_dataclass(ours) else ours._replace(**{name: value})
    elif type(ours) is type(theirs) is tuple and len(ours) == len(theirs) and any(map(_is_record, ours)):
        for place, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from ((*ours[:place], value, *ours[place + 1 :]) for value in spliced(*pair))
    elif ours != theirs:
        yield theirs


def _is_record(value):
    return hasattr(value, "_fields")


@pytest.mark.parametrize("name", [it.name for it in OURS if not it.compiled])
def test_every_field_of_a_sight_shows(name):
    game, rng = short(name), Random(0)
    encoding, views = encoding_of(game), [state.view(0) for state in playthrough(game, 4)]
    tried = 0
    for ours, theirs in (rng.sample(views, 2) for _ in range(6)):
        seen = encoding.observe(ours)
        for sight in spliced(ours.sight, theirs.sight):
            if getattr(sight, "seen", None) == getattr(ours.sight, "seen", None):
                tried += 1
                assert not np.array_equal(seen, encoding.observe(replace(ours, sight=sight))), sight
    assert tried


@pytest.mark.parametrize("name", NAMES)
def test_ids_and_layouts_keep_their_meaning(name):
    advice = "Trained programs depend on these. If the change is meant: python -m tests.bridges.learners"
    assert summary(name) == json.loads(LAYOUTS.read_text())[name], advice


def planes(state, seat=0):
    encoding = encoding_of(state.game)
    return dict(zip(encoding.labels, encoding.observe(state.view(seat)).tolist(), strict=True))


def test_a_plane_is_indexed_by_rank_and_then_file():
    seen = planes(fabletop.load("tak", size=3).start(position="x3/x2,1221S/2,x2 2 6"))
    assert seen["white wall"] == [[0, 0, 0], [0, 0, 1], [0, 0, 0]]
    assert seen["black flat"] == [[1, 0, 0], [0, 0, 0], [0, 0, 0]]
    assert [seen[f"{depth} below the top"][1][2] for depth in (1, 2, 3, 4)] == [-1, -1, 1, 0]
    assert (seen["stones[0]"], seen["to_act=1"], seen["viewer=1"]) == tuple(
        [[it] * 3] * 3 for it in (8, 1, 0)
    )


def test_the_bottom_of_the_tallest_stack_shows():
    game = fabletop.load("tak", size=8)
    seen = planes(game.start(position=f"{'x8/' * 7}2{'1' * 40}{'2' * 40},x7 1 99"))
    assert [seen[f"{depth} below the top"][0][0] for depth in (39, 40, 63, 64, 79, 80, 81)] == [
        *(-1, 1, 1, 1, 1, -1, 0)
    ]


def test_repetitions_are_counted():
    state = fabletop.load("fidchell").start()
    for move in ["d1-c1", "f4-e4", "c1-d1", "e4-f4", "d1-c1"]:
        state = state.play(move)
    seen = planes(state)
    assert (seen["quiet plies"][0][0], seen["repetitions"][0][0]) == (5, 1)
    assert seen["last from"][0][3] == seen["last to"][0][2] == seen["attacker"][0][2] == 1


def test_the_sky_lies_over_the_ground():
    state = fabletop.load("ludus").start()
    board = state.game.engine.thawed(state.facts)
    board["cells"][state.game.names.index("^d5")] = 2
    seen = planes(fabletop.State.imagined(state.game, state.game.engine.position(board), bytes(32)))
    assert np.argwhere(seen["White Steadholder in the sky"]).tolist() == [[4, 3]]


def test_a_home_is_hidden_from_the_other_seat():
    start = fabletop.load("cyvasse").start(1)
    laid = start.play("fortress c2", 0)
    assert np.argwhere(planes(laid, 0)["fortress"]).tolist() == [[1, 2]]
    assert planes(laid, 1) == planes(start, 1)


def test_every_way_to_a_fortress_has_its_own_action():
    game = fabletop.load("cyvasse", mountains=0, water=0, forests=0, light_horse_steps=4)
    view = game.start(position="8/8/8/3#4/3#4/8/8/8 7k/8/8/3r4/3s4/8/2L5/K2D4 ivory").view(0)
    encoding = encoding_of(game)
    names = {move: encoding.actions[action] for action, move in encoding.choices(view).items()}
    assert sorted(names) == sorted(view.moves)
    assert (names["c2-c4xd5"], names["d1-d3xd4"]) == ("c2-c4 at Onyx's fortress", "d1-d4")


@pytest.mark.parametrize("size", range(3, 9))
def test_tak_has_every_spread_that_fits_and_no_other(size):
    """Counted another way: a hand of h over d squares has C(h − 1, d − 1) drops."""
    rooms = [room for room in range(size) for _ in range(4 * size)]
    spreads = sum(
        comb(h - 1, d - 1) for room in rooms for h in range(1, size + 1) for d in range(1, room + 1)
    )
    assert len(encoding_of(fabletop.load("tak", size=size)).actions) == 4 * size**2 + spreads


def test_a_view_of_another_game_is_refused():
    with pytest.raises(fabletop.BadOption, match="That is a view of"):
        encoding_of(fabletop.load("pairs")).observe(fabletop.load("pairs", players=2).start().view(0))
    with pytest.raises(fabletop.BadOption, match="This takes a game"):
        encoding_of("pairs")
