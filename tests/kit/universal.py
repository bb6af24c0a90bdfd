"""Positions for the games of the universal deck."""

import fabletop
from fabletop.core import State
from fabletop.kit.universal.deck import UNIVERSALS
from fabletop.kit.universal.rules import onward
from fabletop.kit.universal.table import Deal, Result, Table


def dealt(name, hands, /, moves="", turned="F1", points=None, played=0, **options):
    """A line of cards for each seat. The last seat dealt."""
    held = tuple(tuple(sorted(line.split())) for line in hands.strip().splitlines())
    game, seats = fabletop.load(name, players=len(held), **options), len(held)
    table = Table(
        seat=0,
        trick=(),
        taken=(),
        won=(0,) * seats,
        stage="bid",
        dealer=seats - 1,
        size=len(held[0]),
        turned=turned,
        trump=None if turned in UNIVERSALS else turned[0],
        bids=(None,) * seats,
        points=points or (0,) * len(game.teams),
        results=(Result((1,) * seats, (0,) * seats),) * played,
    )
    return after(State.imagined(game, Deal(onward(table), held), bytes(32)), moves)


def after(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state
