"""Two-player board games whose rules are kernels (see `kit.kernels`) over one NumPy record.

A game's kernels module gives:

    BOARD                       `layout(mover="u1", ...)`; the field `mover` is the seat to move, 0 or 1.
                                Turns need not alternate. Options that the kernels need are fields too.
    MOST_MOVES                  no position has more legal moves
    legal(board, moves) -> int  fills the int32 array with move codes, 0 or more each, and says how many: at
                                least one while the game goes on, so a forced pass is a move
    play(board, move) -> bool   changes the board in place; True for progress (a capture or a placement),
                                after which no earlier position can come again
    verdict(board) -> int       the winning seat, DRAWN or ONGOING; asked at every node, so keep it cheap
    key(board) -> uint64        equal for positions that count as the same, the mover included

and may give:

    count(board, moves) -> int  what `legal` would return, sooner
    adjudicate(board) -> int    the verdict when the quiet plies run out, if it is not always DRAWN

`Engine` is the Python face on such a module, and `Position` its immutable facts. Repetition and the limit on
quiet plies are kept here, not in the kernels. `KernelGame` is a whole `Game` on an engine; a game with a
further phase, such as a secret set-up, holds an `Engine` itself and keeps a `Position` among its facts.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

import numpy as np
from pydantic import Field

from fabletop.core import Move, OpenGame, Options, Outcome, State, Turn
from fabletop.kit.kernels import Array, Board, bound

ONGOING = -1
DRAWN = 2
NO_MOVE = -1
REPETITION = "repetition"
MOVE_LIMIT = "move limit"


def layout(**fields: Any) -> np.dtype[Any]:
    """The type of a board: `layout(mover="u1", squares=("i1", 64))`."""
    if taken := [name for name in fields if hasattr(np.record, name)]:
        raise TypeError(f"A field cannot be called {taken[0]}: NumPy has an attribute of that name.")
    return np.dtype((np.record, np.dtype(list(fields.items()), align=True)), align=True)


class BoardOptions(Options):
    repetitions: int = Field(3, ge=2, le=5, description="A position that stands this many times is a draw.")
    quiet_plies: int = Field(
        100,
        ge=20,
        le=400,
        description="This many moves in a row without a capture or placement end the game.",
    )


class Position(NamedTuple):
    data: bytes
    layout: np.dtype[Any]
    seen: tuple[int, ...]
    """The keys of the positions since the last progress, this one last."""
    last: int = NO_MOVE
    """The code of the move that led here."""
    halted: str = ""
    """REPETITION or MOVE_LIMIT, if that has ended the game."""

    @property
    def board(self) -> Board:
        """The record, to read. For one to change, use `Engine.thawed`."""
        return np.frombuffer(self.data, self.layout)[0]

    def published(self) -> dict[str, Any]:
        """For a game's `publish`. Keys are text, since JavaScript has no integers so large."""
        board = self.board
        fields = {name: board[name].tolist() for name in self.layout.names or ()}
        seen = [f"{key:x}" for key in self.seen]
        return {"board": fields, "seen": seen, "last": self.last, "halted": self.halted}


