from random import Random

import pytest

import fabletop
from fabletop.games.dominion.strategy import SEARCH


def match(level, rival, games):
    """The first level's score, and how the games ended."""
    game, score, reasons = fabletop.load("dominion"), 0.0, set()
    for seed in range(games):
        state, seat = game.start(seed), seed % 2
        bots = [fabletop.bot(level if it == seat else rival, 2 * seed + it, effort=3) for it in (0, 1)]
        while state.to_act:
            actor = state.to_act[0]
            state = state.play(bots[actor].choose(state.view(actor)), actor)
        score += (state.outcome.payoffs[seat] + 1) / 2 / games
        reasons.add(state.outcome.reason)
    return score, reasons


def test_strong_scores_95_percent_against_random_and_wins_both_ways():
    score, reasons = match("strong", "random", 10)
    assert score >= 0.95
    assert reasons >= {"centre held", "army broken"}


def test_some_games_are_decided_by_the_count():
    assert "most pieces" in match("random", "random", 4)[1]


@pytest.mark.parametrize(("level", "rival"), [("easy", "random"), ("medium", "easy")])
def test_a_level_beats_the_one_below(level, rival):
    assert match(level, rival, 6)[0] >= 0.7


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_a_bots_opening_cannot_be_foreseen(level):
    state = fabletop.load("dominion").start(0)
    rival = fabletop.bot("medium", 0, effort=3).choose(state.view(1))
    plans = (fabletop.bot(level, seed, effort=3).choose(state.view(0)) for seed in range(6))
    assert len({state.play(plan, 0).play(rival, 1).position for plan in plans}) >= 4


def test_strong_spends_an_extra_move_to_break_a_hold():
    state = fabletop.load("dominion", fewest_pieces=3).start(
        0, "s1s2s/6/2S3/2SB2/6/6 6/6/3S2/2SS2/6/6 5s/6/6/6/6/6 jade 0,1 27"
    )
    bot = fabletop.bot("strong", 1, effort=10)
    assert [(state := state.play(bot.choose(state.view(1)))).step.move for _ in range(2)] == [
        "Lc6-Lc5+",
        "Lc5xLc4",
    ]


def test_strong_does_not_spend_all_its_extra_moves_on_the_first_turn():
    game, left = fabletop.load("dominion"), []
    for seed in range(6):
        state, bot = game.start(seed), fabletop.bot("strong", seed, effort=10)
        while not state.facts.battle or state.facts.battle.board["turn"] == 1:
            state = state.play(bot.choose(state.view(state.to_act[0])), state.to_act[0])
        left += state.facts.battle.board["extras"].tolist()
    assert sum(left) / len(left) >= 2.5


def test_a_melee_of_captures_and_turnings_is_not_played_out_for_ever():
    tier = "6/1sBs2/1BsSb1/1SbSs1/2S3/6"
    game = fabletop.load("dominion")
    battle = game.start(0, f"{tier} {tier.swapcase()} {tier} amber 5,5 9").facts.battle
    assert SEARCH.think(game.engine, battle, Random(1), nodes=1).nodes < 20_000
