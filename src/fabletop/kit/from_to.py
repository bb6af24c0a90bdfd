"""Compiled games whose moves go from one square to another: `a1-a2`, `a1xa2`, and `pass`."""

import re
from collections.abc import Sequence
from typing import ClassVar

from fabletop.core import Move, UnreadableMove, listed, quoted
from fabletop.core.text import straightened
from fabletop.kit.compiled import NO_MOVE, BoardOptionsT, KernelGame, Position
from fabletop.kit.rays import code_of, parts_of

# The kinds of move, for `rays.pack`. A game may number more of its own.
STEP, TAKE = 0, 1
PASS = code_of(0, 0)

_SQUARE = r"\^?[a-w][0-9]{1,2}"
_MOVE = re.compile(rf"({_SQUARE})(.??)({_SQUARE})")


class FromToGame(KernelGame[BoardOptionsT]):
    names: ClassVar[Sequence[str]]
    """Each square's name. One on an upper board begins with `^`."""
    signs: ClassVar[str] = "-x"
    """What stands between the squares, for each kind of move."""
    taking: ClassVar[tuple[int, ...]] = (TAKE,)
    """The kinds of move that remove an enemy."""

    def spell(self, code: int) -> Move:
        source, target, kind = parts_of(code)
        return "pass" if code == PASS else f"{self.names[source]}{self.signs[kind]}{self.names[target]}"

    def parse(self, text: str) -> int:
        """The code of a move, whether or not it is legal. Without a sign, it is a step."""
        tidy = "".join(straightened(text).lower().replace("×", "x").split())
        if tidy == "pass":
            return PASS
        found = _MOVE.fullmatch(tidy)
        if not found or found[2] not in self.signs:
            signs = listed(map(repr, self.signs), "or")
            raise UnreadableMove(f"{quoted(text)} is not a move: write two squares with {signs} between.")
        for name in (found[1], found[3]):
            if name not in self.names:
                raise UnreadableMove(f"There is no square {name}.")
        if found[1] == found[3]:
            raise UnreadableMove("A move names two different squares.")
        return code_of(self.names.index(found[1]), self.names.index(found[3]), self.signs.index(found[2]))

    def respell(self, text: str) -> Move:
        return self.spell(self.parse(text))

    def accept(self, sight: Position, seat: int, text: object, legal: Sequence[Move]) -> Move:
        """Forgives a capture that is written as a step."""
        if isinstance(text, str) and (capture := self.respell(text).replace("-", "x")) in legal:
            return capture
        return super().accept(sight, seat, text, legal)

    def path(self, sight: Position, seat: int, move: Move) -> tuple[str, ...]:
        code = self.engine.code(sight, move)
        source, target, _ = parts_of(code)
        return (move,) if code == PASS else (self.names[source], self.names[target])

    def prey(self, position: Position) -> set[int]:
        """The squares of the enemies that the mover can take."""
        moves = map(parts_of, self.engine.codes(position))
        return {target for _, target, kind in moves if kind in self.taking}

    def publish(self, sight: Position) -> object:
        last, seen = None if sight.last == NO_MOVE else self.spell(sight.last), sight.published()["seen"]
        return {"position": self.write_position(sight), "last": last, "seen": seen, "halted": sight.halted}
