"""Monte Carlo tree search with RAVE, over any two-player game's kernels (see `kit.compiled`).

It suits games in which a position is hard to judge, and a good move stays good for a while. Of the rules it
needs `BOARD`, `MOST_MOVES` and `play`. A game's policy module gives:

    LASTING                             moves with codes below this are worth much the same whenever played
    candidates(board, moves) -> int     fills the array with the moves worth searching, and says how many
    promise(board, move) -> int         imaginary wins for the move to start with; if negative, losses
    guess(board, luck) -> int           a quick, plausible move, chosen by the random uint64
    finished(board) -> bool             whether a playout stops here; every playout must stop
    worth(board) -> float               what a finished board is worth to seat 0, from 0 to 1
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np

from fabletop.bots import mcts_tree as tree
from fabletop.bots.slices import slices
from fabletop.core import Deadline
from fabletop.kit.compiled import compile_for
from fabletop.kit.kernels import Board, bound

MOST_NODES = 1_800_000
"""58 MB. When they are used up, the search goes on but the tree grows no more."""
FIRST_SLICE = 8


class Prospect(NamedTuple):
    """What the search made of one move."""

    code: int
    visits: int
    worth: float
    """To the mover, from 0 to 1."""


class Search:
    def __init__(self, kernels: ModuleType, policy: ModuleType) -> None:
        self._kernels = kernels
        self._policy = policy

    def think(
        self,
        board: Board,
        codes: Sequence[int],
        rng: Random,
        simulations: int | None = None,
        deadline: Deadline | None = None,
    ) -> list[Prospect]:
        """These moves, the most visited first, after the simulations or the time, whichever ends sooner."""
        space = self._space(simulations)
        space.boards[0] = board
        space.moves[: len(codes)] = rng.sample(codes, len(codes))
        control = space.control[0]
        control["used"], control["luck"] = 1, rng.getrandbits(64)
        self._tree.branch(control, space.nodes, tree.ROOT, space.boards[0], space.moves, len(codes))
        children = space.nodes[1 : 1 + len(codes)]
        games, wins = children["games"].copy(), children["wins"].copy()
        for size in slices(FIRST_SLICE, simulations, deadline):
            self._tree.simulate(*space, size)
        # The imaginary games steered the search, and are no evidence of who is winning.
        worths = (children["wins"] - wins) / np.maximum(children["games"] - games, 1)
        found = map(Prospect, children["move"].tolist(), children["visits"].tolist(), worths.tolist())
        return sorted(found, key=lambda it: (-it.visits, -it.worth))

    def prepare(self) -> None:
        space = self._space(1)
        compile_for(self._tree.branch, space.control[0], space.nodes, 0, space.boards[0], space.moves, 0)
        compile_for(self._tree.simulate, *space, 0)

    def _space(self, simulations: int | None) -> tree.Space:
        most_moves = self._kernels.MOST_MOVES
        needed = MOST_NODES if simulations is None else (2 + simulations // 2) * most_moves
        return tree.Space(
            control=np.zeros(1, tree.CONTROL),
            boards=np.zeros(2, self._kernels.BOARD),
            nodes=np.zeros(min(needed, MOST_NODES), tree.NODE),
            moves=np.empty(most_moves, np.int32),
            line=np.zeros(tree.DEEPEST + 1, tree.STRIDE),
            players=np.empty(self._policy.LASTING, np.int8),
        )

    @cached_property
    def _tree(self) -> ModuleType:
        given = {name: getattr(self._policy, name) for name in tree.POLICY}
        return bound(tree.__name__, self._policy, play=self._kernels.play, **given)
