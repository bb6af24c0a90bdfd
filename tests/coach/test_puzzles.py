"""The prover against plain search, every stored puzzle proved again, and what a solver is told."""

import json
import re
from functools import cache
from random import Random

import pytest

import fabletop
from fabletop import registry
from fabletop.bots.proof import OutOfNodes, Prover
from fabletop.coach import puzzles
from fabletop.coach.puzzles import Book, Puzzle, futures, move_of
from fabletop.coach.referee import position_of
from fabletop.coach.solving import Try
from fabletop.kit.datafile import parse
from scripts import find_puzzles

GAMES = ("tak", "fidchell", "cyvasse", "farseer-stones")
PLENTY = 50_000_000


def quickest(state, most, seat=None):
    seat = state.to_act[0] if seat is None else seat
    return Prover(state.game.engine, PLENTY).quickest(position_of(state), seat, most)


def plainly_wins(state, seat, plies):
    """By the public interface alone, so repetition, the move limit and chance are the game's own."""
    if state.outcome or not plies:
        return bool(state.outcome) and seat in state.outcome.winners
    afters = (futures(state, move) if plies > 1 else [state.play(move)] for move in state.moves())
    won = (all(plainly_wins(it, seat, plies - 1) for it in drawn) for drawn in afters)
    return any(won) if state.to_act == (seat,) else all(won)


def plainly_quickest(state, most, seat):
    return next((plies for plies in range(most + 1) if plainly_wins(state, seat, plies)), None)


