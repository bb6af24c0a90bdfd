from random import Random

import pytest

import fabletop
from fabletop.coach import chart
from fabletop.coach.odds import Searcher
from fabletop.coach.review import review
from fabletop.registry import build

GAMES = [it for it in fabletop.catalogue() if it.package.startswith("fabletop.") and it.has("appraisal")]


def played(game, moves, position=None):
    state = game.start(1, position)
    for move in moves:
        state = state.play(move)
    return state


def test_a_missed_win_is_the_turning_point():
    final = played(fabletop.load("tak", size=5), ["c3", "e1"], "2,2,2,2,x/x5/x5/x5/1,1,1,1,x 2 5")
    found = review(final, 0.5)
    [turn] = found.turns
    assert (turn.start, turn.end, turn.seat) == (0, 1, 1)
    assert turn.after < 0.01 < 0.99 < turn.before
    assert (turn.better.played, turn.better.hint.path[-1], turn.better.sure) == ("c3", "e5", True)
    assert found.chances[2] == (1, 0)


def test_fools_mate_is_blamed_on_the_move_that_allowed_it():
    game = fabletop.load("wizard-chess", temper="obedient")
    found = review(played(game, ["f2f3", "e7e5", "g2g4", "d8h4"]), 2)
    assert [(it.seat, it.better.played) for it in found.turns] == [(0, "g2g4")]


def test_a_resignation_turns_nothing():
    found = review(played(fabletop.load("tak", size=5), ["a1", "e5"]).end("resigned", (0,)), 0.5)
    assert list(found.chances) == [0, 1, 2]
    assert found.turns == ()


def test_playouts_end_at_the_result_and_tell_their_progress():
    state, player, heard = fabletop.load("pairs", players=3).start(1), fabletop.bot("easy", 1, effort=1), []
    while state.to_act:
        state = state.play(player.choose(state.view(state.to_act[0])))
    found = review(state, 0.4, heard.append)
    last = len(state.record().moves)
    assert found.chances[last] == tuple(float(seat in state.outcome.winners) for seat in range(3))
    assert all(sum(chances) == pytest.approx(2) for chances in found.chances.values())
    assert found.playouts > 0
    assert [it.progress for it in heard] == sorted(it.progress for it in heard)
    assert found.progress == 1


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_a_search_sees_who_is_about_to_win(entry):
    """Each seat in turn is the better player, so that an appraisal for the wrong side cannot pass."""
    game = build(entry, entry.table_options)
    for better in (0, 1):
        state = game.start(1)
        bots = [fabletop.bot("strong" if seat == better else "random", 1, effort=2) for seat in (0, 1)]
        while state.to_act:
            seat = state.to_act[0]
            state = state.play(bots[seat].choose(state.view(seat)), seat)
        assert state.outcome.winners == (better,)
        *_, late, _ = review(state, 0.05).chances.values()
        assert late[better] > 0.7


def test_a_game_given_up_before_its_first_move_has_nothing_to_judge():
    assert review(fabletop.load("pairs", players=2).start(1).end("resigned", (0,))) == (1, {}, 0, ())


class Dice:
    """Playouts whose true chances are known. Each takes a second, on a clock of its own."""

    def __init__(self, monkeypatch, seed, chance):
        self.chance, self.now, self.rng = chance, 0, Random(seed)
        state, player = fabletop.load("pairs", players=2).start(1), fabletop.bot("easy", 1, effort=1)
        self.moments = {}
        while state.to_act:
            self.moments[state] = len(self.moments)
            state = state.play(player.choose(state.view(state.to_act[0])))
        self.final = list(self.moments)[-1]
        monkeypatch.setattr(chart, "affordable", lambda *_: (self, 1))
        for module in ("chart", "review"):
            monkeypatch.setattr(f"fabletop.coach.{module}.monotonic", lambda: self.now)

    def chances(self, state, seed):
        self.now += 1
        won = self.rng.random() < self.chance(self.moments[state])
        return float(won), float(not won)

    def advice(self, view):
        return None


@pytest.mark.parametrize("playouts", [12, 1000])
def test_the_luck_of_the_playouts_is_seldom_called_a_turning_point(monkeypatch, playouts):
    found = [review(Dice(monkeypatch, seed, lambda _: 0.5).final, playouts).turns for seed in range(20)]
    assert sum(map(bool, found)) <= 1


def test_a_true_fall_is_found_at_its_move(monkeypatch):
    for seed in range(5):
        dice = Dice(monkeypatch, seed, lambda moment: 0.8 if moment <= 5 else 0.3)
        assert (5, 6, 0) in [it[:3] for it in review(dice.final, 1000).turns]


@pytest.mark.parametrize(("drop", "turns"), [(0, []), (0.3, [(4, 5, 0)])])
def test_a_search_that_flatters_the_mover_finds_no_blunder_in_that(monkeypatch, drop, turns):
    def flattering(_, state, seed):
        chance = 0.6 + (0.2 if state.to_act == (0,) else -0.1) - drop * (len(state.record().moves) > 4)
        return chance, 1 - chance

    monkeypatch.setattr(Searcher, "chances", flattering)
    monkeypatch.setattr(Searcher, "advice", lambda *_: None)
    final = played(fabletop.load("tak", size=5), ["a1", "e5", "b2", "d4", "c2", "c4", "e2", "a4", "b3"])
    assert [it[:3] for it in review(final).turns] == turns
