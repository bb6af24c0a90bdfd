"""A lesson's positions, which are well known and so make good ground for tests of a coach's words."""

from fabletop.coach import lessons
from fabletop.registry import find


def at_step(name, chapter, step):
    """The learner's view before a step. Both are counted from 1."""
    entry = find(name)
    written = lessons.chapters(entry)[chapter - 1]
    return lessons.follow(entry, written, [it.play for it in written.step[: step - 1]])[-1].view(written.seat)
