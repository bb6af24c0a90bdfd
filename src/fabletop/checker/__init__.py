"""The laws that every game obeys. `check` needs Hypothesis, which the `check` extra brings."""

from fabletop.checker.law import LawBroken
from fabletop.checker.playthrough import check_playthrough, random_game
from fabletop.checker.sweep import check

__all__ = ["LawBroken", "check", "check_playthrough", "random_game"]