def played(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


@cache
def lines(name):
    entry = registry.find(name)
    return [(it, puzzles.follow(puzzles.start(entry, it), it.solution)) for it in puzzles.puzzles_of(entry)]


@pytest.mark.parametrize(
    ("name", "options", "most"),
    [
        ("tak", {"size": 3}, 3),
        ("tak", {"size": 3, "stones": 5, "repetitions": 2}, 4),
        ("fidchell", {"size": 7, "variant": "tawlbwrdd", "repetitions": 2}, 3),
        ("cyvasse", {}, 2),
        ("farseer-stones", {"size": 5, "black": 1, "red": 1, "white": 2}, 3),
    ],
)
def test_the_prover_agrees_with_plain_search_near_the_end_of_random_games(name, options, most):
    found, game = set(), fabletop.load(name, **options)
    for seed in range(3):
        rng, state = Random(seed), game.start(seed)
        while state.to_act:
            state = state.play(rng.choice(state.moves(state.to_act[0])), state.to_act[0])
        for _ in range(3):
            state = state.previous
            for seat in (0, 1):
                plies = plainly_quickest(state, most, seat)
                assert quickest(state, most, seat) == plies, (state.position, seat)
                found.add(plies)
    assert None in found and len(found) > 1


def test_completing_the_others_road_is_no_win():
    state = fabletop.load("tak", size=3).start(position="2,21,2/x3/1,x2 1 4")
    engine = state.game.engine
    assert state.play("b3-").outcome.winners == (1,)
    assert Prover(engine, PLENTY).winners(state.facts, 1) == []
    assert quickest(state.play("b3-"), 0, seat=1) == 0


# From d1 the king sees both corners, and from a2 or g2 he is beside one.
RUNNING = "/7/3K3/t5t/7/7/3t3/7/ d"


def test_a_win_through_a_position_that_would_stand_too_often_is_none():
    fresh = fabletop.load("fidchell", size=7, repetitions=2).start(position=RUNNING)
    later = played(fresh, "d2-d1 d6-d7 d1-d3 d7-d6")
    engine = fresh.game.engine

    def winners(state):
        found = set(map(engine.spelled, Prover(engine, PLENTY).winners(state.facts, 3)))
        assert found == {move for move in state.moves() if plainly_wins(state.play(move), 1, 2)}
        return found

    assert winners(fresh.game.start(position=later.position)) - winners(later) == {"d3-d1"}


def test_a_win_beyond_the_move_limit_is_none():
    state = fabletop.load("fidchell", size=7, quiet_plies=20).start(position=RUNNING)
    for quiet, plies in ((17, 3), (18, None)):
        position = state.facts._replace(seen=(*range(quiet), *state.facts.seen))
        late = fabletop.State.imagined(state.game, position, bytes(32))
        assert quickest(late, 3) == plainly_quickest(late, 3, 1) == plies


def test_a_search_that_runs_out_claims_nothing():
    state = fabletop.load("tak").start()
    with pytest.raises(OutOfNodes):
        Prover(state.game.engine, 1000).wins(state.facts, 0, 5)


def test_it_proves_the_forced_wins_that_other_programs_found(reference):
    known = [it for it in json.loads((reference / "tak" / "tinue.json").read_text()) if it["plies"]]
    assert len(known) == 8
    for it in known:
        state = fabletop.load("tak", size=it["size"], komi=it["komi"]).start(position=it["position"])
        assert quickest(state, it["plies"]) == it["plies"]
        for move in it["known_first_moves"]:
            assert quickest(state.play(move), it["plies"] - 1, state.to_act[0]) == it["plies"] - 1


def test_these_are_the_games_with_puzzles():
    assert {entry.name for entry in fabletop.catalogue() if puzzles.puzzles_of(entry)} == set(GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_there_are_thirty_different_puzzles_in_rising_difficulty(name):
    every = [puzzle for puzzle, _ in lines(name)]
    assert (
        len({states[0].position for _, states in lines(name)})
        == len({it.id for it in every})
        == len(every)
        >= 30
    )
    assert every == sorted(every, key=lambda it: (it.moves, it.difficulty))
    assert {1, 2, 3} <= {it.moves for it in every}


@pytest.mark.parametrize("name", GAMES)
def test_each_solution_is_a_quickest_win_against_the_longest_defence(name):
    for puzzle, states in lines(name):
        prover, seat = Prover(states[0].game.engine, PLENTY), states[0].to_act[0]
        assert states[-1].outcome.winners == (seat,)
        for left, state in enumerate(reversed(states)):
            assert prover.quickest(position_of(state), seat, left) == left, (puzzle.position, left)


@pytest.mark.parametrize("name", GAMES)
def test_plain_search_finds_the_same_first_moves(name):
    state = next(states[0] for puzzle, states in lines(name) if puzzle.moves == 2)
    engine, seat = state.game.engine, state.to_act[0]
    plain = [it for it in state.moves() if all(plainly_wins(after, seat, 2) for after in futures(state, it))]
    assert list(map(engine.spelled, Prover(engine, PLENTY).winners(position_of(state), 3))) == plain != []


def attempt(name, position, after, solution, **options):
    puzzle = Puzzle(
        options=options, position=position, after=after, solution=solution.split(","), difficulty=0
    )
    return Try(registry.find(name), puzzle, ())


def answer(tried, move):
    return tried.known_answer(move) or tried.answer(move)


def finished(tried, move):
    """Play on from a move, as the referee advises, and give every verdict."""
    told = answer(tried, move)
    if told.within is None:
        return [told.verdict]
    tried = tried._replace(steps=tried.steps + told.steps, within=told.within)
    return [told.verdict, *finished(tried, move_of(tried.solution()[0]))]


def escape():
    return attempt("fidchell", "/7/3K3/t5t/7/7/7/3t3/ a", "d7-d6", "d2-d1,a3-a2,d1-g1", size=7)


def race():
    """White has a1 and b1, Black a3 and b3, and White is to play."""
    return attempt("tak", "2,x2/x3/1,1,x 2 3", "b3", "c1", size=3)


def test_another_line_as_quick_is_right():
    assert finished(escape(), "d2-d1") == finished(escape(), "d2-a2") == ["right", "solved"]


def test_a_slower_win_is_accepted_and_said_to_be_slower():
    assert finished(escape(), "d2-b2") == ["slower", "right", "solved"]
    assert answer(escape(), "d2-b2").say == "That still wins, in 2 more moves; 1 would have done."


def test_a_losing_move_is_shown_its_refutation():
    assert answer(race(), "a2") == ("lost", ("a2", "c3"), "That loses to c3.", None)


def test_a_move_that_ends_the_game_badly_is_told_so():
    gift = attempt("tak", "2,21,x/x3/1,x2 2 4", "c3", "c1", size=3)
    assert answer(gift, "b3-") == ("lost", ("b3-",), "That loses the game: road.", None)


def test_a_move_that_lets_the_win_slip_is_answered_by_a_reply_that_holds(monkeypatch):
    monkeypatch.setattr("fabletop.coach.referee.NODES", 200_000)
    told = answer(race(), "Sc3")
    assert told.verdict == "unproved" and told.within is None
    horizon = int(re.fullmatch(rf"After {re.escape(told.steps[1])} .* in (\d+) more moves\. .*", told.say)[1])
    assert quickest(puzzles.follow(race().state(), told.steps)[-1], 2 * horizon - 1) is None


def test_the_defence_meets_the_threat_even_when_it_is_too_late():
    # With a1, b1 and b2, White threatens both c1 and b3.
    fork = attempt("tak", "2,x2/x,1,x/1,x2 2 3", "c2", "unknown,to,it", size=3)
    after = puzzles.follow(fork.state(), answer(fork, "b1").steps)[-1]
    assert len([move for move in after.moves() if after.play(move).outcome]) == 1


def test_a_win_by_a_lucky_draw_is_no_win(monkeypatch):
    monkeypatch.setattr("fabletop.coach.referee.NODES", 50_000)
    entry, verdicts = registry.find("farseer-stones"), set()
    puzzle, states = next(it for it in lines(entry.name) if it[0].moves == 2)
    for move in (*states[0].moves()[::4], move_of(puzzle.solution[0])):
        told = Try(entry, puzzle, ()).answer(move)
        sure = all(quickest(it, 2, states[0].to_act[0]) is not None for it in futures(states[0], move))
        assert (told.verdict == "right") == sure
        verdicts.add(told.verdict)
    assert "right" in verdicts and len(verdicts) > 1


def test_every_colour_in_the_purse_is_a_future():
    state = fabletop.load("farseer-stones").start(position="7/3f3/7/7/3O3/3b3/7 b R 1,0,18")
    assert [it.position.split()[2] for it in futures(state, "a1")] == ["X", "O"]


@pytest.mark.parametrize(
    ("steps", "move", "cause"),
    [
        ((), "d2-e3", "rank or file"),
        (("d2-d1",), "a3-a2", "not the solver's turn"),
        (("d2-d1", "a3-a2", "d1-g1"), "a2-a3", "over"),
        (("nonsense",), "d2-d1", "not a move"),
    ],
)
def test_a_bad_try_is_refused_with_its_cause(steps, move, cause):
    with pytest.raises(fabletop.IllegalMove, match=cause):
        answer(escape()._replace(steps=steps), move)


def test_a_theme_is_read_from_what_the_game_tells():
    book, state = puzzles.book_of(registry.find("fidchell")), escape().state()
    assert book.theme_of(puzzles.follow(state, ["d2-d1", "a3-a2", "d1-g1"])) == "The king runs alone"
    assert book.theme_of(puzzles.follow(state, ["d2-a2", "g3-g2", "a2-a1"])) == "The king runs alone"
    near = state.game.start(position="/7/t6/7/7/K6/7/3t3/ d")
    assert book.theme_of(puzzles.follow(near, ["a5-a7"])) == "The open road"
    assert book.theme_of(puzzles.follow(near, ["a5-a3", "d7-d6", "a3-a1"])) == "The king fights his way out"


def test_the_script_finds_puzzles_and_writes_them_as_they_are_read(tmp_path):
    entry = registry.find("tak").model_copy(update={"folder": tmp_path})
    (tmp_path / puzzles.FILE).write_text('intro = "Roads."\n')
    book = Book(intro="Roads.", wanted=(1, 1), source=[{"options": {"size": 4}, "games": 8}])
    chosen = find_puzzles.choose(find_puzzles.mine(registry.find("tak"), book, seed=1), book)
    for _ in range(2):
        find_puzzles.write(entry, chosen)
    assert list(parse(Book, (tmp_path / puzzles.FILE).read_text()).puzzle) == chosen
    assert [quickest(puzzles.start(registry.find("tak"), it), 3) for it in chosen] == [1, 3]
