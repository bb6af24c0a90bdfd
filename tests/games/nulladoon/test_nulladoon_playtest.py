import pytest

import fabletop
from fabletop.games.nulladoon import playtest
from tests.games.nulladoon.fields import BLUE, RED, after

MEADOW = "/".join(["........"] * 8)


def test_the_parts_are_the_units_bought_and_the_cards_played():
    state = fabletop.load("nulladoon", army=1, nulla=False).start(1)
    state = after(state, "buy bear cavalry a1", "buy gnomes h8")
    led = state.moves(RED)[0]
    card = state.game.box.cards[led.removeprefix("play ")].name
    parts = [(RED, "unit", "Bear Cavalry"), (BLUE, "unit", "Gnomes"), (RED, "card", card)]
    assert list(playtest.parts(state.play(led).record())) == parts


@pytest.mark.parametrize(
    ("counts", "reason", "limited"),
    [
        ("30 6 0", "ahead after 30 rounds", True),
        ("30 20 0", "ahead by 15 or more", False),
        ("4 20 0", "ahead by 15 or more", False),
    ],
)
def test_only_a_game_that_runs_out_of_rounds_is_at_the_limit(counts, reason, limited):
    text = f"{MEADOW}; archers a1; norren a4; axes 4; axes 3; r {counts} 0 0"
    state = fabletop.load("nulladoon").start(1, text).play("play axes 4").play("play axes 3")
    state = after(state.replay("a1xa4", chance=iter([0, 5])), "a4-a5")
    assert (state.outcome.reason, playtest.limited(state.record())) == (reason, limited)
    assert playtest.counts(state.record()) == {"rounds": int(counts.split()[0]), "attacks": 1, "arguments": 0}
