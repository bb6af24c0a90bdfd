from random import Random
from types import SimpleNamespace

from fabletop.bots.deals import ALIKE, MOST_DEALS, DealSearch
from fabletop.core import Thought, View


def search(pays, deals=10**6, loyalty=0, head_start=None):
    """A game of one move, which pays by the number of the deal. The choice, and how often each was tried."""
    numbers, tried = iter(range(10**9)), dict.fromkeys(pays, 0)

    def apply(number, seat, move, turn):
        tried[move] += 1
        return pays[move](number)

    game = SimpleNamespace(suppose=lambda *_: next(numbers), apply=apply)
    searcher = DealSearch(lambda *_: "usual", float, loyalty=loyalty)
    view, thought = View(game, 0, None, moves=tuple(pays)), Thought("strong", Random(0), effort=100)
    return searcher.choose(view, thought, deals * len(pays), head_start=head_start), tried


def test_a_move_that_is_plainly_worse_is_soon_dropped_and_a_close_one_never():
    _, tried = search({"usual": lambda n: n % 2, "close": lambda n: 1 - n % 2, "bad": lambda n: -1})
    assert tried == {"usual": MOST_DEALS, "close": MOST_DEALS, "bad": 16}


def test_thought_ends_when_one_move_is_left():
    assert search({"usual": lambda n: 0, "good": lambda n: 1}) == ("good", {"usual": 16, "good": 16})
    assert search({"same": lambda n: n, "usual": lambda n: n}) == ("usual", {"same": ALIKE, "usual": ALIKE})


def test_one_lucky_deal_does_not_overrule_a_habit_but_many_do():
    lucky = {"usual": lambda n: 0, "other": lambda n: 100 * (n % 5 == 0)}
    assert [search(lucky, 5, loyalty)[0] for loyalty in (0, 1)] == ["other", "usual"]
    assert search(lucky, 15, loyalty=1)[0] == "other"


def test_a_head_start_rules_no_move_out():
    slightly = {"usual": lambda n: 0, "other": lambda n: 1}
    assert [search(slightly, deals, head_start={"usual": 50})[0] for deals in (40, 60)] == ["usual", "other"]
