"""The slips that people make at the Python interface."""

import numpy as np
import pytest

import fabletop
from fabletop import BadOption, BadRecord


@pytest.fixture
def state():
    return fabletop.load("pairs").start(seed=1).play("hit")


@pytest.mark.parametrize(
    ("slip", "error", "words"),
    [
        (lambda state: state.game.start("x5/x5/x5/x5/x5 1 1"), BadOption, "A seed is a whole number"),
        (lambda state: state.game.start(seed=1.0), BadOption, "A seed is a whole number"),
        (lambda state: fabletop.bot("easy", seed=[1]), BadOption, "A seed is a whole number"),
        (lambda state: state.game.imagine(state), BadOption, "takes a view"),
        (lambda state: fabletop.bot("easy").choose(state), BadOption, "takes a view"),
        (lambda state: state.moves([0]), BadOption, "There is no seat"),
        (lambda state: state.end("resigned", losers=1), BadOption, "a tuple of seats"),
        (lambda state: state.end((1,)), BadOption, "A reason is text"),
        (lambda state: state.end("x" * 201), BadOption, "up to 200 characters"),
        (lambda state: state.record().at("1"), BadOption, "A count of moves"),
        (lambda state: state.record().at(1 / 1), BadOption, "A count of moves"),
        (lambda state: state.record().save(None), BadRecord, "by its path"),
        (lambda state: fabletop.read(b"{}"), BadRecord, "by its path"),
        (lambda state: fabletop.read("a\0b"), BadRecord, "by its path"),
    ],
)
def test_a_wrong_type_is_refused_with_its_cause(state, slip, error, words):
    with pytest.raises(error, match=words):
        slip(state)


def test_numpys_numbers_count_as_pythons():
    game, three = fabletop.load("corners"), np.int64(3)
    state = game.start(three)
    view = state.view(state.to_act[0])
    assert view == game.start(3).view(view.seat)
    assert game.imagine(view, three).facts == game.imagine(view, 3).facts
    choices = {fabletop.bot("medium", it, effort=it).choose(view) for it in (3, three)}
    assert len(choices) == 1
    assert fabletop.bot("easy", seconds=np.float32(0.01)).choose(view) in view.moves


def test_any_name_that_the_disk_takes_can_be_saved_to(state, tmp_path):
    longest = tmp_path / ("a" * 250 + ".json")
    state.record().save(longest)
    with pytest.raises(BadRecord, match="cannot be written"):
        state.record().save(tmp_path / ("a" * 300))
    assert list(tmp_path.iterdir()) == [longest]
