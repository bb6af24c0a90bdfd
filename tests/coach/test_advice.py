from random import Random

import pytest

import fabletop
from fabletop.coach import advice
from fabletop.registry import build
from fabletop.scene import Desk, draw

GAMES = [it for it in fabletop.catalogue() if it.package.startswith("fabletop.") and it.decisions]
LOOKS = 10


def views(entry, rng):
    state, seen = build(entry, entry.table_options).start(1), []
    while state.to_act and len(seen) < (20 if entry.kind == "dexterity" else 120):
        seen.append(state.view(rng.choice(state.to_act)))
        state = state.play(rng.choice(seen[-1].moves), seen[-1].seat)
    return seen[:: max(1, len(seen) // LOOKS)]


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_whatever_is_touched_or_suggested_gets_a_sentence_or_nothing(entry):
    rng, said = Random(1), []
    for view in views(entry, rng):
        move = rng.choice(view.moves)
        path = view.path(move)
        said.append(advice.reason(view, move))
        for depth in range(len(path)):
            scene = draw(view, Desk(chosen=path[:depth]))
            choices = sorted({it.choice for it in (*scene.things(), *scene.buttons) if it.choice})
            tried = [*rng.sample(choices, min(12, len(choices))), "", "?", "z99", "-1", "9" * 30]
            said += [advice.why_not(view, (*path[:depth], choice)) for choice in tried]
            assert advice.why_not(view, path[: depth + 1]) is None
    sentences = [it for it in said if it is not None]
    assert sentences
    assert [it for it in sentences if not it.rstrip("\"”'’)").endswith((".", "!", "?"))] == []


def tak(position):
    state = fabletop.load("tak", size=5).start(position=position)
    return state.view(state.to_act[0])


def test_a_hint_wins_when_it_can():
    hint = advice.hint(tak("2,2,2,x2/x5/x5/x5/1,1,1,1,x 1 5"), 0.05)
    assert hint.move.endswith("e1")
    assert hint.path[-1] == "e1"
    assert hint.reason == "It wins the game."


def test_a_block_is_explained_and_a_move_that_fails_to_block_is_not():
    view = tak("2,2,2,x2/x5/x5/x5/1,1,1,1,x 2 4")
    assert "would win with" in advice.reason(view, "Se1")
    assert "would win with" not in (advice.reason(view, "c3") or "")


def test_choices_that_begin_no_move_are_not_explained():
    view = tak("2,2,2,x2/x5/x5/x5/1,1,1,1,x 2 4")
    assert advice.why_not(view, ()) is None
    assert advice.why_not(view, ("nowhere", "a1")) is None


def test_a_move_that_loses_on_the_spot_meets_no_threat():
    view = tak("x4,2/2,2,2,2,21/x5/x5/2,2,2,2,x 1 9")
    assert view.game.imagine(view, 0).play("e4-").outcome.winners == (1,)
    assert "threat" not in (advice.reason(view, "e4-") or "")
