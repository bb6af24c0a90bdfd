"""Every lesson is played through, so none can go stale."""

import pytest

import fabletop
from fabletop.coach import lessons
from fabletop.coach.lessons import Chapter
from fabletop.core.entry import BrokenGame
from fabletop.registry import find

GAMES = [entry for entry in fabletop.catalogue() if entry.package.startswith("fabletop.")]
every_game = pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)


@every_game
def test_it_opens_with_three_short_lines(entry):
    assert entry.primer
    assert all(0 < len(line) <= 140 for _, line in entry.primer)


@every_game
def test_its_lesson_is_short_and_ends_in_a_win(entry):
    chapters = lessons.chapters(entry)
    steps = [step for chapter in chapters for step in chapter.step]
    assert 3 <= len(steps) <= 16
    assert max(len(step.say) for step in steps) <= 220
    for chapter in chapters:
        states = lessons.follow(entry, chapter, [step.play for step in chapter.step])
    assert chapter.seat in states[-1].outcome.winners


def road(**changes):
    first = {"say": "Extend.", "play": "d1", "also": "[CS]?d1|c3", "replies": ["d5"], "sees": "d1"}
    steps = [{**first, **changes}, {"say": "Finish.", "play": "e1"}]
    position = "2,2,x3/x5/x5/x5/1,1,1,x2 1 4"
    return Chapter(title="Road", options={"size": 5}, position=position, step=steps, done="Won.", ends="won")


def test_another_offered_move_is_accepted_if_the_chapter_still_comes_true():
    final = lessons.follow(find("tak"), road(), ["Cd1", "e1"])[-1]
    assert final.record().moves == ("Cd1", "d5", "e1")
    assert final.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["Sd1"], "Not quite"),
        (["c3"], "Not quite"),
        (["b3"], "a legal move, but"),
        (["a1"], "a1"),
        (["d1", "e1", "e2"], "is over"),
    ],
)
def test_a_move_that_would_spoil_the_lesson_is_refused(moves, words):
    with pytest.raises(fabletop.IllegalMove, match=words):
        lessons.follow(find("tak"), road(), moves)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"sees": "capstone"}, "step 1: 'capstone' is not in"),
        ({"replies": []}, "step 2: It is not White's turn"),
        ({"replies": ["d5", "c3"]}, "nobody else is to act"),
        ({"play": "Sd1"}, "leaves the game going, not won"),
        ({"play": "Fd1"}, "spells 'Fd1' as 'd1'"),
    ],
)
def test_a_stale_lesson_says_where(changes, words):
    with pytest.raises(BrokenGame, match=words):
        lessons.follow(find("tak"), road(**changes), [])