class Engine:
    """A game's kernels, for Python. `spell` gives a move code's notation, from the code alone."""

    def __init__(
        self, kernels: ModuleType, spell: Callable[[int], Move], repetitions: int = 3, quiet_plies: int = 100
    ) -> None:
        self.kernels = kernels
        self.repetitions = repetitions
        self.quiet_plies = quiet_plies
        self._spell = spell
        self._spellings: dict[int, Move] = {}
        self._codes: dict[Move, int] = {}

    def blank(self) -> Board:
        """A board of zeros, to fill in and hand to `position`."""
        return np.zeros(1, self.kernels.BOARD)[0]

    def thawed(self, position: Position) -> Board:
        """A copy of the position's board that can be changed."""
        return np.frombuffer(bytearray(position.data), self.kernels.BOARD)[0]

    def position(self, board: Board) -> Position:
        """A board as facts with no history."""
        return Position(board.tobytes(), self.kernels.BOARD, (int(self.kernels.key(board)),))

    def codes(self, position: Position) -> list[int]:
        """The legal moves' codes."""
        moves = np.empty(self.kernels.MOST_MOVES, np.int32)
        codes: list[int] = moves[: self.kernels.legal(position.board, moves)].tolist()
        return codes

    def moves(self, position: Position) -> list[Move]:
        known = self._spellings
        return [known.get(code) or self.spelled(code) for code in self.codes(position)]

    def spelled(self, code: int) -> Move:
        move = self._spell(code)
        self._codes[move] = code
        self._spellings[code] = move
        return move

    def code(self, position: Position, move: Move) -> int:
        """The code of a move that is legal in the position."""
        if move not in self._codes:
            self.moves(position)
        return self._codes[move]

    def play(self, position: Position, code: int, imported: bool = False) -> Position:
        """The position after a legal move. An imported move is never halted."""
        board = self.thawed(position)
        progress = self.kernels.play(board, code)
        key = int(self.kernels.key(board))
        seen = (key,) if progress else (*position.seen[-self.quiet_plies :], key)
        halted = ""
        if not progress and not imported and self.kernels.verdict(board) == ONGOING:
            if seen.count(key) >= self.repetitions:
                halted = REPETITION
            elif len(seen) > self.quiet_plies:
                halted = MOVE_LIMIT
        return Position(board.tobytes(), position.layout, seen, code, halted)

    def verdict(self, position: Position) -> int:
        """The winning seat, DRAWN or ONGOING."""
        if position.halted == MOVE_LIMIT and hasattr(self.kernels, "adjudicate"):
            return int(self.kernels.adjudicate(position.board))
        return DRAWN if position.halted else int(self.kernels.verdict(position.board))

    def perft(self, position: Position, depth: int) -> int:
        """The move sequences of exactly this length. As in published counts, repetition ends none."""
        if depth == 0 or self.verdict(position) != ONGOING:
            return int(depth == 0)
        codes = self.codes(position)
        if depth == 1:
            return len(codes)
        boards = np.zeros(depth, self.kernels.BOARD)
        moves, spans = np.empty((depth, self.kernels.MOST_MOVES), np.int32), np.zeros((depth, 2), np.int64)
        total = 0
        for code in codes:  # Back in Python after each, so that Ctrl-C is heard.
            boards[0] = self.play(position, code, imported=True).board
            total += _counter(self.kernels).perft(boards, moves, spans, depth - 1)
        return total

    def prepare(self, progress: Callable[[float], None], *more: Callable[[], object]) -> None:
        """Compile the rules, then take the further steps, such as a search's `prepare`."""
        board, moves = self.blank(), np.empty(0, np.int32)
        kernels = self.kernels
        steps = [
            lambda: compile_for(kernels.key, board),
            lambda: compile_for(kernels.verdict, board),
            lambda: compile_for(kernels.legal, board, moves),
            lambda: compile_for(kernels.play, board, 0),
            *more,
        ]
        for done, step in enumerate(steps, 1):
            step()
            progress(done / len(steps))


def compile_for(function: Any, *examples: Board | Array | int) -> None:
    """Compile a kernel for arguments like these, without running it."""
    if hasattr(function, "compile"):
        function.compile(tuple(map(function.typeof_pyval, examples)))


@cache
def _counter(kernels: ModuleType) -> ModuleType:
    count = getattr(kernels, "count", kernels.legal)
    rules = {name: getattr(kernels, name) for name in ("legal", "play", "verdict")}
    return bound("fabletop.kit.perft", kernels, count=count, **rules)


BoardOptionsT = TypeVar("BoardOptionsT", bound=BoardOptions)


class KernelGame(OpenGame[BoardOptionsT, Position]):
    """A game gives `kernels`, `setup` (by `engine.blank` and `engine.position`) and the three methods below.

    If its strategy.py has a `prepare()`, that is called along with the rules' own.
    """

    kernels: ModuleType

    @abstractmethod
    def spell(self, code: int) -> Move:
        """A move code's notation. No two codes share one."""

    @abstractmethod
    def narrate(self, before: Position, after: Position, seat: int) -> str:
        """The event of the move `after.last`."""

    @abstractmethod
    def reason(self, facts: Position) -> str:
        """Why the kernels' verdict ended the game."""

    @cached_property
    def engine(self) -> Engine:
        return Engine(self.kernels, self.spell, self.options.repetitions, self.options.quiet_plies)

    def acting(self, facts: Position) -> tuple[int, ...]:
        return (int(facts.board["mover"]),)

    def legal(self, sight: Position, seat: int) -> Sequence[Move]:
        return self.engine.moves(sight)

    def apply(self, facts: Position, seat: int, move: Move, turn: Turn) -> Position:
        after = self.engine.play(facts, self.engine.code(facts, move), turn.imported)
        turn.tell(lambda: self.narrate(facts, after, seat))
        return after

    def judge(self, facts: Position) -> Outcome | None:
        verdict = self.engine.verdict(facts)
        if verdict == ONGOING:
            return None
        reason, scores = facts.halted or self.reason(facts), self.scores(facts)
        return (
            Outcome.drawn(2, reason, scores)
            if verdict == DRAWN
            else Outcome.won([verdict], 2, reason, scores)
        )

    def publish(self, sight: Position) -> object:
        return sight.published()

    def perft(self, state: State, depth: int) -> int:
        return int(depth == 0) if state.outcome else self.engine.perft(state.facts, depth)

    def prepare(self, progress: Callable[[float], None]) -> None:
        strategy = self.entry.module("strategy") if self.entry.has("strategy") else None
        self.engine.prepare(progress, getattr(strategy, "prepare", lambda: None))
