from concurrent.futures import ThreadPoolExecutor, wait
from random import Random

import pytest

import fabletop
from fabletop.bots import ismcts
from fabletop.bots.levels import by_level
from fabletop.core import Thought


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "stronk"}, "Did you mean 'strong'"),
        ({"level": "easy", "seconds": 0}, "above 0"),
        ({"level": "easy", "seconds": float("inf")}, "above 0"),
        ({"level": "easy", "effort": 0}, "from 1"),
        ({"level": "easy", "seconds": 1, "effort": 1}, "not both"),
    ],
)
def test_bad_terms_are_refused(arguments, message):
    with pytest.raises(fabletop.BadOption, match=message):
        fabletop.bot(**arguments)


def test_a_bot_asked_to_move_for_a_waiting_seat_says_so():
    with pytest.raises(fabletop.IllegalMove, match="no move to make"):
        fabletop.bot("easy").choose(fabletop.load("riddle").start().view(1))


def test_a_game_with_no_strategy_of_its_own_is_searched():
    view = fabletop.load("quickdraw", rounds=1).start().view(0)
    assert {fabletop.bot("strong", seed, effort=100).choose(view) for seed in range(5)} == {"tap 300"}


@pytest.mark.parametrize("budget", [{"seconds": 1e6}, {"effort": 10**9}])
@pytest.mark.parametrize("name", ["tak", "stones", "wizard-chess", "corners"])
def test_a_bot_that_is_cancelled_gives_its_best_so_far(name, budget, monkeypatch):
    monkeypatch.setenv("PATH", "")
    state = fabletop.load(name).start(1)
    player, view = fabletop.bot("strong", 1, **budget), state.view(state.to_act[0])
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(player.choose, view)
        while not wait([answer], 0.02).done:
            player.cancel()
    assert answer.result() in view.moves


def test_a_lower_level_gets_a_share_of_an_effort_and_all_of_its_time():
    efforts = [by_level(Thought(level, Random(), effort=40)).effort for level in ("easy", "medium", "strong")]
    assert efforts == [2, 10, 40]
    assert by_level(Thought("easy", Random(), effort=1)).effort == 1
    assert by_level(Thought("easy", Random())).effort is None


def test_the_general_search_stops_growing_and_still_finds_the_move(monkeypatch):
    made, node = [], ismcts._Node
    monkeypatch.setattr(ismcts, "MOST_NODES", 12)
    monkeypatch.setattr(ismcts, "_Node", lambda: made.append(node()) or made[-1])
    view = fabletop.load("quickdraw", rounds=3).start().view(0)
    assert fabletop.bot("strong", 1, effort=200).choose(view) == "tap 300"
    assert sum(len(it.children) for it in made) <= 12
    assert sum(it.visits for it in made[0].children.values()) == 600
