"""Proofs that a seat can force a win within so many plies, over any game's kernels (see `kit.compiled`).

The search is full-width and judges nothing but finished games, so its answers are exact, short of two
positions sharing a 64-bit key. Where the kernels have chance (see `bots.expectimax`), a win must hold
whatever is drawn. The move limit counts as no win, even in a game that would adjudicate it.

Repetition needs no record of the line being searched. The quickest win never passes through a position
twice, so it can be spoilt only by a position that the game's past has left one visit short of a draw.
"""

from collections import Counter
from functools import cache
from types import ModuleType

import numpy as np

from fabletop.bots import proof_tree as tree
from fabletop.bots.proof_tree import DEEPEST
from fabletop.kit.compiled import ONGOING, Engine, Position
from fabletop.kit.kernels import bound

__all__ = ["DEEPEST", "OutOfNodes", "Prover"]

TABLE_BITS = 20
"""16 MB."""


class OutOfNodes(Exception):
    """The question is still open."""


class Prover:
    """It remembers what it has proved, so use one for positions of one game, on one ground.

    `nodes` is how many more positions it may visit, and can be set afresh at any time.
    """

    def __init__(self, engine: Engine, nodes: int) -> None:
        self.engine = engine
        self.nodes = nodes
        lists = (tree.FRAMES, engine.kernels.MOST_MOVES)
        self._space = tree.Space(
            control=np.zeros(1, tree.CONTROL),
            frames=np.zeros(tree.FRAMES, tree.FRAME),
            boards=np.zeros(tree.FRAMES, engine.kernels.BOARD),
            moves=np.empty(lists, np.int32),
            ranks=np.empty(lists, np.int32),
            chances=np.empty(engine.kernels.MOST_MOVES, np.float64),
            table=np.zeros(1 << TABLE_BITS, tree.ENTRY),
            history=np.zeros(tree.HISTORY, np.int32),
        )
        self._control, self._root = self._space.control[0], self._space.frames[0]
        self._settle = _bound(engine.kernels).settle

    def wins(self, position: Position, seat: int, plies: int) -> bool:
        """Whether the seat can force a win within so many moves of either side. Raises `OutOfNodes`."""
        if plies > DEEPEST:
            raise ValueError(f"A proof is at most {DEEPEST} plies deep, not {plies}.")
        ended = self.engine.verdict(position)
        if ended != ONGOING or plies <= 0:
            return ended == seat and plies >= 0
        control, root, engine = self._control, self._root, self.engine
        barred = [key for key, times in Counter(position.seen).items() if times >= engine.repetitions - 1]
        control["hero"], control["nodes"], control["quiet_plies"] = seat, self.nodes, engine.quiet_plies
        control["salt"] = hash((seat, *barred)) % (1 << 64)
        root["plies"], root["quiet"] = plies, len(position.seen) - 1
        self._space.boards[0] = position.board
        result = self._settle(*self._space, np.array(barred, np.uint64))
        self.nodes = int(control["nodes"])
        if result == tree.OPEN:
            raise OutOfNodes
        return bool(result == tree.WON)

    def quickest(self, position: Position, seat: int, most: int) -> int | None:
        """The fewest plies in which the seat can force a win, if that is no more than `most`."""
        return next((plies for plies in range(most + 1) if self.wins(position, seat, plies)), None)

    def decisive(self, position: Position, seat: int, plies: int) -> int | None:
        """A move by which the mover has their way: one that forces the seat's win, or one that stops it."""
        if plies <= 0 or self.engine.verdict(position) != ONGOING:
            return None
        attacks = position.board["mover"] == seat
        return int(self._root["move"]) if self.wins(position, seat, plies) == attacks else None

    def winners(self, position: Position, plies: int) -> list[int]:
        """Every move that forces the mover's win within so many plies, itself among them."""
        seat, play = int(position.board["mover"]), self.engine.play
        return [it for it in self.engine.codes(position) if self.wins(play(position, it), seat, plies - 1)]


@cache
def _bound(kernels: ModuleType) -> ModuleType:
    rules = {name: getattr(kernels, name) for name in tree.RULES if hasattr(kernels, name)}
    return bound(tree.__name__, kernels, **rules)
