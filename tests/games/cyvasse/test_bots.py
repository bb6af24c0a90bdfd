from random import Random

import pytest

import fabletop
from fabletop.core import Deadline, Thought
from fabletop.games.cyvasse import homes, strategy
from tests.games.cyvasse.diagrams import cyvasse


def payoff(level, rival, seed):
    state, seat = fabletop.load("cyvasse").start(seed), seed % 2
    bots = {seat: fabletop.bot(level, seed, effort=5), 1 - seat: fabletop.bot(rival, seed + 100, effort=5)}
    while state.to_act:
        actor = state.to_act[0]
        state = state.play(bots[actor].choose(state.view(actor)), actor)
    return state.outcome.payoffs[seat]


def test_strong_scores_95_percent_against_random():
    assert sum(payoff("strong", "random", seed) + 1 for seed in range(20)) / 40 >= 0.95


@pytest.mark.parametrize(("level", "rival"), [("easy", "random"), ("medium", "easy")])
def test_a_level_beats_the_one_below(level, rival):
    assert sum(payoff(level, rival, seed) for seed in range(10)) >= 6


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_a_bot_takes_the_king(level):
    assert fabletop.bot(level, 1, effort=5).choose(cyvasse("d\nC . k").view(0)) == "a1*c1"


def test_a_bot_out_of_time_stops_improving_its_home(monkeypatch):
    state, merit, weighed = fabletop.load("cyvasse").start(0), homes.merit, []
    monkeypatch.setattr(homes, "merit", lambda *given: weighed.append(given) or merit(*given))
    move = strategy.choose(state.view(0), Thought("strong", Random(0), Deadline(0)))
    assert state.play(move, 0).to_act == (1,)
    assert 0 < len(weighed) <= strategy.FIRST_TRIALS + 2


def test_strong_hunts_down_a_lone_king():
    state = cyvasse(". . . k\n.\n.\n.\nC L K")
    bot = fabletop.bot("strong", 1, effort=10)
    while state.to_act:
        state = state.play(bot.choose(state.view(state.to_act[0])))
    assert state.outcome.winners == (0,)


def test_games_between_bots_usually_end_with_a_king_taken():
    assert sum(payoff("medium", "medium", seed) != 0 for seed in range(10)) >= 8
