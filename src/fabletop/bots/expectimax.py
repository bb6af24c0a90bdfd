"""Expectimax over the kernels (see `kit.compiled`) of a two-player game with open chance between its moves.

The game must not go round in circles. Beside `BOARD`, `MOST_MOVES`, `legal`, `play` and `verdict`, its
kernels module gives:

    odds(board, chances) -> int     0 if a player is to choose. If a draw is due, fills the array with each
                                    outcome's chance, and says how many: no more than MOST_MOVES
    befall(board, outcome)          makes that outcome so; a player is then to choose

and its evaluation module:

    evaluate(board) -> float        the mover's expected payoff before the draw, from −1 to 1
"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np

from fabletop.bots import expectimax_tree as tree
from fabletop.core import Deadline, Move, Thought
from fabletop.kit.compiled import Engine, Position, compile_for
from fabletop.kit.kernels import bound

SLICE = 10_000
"""The clock is read after this many positions."""


class Manner(NamedTuple):
    """How a level thinks."""

    depth: int = tree.DEEPEST
    """In moves, not counting draws."""
    breadth: int = 5
    """Only so many moves, the best at first sight, are looked into further; at the root, more at first."""
    noise: float = 0
    """Each position is misjudged by up to this much, but less as it nears a win or a loss."""


MANNERS: Mapping[str, Manner] = {
    "easy": Manner(depth=1, noise=0.6),
    "medium": Manner(depth=2, noise=0.25),
    "strong": Manner(),
}


class Finding(NamedTuple):
    code: int
    score: float
    """The mover's expected payoff."""
    depth: int
    """The deepest search that was finished."""


class Search:
    """`usual_nodes` is what the usual effort buys: about a tenth of a second's worth."""

    def __init__(self, kernels: ModuleType, evaluation: ModuleType, usual_nodes: int = 500_000) -> None:
        self._kernels = kernels
        self._evaluation = evaluation
        self._usual_nodes = usual_nodes

    def choose(self, engine: Engine, position: Position, thought: Thought) -> Move:
        manner, nodes = MANNERS[thought.level], thought.allowance(self._usual_nodes)
        return engine.spelled(self.think(engine, position, thought.rng, manner, nodes, thought.deadline).code)

    def think(
        self,
        engine: Engine,
        position: Position,
        rng: Random,
        manner: Manner = MANNERS["strong"],
        nodes: int | None = None,
        deadline: Deadline | None = None,
    ) -> Finding:
        """Search ever deeper, to a decision or a limit. The first move is finished whatever the limits."""
        space, codes = self._space(), engine.codes(position)
        rng.shuffle(codes)
        control, mover = space.control[0], position.board["mover"]
        control["breadth"], control["noise"], control["salt"] = (
            manner.breadth,
            manner.noise,
            rng.getrandbits(64),
        )
        found = Finding(codes[0], 0, 0)
        for depth in range(1, manner.depth + 1):
            scores, best = dict[int, float](), -np.inf
            for code in codes:
                space.boards[0] = position.board
                self._kernels.play(space.boards[0], code)
                sign = 1 if space.boards[0]["mover"] == mover else -1
                window = (best, np.inf) if sign > 0 else (-np.inf, -best)
                if not self._run(space, depth - 1, window, nodes, deadline):
                    return found
                scores[code] = sign * float(control["score"])
                # Half a search is still worth having: it began with the last favourite.
                if scores[code] > best:
                    best, found = scores[code], found._replace(code=code, score=scores[code])
            found = found._replace(depth=depth)
            if abs(best) > tree.WIN - tree.HASTE * tree.FRAMES:
                break
            codes.sort(key=lambda code: (code != found.code, -scores[code]))
            if depth > 1:
                del codes[max(2 * manner.breadth, len(codes) // 2) :]
        return found

    def prepare(self) -> None:
        compile_for(self._tree.advance, *self._space(), 0)

    def _run(
        self,
        space: tree.Space,
        depth: int,
        window: tuple[float, float],
        nodes: int | None,
        deadline: Deadline | None,
    ) -> bool:
        """Score the first board. False if the nodes or the time ran out."""
        control, root = space.control[0], space.frames[0]
        control["ply"], root["depth"], (root["alpha"], root["beta"]) = 0, depth, window
        while True:
            left = SLICE if nodes is None or depth == 0 else min(SLICE, nodes - int(control["nodes"]))
            if left <= 0 or (depth > 0 and deadline and deadline.passed):
                return False
            if self._tree.advance(*space, left):
                return True

    def _space(self) -> tree.Space:
        lists = (tree.FRAMES, self._kernels.MOST_MOVES)
        return tree.Space(
            control=np.zeros(1, tree.CONTROL),
            frames=np.zeros(tree.FRAMES, tree.FRAME),
            boards=np.zeros(tree.FRAMES, self._kernels.BOARD),
            moves=np.empty(lists, np.int32),
            weights=np.empty(lists, np.float64),
        )

    @cached_property
    def _tree(self) -> ModuleType:
        rules = {name: getattr(self._kernels, name) for name in tree.RULES}
        return bound(tree.__name__, self._evaluation, evaluate=self._evaluation.evaluate, **rules)
