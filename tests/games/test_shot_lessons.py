"""What the coach says of a shot must not hang on the last digit of a simulation."""

import pytest

import fabletop
from fabletop.coach import advice, lessons
from fabletop.kit.shots import StrokeGrid
from fabletop.registry import find


@pytest.mark.parametrize("name", ["gobstones", "werheg"])
@pytest.mark.parametrize(("aside", "faster"), [(0.02, 1.001), (-0.02, 0.999)])
def test_a_lesson_still_comes_true_when_every_shot_is_nudged(name, aside, faster, monkeypatch):
    release = StrokeGrid.release

    def nudged(grid, stroke, below):
        degrees, speed = release(grid, stroke, below)
        return degrees + aside, speed * faster

    monkeypatch.setattr(StrokeGrid, "release", nudged)
    for chapter in lessons.chapters(find(name)):
        # Under another title it is played afresh, and not found in the cache.
        fresh = chapter.model_copy(update={"title": f"{chapter.title} {aside}"})
        final = lessons.follow(find(name), fresh, [step.play for step in chapter.step])[-1]
    assert final.outcome.winners == (chapter.seat,)


def test_a_hint_at_werheg_tells_what_a_steady_hand_would_fell():
    state = fabletop.load("werheg", wobble=0).start(1)
    felled = state.play("R8 4").facts.sheets[0][0][0]
    assert advice.reason(state.view(0), "R8 4") == f"If it runs true, it knocks down {felled} of the 10."


def test_a_hint_at_gobstones_tells_what_a_steady_hand_would_win():
    state = fabletop.load("gobstones", target=2, wobble=0).start(1)
    assert advice.reason(state.view(0), "L4 8") == "If it runs true, it wins you 1 stone."
    assert len(state.play("L4 8").facts.taken[0]) == 1
    assert advice.reason(state.view(0), "R30 1") is None
