"""Random games beside OpenSpiel's Go. STONES_GAMES sets how many."""

import os
from random import Random

import pytest

import fabletop

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this computer")

GAMES = int(os.environ.get("STONES_GAMES", "1000"))


def stones_of(theirs):
    """Their picture of the board, as our position's rows."""
    rows = [line.split()[1] for line in str(theirs).splitlines() if line[:2].strip().isdigit()]
    return "/".join(rows).replace("+", ".")


def agrees_to_the_end(game, peer, rng):
    """False if the game was cut short by a repeated position, which OpenSpiel allows and we do not."""
    ours, theirs = game.start(0), peer.new_initial_state()
    names = [*game.points.names, "pass"]
    seen = {ours.position[:-2]}
    while ours.to_act:
        actions, legal = theirs.legal_actions(), set(ours.moves())
        assert legal <= {names[action] for action in actions}
        repeating = [action for action in actions if names[action] not in legal]
        assert all(stones_of(theirs.child(action)) in seen for action in repeating)
        action = rng.choice(actions)
        if action in repeating:
            return False
        theirs.apply_action(action)
        ours = ours.play(names[action])
        rows = ours.position[:-2]
        assert names[action] == "pass" or rows not in seen
        seen.add(rows)
    assert theirs.is_terminal() and stones_of(theirs) == rows
    assert tuple(theirs.returns()) == ours.outcome.payoffs
    return True


@pytest.mark.parametrize(("size", "games"), [(9, GAMES), (13, GAMES // 100), (19, GAMES // 250)])
def test_the_legal_moves_and_the_winner_agree(size, games):
    game, rng = fabletop.load("stones", size=size), Random(size)
    peer = pyspiel.load_game("go", {"board_size": size, "komi": 7.0, "max_game_length": 10_000})
    finished = sum(agrees_to_the_end(game, peer, rng) for _ in range(games))
    print(f"{finished} of {games} games reached the count")
    assert finished >= games // 2
