"""One random game, held to every law."""

import json
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import islice, pairwise
from random import Random

from fabletop.checker.law import LawBroken, appearances, located, require
from fabletop.checker.moves import CHANGED, check_moves, check_told
from fabletop.checker.scenes import check_scenes
from fabletop.checker.secrecy import check_bots, check_imagining
from fabletop.core import AnyGame, Outcome, Record, State, Step, counted, quoted

LONGEST_GAME = 20_000
MOMENTS = 4
OPENING = 6
RUN = 150


def random_game(game: AnyGame, seed: int) -> list[State]:
    """Every state of a game played at random from `moves()` alone."""
    states: list[State] = []
    with _located(game, seed, states):
        for state in islice(_at_random(game, seed), LONGEST_GAME + 1):
            states.append(state)  # one by one, for the note on a failure
    with _located(game, seed, ()):
        require(states[-1].outcome, f"Random play did not end in {LONGEST_GAME} moves. Add a move limit.")
    return states


def _at_random(game: AnyGame, seed: int) -> Iterator[State]:
    rng, state = Random(seed), game.start(seed)
    yield _well_formed(state)
    while not state.outcome:
        seat = rng.choice(state.to_act)
        require(state.moves(seat), f"Seat {seat} must act, but `legal` gives it no move.")
        move = rng.choice(state.moves(seat))
        if not isinstance(move, str):
            raise LawBroken(f"`legal` gives {quoted(move)}, but a move is a str.")
        try:
            state = state.play(move, seat)
        except Exception as crash:
            fault = f"Playing {move!r} for seat {seat} raised {game.entry.fault(crash)}"
            raise LawBroken(fault) from crash
        yield _well_formed(state)


def _well_formed(state: State) -> State:
    if isinstance(state.outcome, Outcome):
        return state
    if state.outcome is not None:
        raise LawBroken(f"`judge` gives {quoted(state.outcome)}, not an Outcome or None.")
    seats, players = state.to_act, range(state.game.players)
    require(seats != (), "`acting` gives no seat, but `judge` gives no outcome.")
    if not isinstance(seats, tuple) or list(seats) != [seat for seat in players if seat in seats]:
        raise LawBroken(
            f"`acting` gives {quoted(seats)}, not a tuple of seats in rising order, such as (0,)."
        )
    return state


def check_playthrough(game: AnyGame, seed: int, between: int = MOMENTS) -> set[int | None]:
    """Returns the onlookers for whom, at some moment, imagined states varied what is hidden.

    The costly laws are tried at the start, the end and some moments `between`; the rest along a run of moves.
    """
    rng = Random(seed)
    _check_opening(game, seed)
    states = random_game(game, seed)
    last = len(states) - 1
    strangers = sorted(
        {move for state in states[:RUN] for seat in state.to_act for move in state.moves(seat)}
    )
    moments = sorted({0, last, *rng.sample(range(last), min(between, last))})
    varied: set[int | None] = set()
    for moment in moments:
        state = states[moment]
        with _located(game, seed, states[: moment + 1]):
            check_moves(state, strangers, rng)
            check_scenes(state, rng)
            varied |= check_imagining(state, states[moment + 1] if moment < last else None, rng)
            _check_position(state)
            if state.to_act:
                check_bots(state, rng)
    begin = rng.randrange(max(1, last - RUN))
    for moment, (before, after) in enumerate(pairwise(states[begin : begin + RUN]), begin + 1):
        with _located(game, seed, states[: moment + 1]):
            check_told(before, after)
    with _located(game, seed, states):
        _check_outcome(states[-1])
        _check_record(states, moments)
    return varied


def _check_opening(game: AnyGame, seed: int) -> None:
    """First of all, since facts that change in place would make nonsense of every other law."""
    states: list[State] = []
    seen = None
    with _located(game, seed, states):
        for state in islice(_at_random(game, seed), OPENING):
            require(not states or states[-1].view(0).to_json() == seen, CHANGED)
            states.append(state)
            seen = state.view(0).to_json()


def _check_outcome(final: State) -> None:
    outcome, players = final.outcome, final.game.players
    assert outcome is not None
    require(
        outcome.reason and len(outcome.payoffs) == players, "An outcome has a reason, and a payoff a seat."
    )
    require(set(outcome.winners) <= set(range(players)), f"The winners {outcome.winners} are not all seats.")
    require(outcome.scores is None or len(outcome.scores) == players, "Scores are one a seat.")
    require(len(final.game.seat_names) == players, "Every seat has a name.")


def _check_position(state: State) -> None:
    if state.position is not None and state.to_act:
        again = state.game.start(0, state.position)
        require(again.position == state.position, f"{state.position!r} does not read back as itself.")


def _check_record(states: Sequence[State], moments: Sequence[int]) -> None:
    game = states[0].game
    data = json.loads(states[-1].record().to_text(key=False))
    require(
        game.entry.chance or "chance" not in data, "It draws on chance, so game.toml needs `chance = true`."
    )
    record = Record.from_data(type(game)(game.entry, **data["options"]), data)
    for moment in moments:
        require(
            appearances(record.at(moment)) == appearances(states[moment]),
            f"Move {moment} replays otherwise. Take all chance from `turn`, and keep all state in the facts.",
        )
    require(record.to_data(key=False) == data, "A record changes when it is saved again.")


def _located(game: AnyGame, seed: int, states: Sequence[State]) -> AbstractContextManager[None]:
    """A failure is noted with the code that reaches the last of these states."""

    def recipe() -> str:
        steps = [(it.step.move, it.step.seat) for it in states if isinstance(it.step, Step)]
        lines = [f"state = {game!r}.start(seed={seed})"]
        if steps:
            lines += [f"for move, seat in {steps}:", "    state = state.play(move, seat)"]
        when = f"after {counted(len(steps), 'move')}" if steps else "at the start"
        return "\n    ".join([f"It happened {when}. To get there:", *lines])

    return located(game.entry, recipe)
