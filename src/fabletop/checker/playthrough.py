"""One random game, held to every law."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from random import Random

from fabletop.checker.law import LawBroken, appearances, require
from fabletop.checker.moves import check_moves, check_told
from fabletop.checker.scenes import check_scenes
from fabletop.checker.secrecy import check_bots, check_imagining
from fabletop.core import AnyGame, Record, State

LONGEST_GAME = 20_000
MOMENTS = 4
RUN = 150


def random_game(game: AnyGame, seed: int) -> list[State]:
    """Every state of a game played at random from `moves()` alone."""
    rng, states = Random(seed), [game.start(seed)]
    while (state := states[-1]).to_act:
        require(len(states) <= LONGEST_GAME, f"Random play did not end in {LONGEST_GAME} moves.")
        seat = rng.choice(state.to_act)
        require(state.moves(seat), f"Seat {seat} must act, but has no move.")
        states.append(state.play(rng.choice(state.moves(seat)), seat))
    return states


def check_playthrough(game: AnyGame, seed: int) -> set[int | None]:
    """Returns the onlookers for whom, at some moment, imagined states varied what is hidden.

    The costly laws are tried at the start, the end and a few moments between; the rest along a run of moves.
    """
    rng = Random(seed)
    with _located(game, seed, "in random play"):
        states = random_game(game, seed)
    last = len(states) - 1
    strangers = sorted(
        {move for state in states[:RUN] for seat in state.to_act for move in state.moves(seat)}
    )
    moments = sorted({0, last, *rng.sample(range(last), min(MOMENTS, last))})
    varied: set[int | None] = set()
    for moment in moments:
        state = states[moment]
        with _located(game, seed, f"after {moment} moves"):
            check_moves(state, strangers, rng)
            check_scenes(state, rng)
            varied |= check_imagining(state, states[moment + 1] if moment < last else None, rng)
            _check_position(state)
            if state.to_act:
                check_bots(state, rng)
    begin = rng.randrange(max(1, last - RUN))
    for moment, (before, after) in enumerate(pairwise(states[begin : begin + RUN]), begin + 1):
        with _located(game, seed, f"after {moment} moves"):
            check_told(before, after)
    with _located(game, seed, "in the record"):
        _check_outcome(states[-1])
        _check_record(states, moments)
    return varied


def _check_outcome(final: State) -> None:
    outcome, players = final.outcome, final.game.players
    assert outcome is not None
    require(
        outcome.reason and len(outcome.payoffs) == players, "An outcome has a reason, and a payoff a seat."
    )
    require(outcome.scores is None or len(outcome.scores) == players, "Scores are one a seat.")
    require(len(final.game.seat_names) == players, "Every seat has a name.")


def _check_position(state: State) -> None:
    if state.position is not None and state.to_act:
        again = state.game.start(0, state.position)
        require(again.position == state.position, f"{state.position!r} does not read back as itself.")


def _check_record(states: Sequence[State], moments: Sequence[int]) -> None:
    game = states[0].game
    data = json.loads(states[-1].record().to_text(key=False))
    require(game.entry.chance or "chance" not in data, "It draws on chance, but game.toml declares none.")
    record = Record.from_data(type(game)(game.entry, **data["options"]), data)
    for moment in moments:
        require(
            appearances(record.at(moment)) == appearances(states[moment]), f"Move {moment} replays otherwise."
        )
    require(record.to_data(key=False) == data, "A record changes when it is saved again.")


@contextmanager
def _located(game: AnyGame, seed: int, where: str) -> Iterator[None]:
    """Say how to see a failure again."""
    place = f"{game!r}, seed {seed}, {where}"
    try:
        yield
    except LawBroken as broken:
        raise LawBroken(f"{broken} ({place})") from None
    except Exception as crash:
        raise LawBroken(f"{type(crash).__name__}: {crash} ({place})") from crash
