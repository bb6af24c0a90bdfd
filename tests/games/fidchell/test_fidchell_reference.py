import json

import pytest

import fabletop


@pytest.mark.parametrize(("depth", "count"), [(1, 116), (2, 6_788), (3, 806_344)])
def test_the_published_move_counts(depth, count):
    game = fabletop.load("fidchell")
    assert game.perft(game.start(0), depth) == count


def test_games_that_another_program_confirms(reference):
    games = json.loads((reference / "fidchell" / "generated.json").read_text())
    assert len(games) == 60
    for known in games:
        state = fabletop.load("fidchell").start(0)
        for move, count in zip(known["moves"].split(), known["legal_counts"], strict=True):
            assert len(state.moves()) == count
            state = state.play(move)
        assert state.position.split()[0] == known["final_board"]
        assert state.outcome.winners == (("attackers", "defenders").index(known["winner"]),)
        assert state.outcome.reason == ("king captured" if known["king_taken"] else "king escaped")
        assert state.game.start(0, state.position).outcome == state.outcome
