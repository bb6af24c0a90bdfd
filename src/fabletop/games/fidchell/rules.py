"""Fidchell, in words and touches. How pieces move, capture and win is in kernels.py."""

from collections.abc import Callable, Sequence

import numpy as np

from fabletop.core import IllegalMove, Move, Turn, UnreadableMove, listed, quoted, who
from fabletop.games.fidchell import kernels, notation
from fabletop.games.fidchell.kernels import ATTACKER, ATTACKERS, GRID, KING, STEPS, STRIDE, THRONE, WAYS
from fabletop.games.fidchell.notation import TITLES, Written
from fabletop.games.fidchell.options import FidchellOptions
from fabletop.kit.compiled import NO_MOVE, KernelGame, Position, compile_for
from fabletop.kit.rays import EMPTY, OFF, parts_of

REASONS = {kernels.CAPTURED: "king captured", kernels.ESCAPED: "king escaped", kernels.STUCK: "no move left"}


class Fidchell(KernelGame[FidchellOptions]):
    options_type = FidchellOptions
    seat_names = ("Attackers", "Defenders")
    kernels = kernels

    def setup(self, turn: Turn) -> Position:
        return self.read_position(self.options.start)

    def reason(self, facts: Position) -> str:
        return REASONS[int(facts.board["ending"])]

    def roads(self, position: Position) -> list[int]:
        """The goals that the king could reach in one move."""
        ends, corners = (0, self.options.size - 1), self.options.corners
        return [it for it in king_moves(position) if sum(at in ends for at in GRID.place(it)) > corners]

    def narrate(self, before: Position, after: Position, seat: int) -> str:
        source, target, _ = parts_of(after.last)
        cells = before.board["cells"]
        route = f"from {GRID.name(source)} to {GRID.name(target)}"
        taken = listed(f"the {TITLES[cells[it]]} on {GRID.name(it)}" for it in fallen(after))
        deeds = [f"moved the king {route}" if cells[source] == KING else f"moved {route}"]
        deeds += [f"captured {taken}"] if taken else []
        deeds += ["escaped"] if after.board["ending"] == kernels.ESCAPED else []
        return f"{who(seat)} {listed(deeds)}."

    def spell(self, code: int) -> Move:
        return notation.spell(code)

    def path(self, sight: Position, seat: int, move: Move) -> tuple[str, ...]:
        return tuple(move.split("-"))

    def respell(self, text: str) -> Move:
        written = Written.read(text)
        if written is None:
            raise UnreadableMove(f"{quoted(text)} is not a move: give two squares, as in 'd1-d3'.")
        return f"{written.source}-{written.target}"

    def accept(self, sight: Position, seat: int, text: object, legal: Sequence[Move]) -> Move:
        """Captures need not be written, but any that are written must be true."""
        move = super().accept(sight, seat, text, legal)
        written = Written.read(str(text))
        if written and written.captures:
            taken = fallen(self.engine.play(sight, self.engine.code(sight, move)))
            for name in written.captures:
                if GRID.find(name) not in taken:
                    raise IllegalMove(f"{move} captures nothing on {name}.")
        return move

    def refusal(self, sight: Position, seat: int, move: Move) -> str:
        grid, cells, names = self.options.grid, sight.board["cells"], move.split("-")
        source, target = map(grid.find, names)
        if source is None or target is None:
            return f"The board has no square {names[source is not None]}."
        if cells[source] not in TITLES:
            return f"No piece stands on {names[0]}."
        if (cells[source] == ATTACKER) != (seat == ATTACKERS):
            return f"The {TITLES[cells[source]]} on {names[0]} is not yours."
        upright = source % STRIDE == target % STRIDE
        if upright == (source // STRIDE == target // STRIDE):
            return "A piece moves to another square of its own rank or file."
        step = (STRIDE if upright else 1) * (1 if target > source else -1)
        for square in range(source + step, target + step, step):
            if cells[square] in TITLES:
                return f"The {TITLES[cells[square]]} on {grid.name(square)} is in the way."
            if cells[square] == THRONE and cells[source] != KING:
                return f"Only the king may enter or cross the throne on {grid.name(square)}."
        return super().refusal(sight, seat, move)

    def read_position(self, text: str) -> Position:
        return notation.read_position(text, self.options, self.engine)

    def write_position(self, facts: Position) -> str:
        return notation.write_position(facts.board, self.options)

    def publish(self, sight: Position) -> object:
        taken = [GRID.name(square) for square in fallen(sight)]
        return {**sight.published(), "board": self.write_position(sight), "captured": taken}

    def prepare(self, progress: Callable[[float], None]) -> None:
        self.engine.prepare(
            progress,
            lambda: compile_for(kernels.arrange, self.engine.blank(), np.empty(0, np.int8), 0),
            self.entry.module("strategy").prepare,
        )


def king_moves(position: Position) -> list[int]:
    """The squares that the king could move to, were it his turn."""
    cells, reached = position.board["cells"], []
    for way in range(WAYS):
        square = int(position.board["king"])
        while (square := int(STEPS[square, way])) != OFF and cells[square] in (EMPTY, THRONE):
            reached.append(square)
    return reached


def fallen(position: Position) -> list[int]:
    """The squares on which the last move captured."""
    if position.last == NO_MOVE:
        return []
    target, ways = parts_of(position.last)[1], int(position.board["fallen"])
    return [int(STEPS[target, way]) for way in range(WAYS) if ways >> way & 1]
