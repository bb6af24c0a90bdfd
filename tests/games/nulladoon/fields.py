"""Positions drawn as diagrams: a letter for each unit, Red's in capitals."""

import fabletop
from fabletop.core import State
from fabletop.games.nulladoon.land import GRID, MEADOW, laid
from fabletop.games.nulladoon.table import Facts, Table, Unit

KINDS = {
    "a": "archers",
    "b": "bear cavalry",
    "d": "drake",
    "g": "gnomes",
    "i": "ice drake",
    "l": "slingers",
    "m": "norren swordsmen",
    "n": "norren",
    "p": "spearmen",
    "s": "swordsmen",
    "t": "scouts",
    "z": "sorcerer",
}
RED, BLUE = 0, 1


def field(diagram, arguments=(0, 0), hands=("axes 4", "axes 3"), table=None, **options):
    """Red to give an order. Bottom left is a1; `S2^` is Red's Swordsmen, health 2, on a hill."""
    game, land, units = fabletop.load("nulladoon", **options), MEADOW, []
    for rank, row in enumerate(reversed(diagram.strip().replace("/", "\n").splitlines())):
        for file, cell in enumerate(row.split()):
            square = GRID.at(file, rank)
            if cell[-1] in "~^*":
                land = laid(land, square, cell[-1])
            if cell[0].isalpha():
                kind = KINDS[cell[0].lower()]
                health = int(cell[1:].rstrip("~^*") or game.box.kinds[kind].health)
                units.append(Unit(len(units), int(cell[0].islower()), kind, square, health))
    held = tuple(tuple(sorted(hand.split(", "))) for hand in hands)
    facts = Table("order", RED, land, arguments, tuple(units), round=1, held=len(held[0]), orders=(2, 2))
    return State.imagined(game, Facts(facts._replace(**table or {}), held), bytes(32))


def rolled(state, move, attack=1, defence=1):
    return state.replay(move, chance=iter([attack - 1, defence - 1]))


def health(state, square):
    unit = state.facts.table.unit_on(GRID.find(square))
    return unit and unit.health


def after(state, *moves):
    for move in moves:
        state = state.play(move, state.to_act[0])
    return state
