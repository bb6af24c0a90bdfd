from functools import cache
from random import Random

import pytest

from fabletop.bots import alphabeta
from fabletop.bots.alphabeta import Manner, Search
from fabletop.bots.alphabeta_tree import WIN
from fabletop.core import Deadline, Thought
from tests.toys import heaps
from tests.toys.heaps import WAIT

SEARCH = Search(heaps, heaps)


@cache
def wins(heap, again):
    return any(wins_by(heap, again, take) for take in range(1, min(3, heap) + 1))


def wins_by(heap, again, take):
    return take == heap or wins(heap - take, again) == (again and take == 3)


@pytest.mark.parametrize("again", [False, True], ids=["turns alternate", "a side may move again"])
def test_it_agrees_with_plain_minimax(again):
    for heap in range(1, 24):
        found = SEARCH.think(*heaps.start(heap, again), Random(heap))
        assert found.decided and (found.score > 0) == wins(heap, again), heap
        assert wins_by(heap, again, found.code) == wins(heap, again), heap


def test_it_prefers_the_quickest_win():
    for seed in range(10):
        found = SEARCH.think(*heaps.start(6, again=True), Random(seed))
        assert (found.code, found.score) == (3, WIN - 2)


def test_it_knows_which_positions_the_game_has_already_seen():
    engine, fresh = heaps.start(9, may_wait=True)
    worn = engine.play(engine.play(engine.play(fresh, WAIT), WAIT), WAIT)
    scores = {seen: set() for seen in (fresh.seen, worn.seen)}
    for position in (fresh, worn):
        for seed in range(30):
            found = SEARCH.think(engine, position, Random(seed), Manner(depth=1, noise=1000))
            scores[position.seen] |= {found.score} if found.code == WAIT else set()
    # Noise moves every judgement, but not a draw by the rules.
    assert scores[worn.seen] == {0}
    assert min(map(abs, scores[fresh.seen])) > 0


def test_a_lost_side_runs_out_the_quiet_plies():
    engine, position = heaps.start(4, may_wait=True, quiet_plies=1)
    found = SEARCH.think(engine, position, Random(0), Manner(depth=6))
    assert (found.code, found.score) == (WAIT, 0)
    assert found.nodes < SEARCH.think(*heaps.start(4, may_wait=True), Random(0), Manner(depth=6)).nodes


def test_effort_buys_an_exact_number_of_nodes_however_the_search_is_sliced(monkeypatch):
    found = SEARCH.think(*heaps.start(500), Random(1), Manner(noise=50), nodes=3000)
    monkeypatch.setattr(alphabeta, "FIRST_SLICE", 7)
    monkeypatch.setattr(alphabeta, "LONGEST_SLICE", 7)
    assert SEARCH.think(*heaps.start(500), Random(1), Manner(noise=50), nodes=3000) == found
    assert found.nodes == 3000


def test_it_stops_at_the_first_look_at_the_clock_after_the_deadline(monkeypatch):
    ticks = iter(range(10_000))
    monkeypatch.setattr("fabletop.core.bot.monotonic", lambda: next(ticks))
    found = SEARCH.think(*heaps.start(500), Random(1), deadline=Deadline(10))
    assert (found.depth, next(ticks)) == (10, 11)


def test_with_no_time_left_it_still_takes_a_win_in_one():
    engine, position = heaps.start(2)
    assert SEARCH.choose(engine, position, Thought("strong", Random(0), Deadline(0))) == "2"


def test_easy_sometimes_overlooks_the_reply_and_medium_does_not():
    engine, position = heaps.start(5)

    def choices(level):
        return [SEARCH.choose(engine, position, Thought(level, Random(n), effort=100)) for n in range(40)]

    assert 20 < choices("easy").count("1") < 40
    assert set(choices("medium")) == {"1"}
