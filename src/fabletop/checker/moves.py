"""The laws of moves: the listed ones play, the rest are refused, and nothing changes in place."""

import pickle
from collections.abc import Sequence
from random import Random

from fabletop.checker.law import appearances, onlookers, require
from fabletop.core import IllegalMove, Move, State, Step

NONSENSE = ("", " ", "zz99", "-1", "9" * 5000, "a1 a1 a1", "<b>", "\x00", "é²", "{0}")
CHANGED = "`apply` changed the old state. Build new facts."
SHOTS_TRIED = 16
"""Each move of a game of dexterity is a simulation, so only a sample of them is played."""


def check_moves(state: State, strangers: Sequence[Move], rng: Random) -> None:
    """`strangers` are moves that were legal at other moments."""
    before = appearances(state), pickle.dumps(state.facts)
    require(bool(state.to_act) != bool(state.outcome), "Someone acts until the game is over, and no longer.")
    for seat in range(state.game.players):
        legal = state.moves(seat)
        require(bool(legal) == (seat in state.to_act), f"Seat {seat} has moves exactly when it acts.")
        require(len(set(legal)) == len(legal), f"Seat {seat} has a move listed twice.")
        sampled = state.game.entry.kind == "dexterity" and len(legal) > SHOTS_TRIED
        for move in rng.sample(legal, SHOTS_TRIED) if sampled else legal:
            _check_listed(state, seat, move)
        for move in rng.sample(legal, min(3, len(legal))):
            _check_repeatable(state, seat, move)
        mangled = [text for move in legal[:1] for text in (f"{move}~", move[:-1], f"{move} {'9' * 5000}")]
        for text in (*NONSENSE, *mangled, *rng.sample(strangers, min(20, len(strangers)))):
            if text not in legal:
                _check_refused(state, seat, text)
    _check_timer(state)
    require(
        (appearances(state), pickle.dumps(state.facts)) == before,
        CHANGED,
    )


def check_told(before: State, after: State) -> None:
    """A seat that hears nothing sees nothing change, so its revision can count its events."""
    for seat in onlookers(after):
        if not after.events(seat):
            unchanged = before.view(seat).to_json() == after.view(seat).to_json()
            require(unchanged, f"Seat {seat}'s view changed, but it was told nothing. Call `turn.tell`.")


def _check_listed(state: State, seat: int, move: Move) -> None:
    require(
        type(move) is str and move == " ".join(move.split()) != "",
        f"{move!r} is not tidy notation: a str with no stray spaces.",
    )
    require(state.game.respell(move) == move, f"{move!r} does not survive a trip through its notation.")
    step = state.play(move, seat).step
    require(isinstance(step, Step) and step.move == move, f"{move!r} was recorded as another move.")


def _check_repeatable(state: State, seat: int, move: Move) -> None:
    once, again = state.play(move, seat), state.play(f" {move} ", seat)
    require(
        appearances(once) == appearances(again),
        f"{move!r} gave two results from one state. Take all chance from `turn`.",
    )


def _check_refused(state: State, seat: int, text: str) -> None:
    try:
        step = state.play(text, seat).step
    except IllegalMove as refusal:
        require(10 < len(str(refusal)) < 500, f"{text[:40]!r} was refused without a short, clear reason.")
        return
    assert isinstance(step, Step)
    opened = state.game.open_form(state.view(seat).sight, seat, step.move) == step.move
    require(
        opened or step.move in state.moves(seat), f"{text[:40]!r} was played, but is no move or open form."
    )


def _check_timer(state: State) -> None:
    if timer := state.timer:
        require(timer.seconds > 0, "A timer allows some time.")
        require(set(timer.defaults) == set(state.to_act), "A timer has a default for each acting seat.")
        for seat, move in timer.defaults.items():
            require(move in state.moves(seat), f"The timer's default {move!r} is not legal.")
