"""Alpha-beta search over any game's kernels (see `kit.compiled`), and the three levels made from it.

A game's evaluation module gives the kernel:

    evaluate(board) -> int          how well the mover stands, about 100 to a pawn and within ±20,000;
                                    or WINS_NEXT if the mover certainly has a move that wins at once

and may give:

    promise(board, move) -> int     0 for a quiet move; 1 to 100,000 for one to try early and never to search
                                    less deeply, such as a capture (the higher the sooner)
    captures(board, moves) -> int   like `legal`, but only the moves to play out before a position is judged
    skip(board) -> bool             hands the turn over without a move, or returns False. Give it only if
                                    having to move is hardly ever a burden: the search prunes by it.

and its strategy.py is then:

    SEARCH = Search(kernels, evaluation)
    prepare = SEARCH.prepare

    def choose(view, thought):
        return SEARCH.choose(view.game.engine, view.sight, thought)
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random
from time import monotonic
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from fabletop.bots import alphabeta_tree as tree
from fabletop.bots.alphabeta_tree import WINS_NEXT
from fabletop.core import Deadline, Move, Thought
from fabletop.kit.compiled import NO_MOVE, Engine, Position, compile_for
from fabletop.kit.kernels import bound

__all__ = ["MANNERS", "WINS_NEXT", "Finding", "Manner", "Search"]

SLICE_SECONDS = 0.008
"""The clock is read about this often."""
FIRST_SLICE = 500
LONGEST_SLICE = 200_000
TABLE_BITS = 21
"""At most 32 MB."""
OPENING_NOISE = 20


class Manner(NamedTuple):
    """How a level thinks."""

    depth: int = tree.DEEPEST
    noise: int = 0
    """Each position is misjudged by up to this much, and by the same amount every time."""
    careless: float = 0.0
    """The share of moves on which it does not ask what the reply will be."""
    foresight: bool = True
    """Whether it plays out captures, and sees wins in one, beyond its depth."""


MANNERS: Mapping[str, Manner] = {
    "easy": Manner(depth=2, noise=150, careless=0.35, foresight=False),
    "medium": Manner(depth=2, noise=30),
    "strong": Manner(),
}


class Finding(NamedTuple):
    code: int
    score: int
    """For the mover."""
    depth: int
    """The deepest search that was finished."""
    nodes: int

    @property
    def decided(self) -> bool:
        """Whether it found a forced win or loss."""
        return abs(self.score) > tree.DECIDED


class Search:
    """`usual_nodes` is what the usual effort buys: about a tenth of a second's worth."""

    def __init__(
        self,
        kernels: ModuleType,
        evaluation: ModuleType,
        usual_nodes: int = 200_000,
        manners: Mapping[str, Manner] = MANNERS,
    ) -> None:
        self._kernels = kernels
        self._evaluation = evaluation
        self._usual_nodes = usual_nodes
        self._manners = manners

    def choose(self, engine: Engine, position: Position, thought: Thought, opening: bool = False) -> Move:
        codes = engine.codes(position)
        if len(codes) == 1:
            return engine.spelled(codes[0])
        manner, nodes = self.manner(thought, opening), self.nodes(thought)
        return engine.spelled(self.think(engine, position, thought.rng, manner, nodes, thought.deadline).code)

    def manner(self, thought: Thought, opening: bool) -> Manner:
        """For one move. In the `opening`, even the strongest varies among good moves."""
        manner = self._manners[thought.level]
        if thought.rng.random() < manner.careless:
            manner = manner._replace(depth=1)
        return manner._replace(noise=max(manner.noise, OPENING_NOISE)) if opening else manner

    def nodes(self, thought: Thought) -> int | None:
        return thought.allowance(self._usual_nodes)

    def think(
        self,
        engine: Engine,
        position: Position,
        rng: Random,
        manner: Manner = MANNERS["strong"],
        nodes: int | None = None,
        deadline: Deadline | None = None,
        tell: Callable[[Finding], None] | None = None,
    ) -> Finding:
        """Search ever deeper, to a decision or a limit. The first ply is finished whatever `nodes` says."""
        codes = engine.codes(position)
        rng.shuffle(codes)
        space = self._space(position.seen, nodes if manner.depth > 3 else 1 << 14)
        space.boards[0] = position.board
        space.moves[0, : len(codes)] = codes
        control, root = space.control[0], space.frames[0]
        control.past = len(position.seen) - 1
        control.repetitions, control.quiet_plies = engine.repetitions, engine.quiet_plies
        control.noise, control.salt, control.foresight = manner.noise, rng.getrandbits(63), manner.foresight
        root.count, root.quiet, root.best_move = len(codes), control.past, codes[0]
        found = Finding(codes[0], 0, 0, 0)
        for depth in range(1, manner.depth + 1):
            root.depth, root.alpha, root.beta = depth, -tree.WIN, tree.WIN
            control.ply, control.favourite = 0, found.code
            finished = self._run(space, None if depth == 1 else nodes, deadline, at_least=depth == 1)
            # Half a search is still worth having: it began with the last favourite.
            if root.best_move != NO_MOVE and (root.best > -tree.DECIDED or depth == 1):
                found = found._replace(code=int(root.best_move), score=int(root.best))
            if not finished:
                break
            # When all is lost, the last favourite is the move that holds out longest.
            found = found._replace(score=int(root.best), depth=depth, nodes=int(control.nodes))
            if tell:
                tell(found)
            if found.decided and (found.score < 0 or tree.WIN - found.score <= depth + 1):
                break
        return found._replace(nodes=int(control.nodes))

    def prepare(self) -> None:
        compile_for(self._tree.advance, *self._space((), 1), 0)

    def _run(self, space: tree.Space, nodes: int | None, deadline: Deadline | None, at_least: bool) -> bool:
        """Search one depth in slices, so that the clock and Ctrl-C are heard. False if it was cut short."""
        control, size = space.control[0], FIRST_SLICE
        while True:
            began, done = monotonic(), int(control.nodes)
            late = deadline and deadline.passed and (done or not at_least)
            if late or (nodes is not None and done >= nodes):
                return False
            if self._tree.advance(*space, size if nodes is None else min(size, nodes - done)):
                return True
            pace = SLICE_SECONDS / max(monotonic() - began, 1e-6)
            size = max(FIRST_SLICE, min(LONGEST_SLICE, int(size * min(pace, 4))))

    def _space(self, seen: tuple[int, ...], nodes: int | None) -> tree.Space:
        bits = TABLE_BITS if nodes is None else min(TABLE_BITS, max(8, nodes.bit_length() - 1))
        lists = (tree.PLIES, self._kernels.MOST_MOVES)
        return tree.Space(
            control=np.zeros(1, tree.CONTROL),
            frames=np.zeros(tree.PLIES, tree.FRAME),
            boards=np.zeros(tree.PLIES, self._kernels.BOARD),
            moves=np.empty(lists, np.int32),
            ranks=np.empty(lists, np.int32),
            keys=np.array([*seen, *[0] * tree.PLIES], np.uint64),
            table=np.zeros(1 << bits, tree.ENTRY),
            history=np.zeros(tree.HISTORY, np.int32),
        )

    @cached_property
    def _tree(self) -> ModuleType:
        given: dict[str, Any] = {}
        for module, names in ((self._kernels, tree.RULES), (self._evaluation, tree.JUDGEMENTS)):
            given |= {name: getattr(module, name) for name in names if hasattr(module, name)}
        return bound(tree.__name__, self._evaluation, **given)
