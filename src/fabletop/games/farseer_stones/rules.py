"""The stone game: shut in the other's quarry. What may be played, and who has won, is in kernels.py."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from fabletop.core import Move, OpenGame, Outcome, Turn, who
from fabletop.games.farseer_stones import kernels, notation
from fabletop.games.farseer_stones.kernels import KICK, LAY, QUARRY, STEP, WHITE, WIDEST
from fabletop.games.farseer_stones.notation import COLOURS, SEATS, SIGNS, piece_name
from fabletop.games.farseer_stones.options import FarseerOptions
from fabletop.kit.bits import members
from fabletop.kit.compiled import DRAWN, ONGOING, Engine, Position
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EMPTY, parts_of

SHUT_IN, OWN_SHUT_IN = "quarry shut in", "own quarry shut in"
RANGE, FREEDOM, LEVEL = "wider range", "more ways out", "equal ground"
KICK_OWN = "kick your own quarry"


class Facts(NamedTuple):
    position: Position
    trail: tuple[int, ...] = ()
    """The points that the last move touched, in order: each piece on it came from the point before."""

    @property
    def board(self) -> Board:
        return self.position.board


class FarseerStones(OpenGame[FarseerOptions, Facts]):
    options_type = FarseerOptions
    seat_names = SEATS

    @cached_property
    def engine(self) -> Engine:
        return Engine(kernels, notation.spelled)

    @cached_property
    def grid(self) -> Grid:
        return notation.grid_of(self.options.size)

    def setup(self, turn: Turn) -> Facts:
        """Each quarry stands one point in from the middle of its own side, and the Buck behind a stone."""
        board, cells, size = self.engine.blank(), [EMPTY] * 64, self.options.size
        cells[self.grid.at((size - 1) // 2, 1)] = QUARRY
        cells[self.grid.at(size // 2, size - 2)] = QUARRY + 1
        cells[self.grid.at((size - 1) // 2, 2)] = WHITE if self.options.obstacle else EMPTY
        notation.set_out(board, cells, self.options)
        _draw(board, turn)
        return Facts(self.engine.position(board))

    def acting(self, facts: Facts) -> tuple[int, ...]:
        return (int(facts.board["mover"]),)

    def legal(self, sight: Facts, seat: int) -> Sequence[Move]:
        return self.engine.moves(sight.position)

    def apply(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        code, board = self.engine.code(facts.position, move), self.engine.thawed(facts.position)
        source, target, kind = parts_of(code)
        trail = [source]
        while board["cells"][trail[-1]] != EMPTY:
            trail.append(trail[-1] + target - source)
        turn.tell(lambda: _story(facts.board, seat, kind, trail))
        kernels.play(board, code)
        if kernels.verdict(board) == ONGOING:
            _draw(board, turn)
        return Facts(self.engine.position(board)._replace(last=code), tuple(trail))

    def judge(self, facts: Facts) -> Outcome | None:
        board = facts.board
        winner = kernels.verdict(board)
        if winner == ONGOING:
            return None
        scores = self.scores(facts)
        if winner == DRAWN:
            return Outcome.drawn(2, LEVEL, scores)
        if kernels.freedom(board, 0) and kernels.freedom(board, 1):
            return Outcome.won([winner], 2, FREEDOM if scores[0] == scores[1] else RANGE, scores)
        return Outcome.won([winner], 2, OWN_SHUT_IN if winner == board["mover"] else SHUT_IN)

    def scores(self, facts: Facts) -> tuple[float, ...]:
        return tuple(float(len(list(members(points)))) for points in kernels.ranges(facts.board))

    def respell(self, text: str) -> Move:
        return "".join(notation.parsed(text))

    def path(self, sight: Facts, seat: int, move: Move) -> tuple[str, ...]:
        """Touching your own quarry means a step, so kicking it is asked for by name."""
        source, sign, target = notation.parsed(move)
        if sign == SIGNS[KICK] and source == WIDEST.name(int(sight.board["quarries"][seat])):
            return KICK_OWN, target
        return (source, target) if sign else (source,)

    def refusal(self, sight: Facts, seat: int, move: Move) -> str:
        first, sign, second = notation.parsed(move)
        source, target, board = self.grid.find(first), self.grid.find(second or first), sight.board
        if source is None or target is None:
            return f"There is no point {first if source is None else second} on the cloth."
        there, hand = int(board["cells"][source]), int(board["hand"])
        reach = sorted(abs(a - b) for a, b in zip(WIDEST.place(source), WIDEST.place(target), strict=True))
        if sign == SIGNS[STEP]:
            if there != QUARRY + seat:
                return f"Only your own quarry steps, and it is not on {first}."
            return "A quarry steps one point, any way." if reach[1] != 1 else f"{second} is not empty."
        if there == EMPTY:
            return f"There is nothing on {first} to kick."
        if strength(board, source) >= hand:
            return f"{piece_name(hand).capitalize()} cannot kick {piece_name(there)}, which is no weaker."
        if not sign:
            return f"Say where {piece_name(there)} on {first} is kicked to, as in '{first}x' and a point."
        if reach != [0, 1]:
            return "A kick goes one point along a line."
        return "That kick is blocked, by the edge of the cloth or by a piece that is no weaker."

    def read_position(self, text: str) -> Facts:
        board = self.engine.blank()
        notation.read_position(text, board, self.options)
        return Facts(self.engine.position(board))

    def write_position(self, facts: Facts) -> str:
        return notation.write_position(facts.board, self.options.size)

    def publish(self, sight: Facts) -> object:
        last = notation.spelled(sight.position.last) if sight.trail else None
        return {
            "position": self.write_position(sight),
            "last": last,
            "trail": [*map(WIDEST.name, sight.trail)],
        }

    def prepare(self, progress: Callable[[float], None]) -> None:
        self.engine.prepare(progress, lambda: self.scores(self.start(0).facts), self._prepare_bots)

    def _prepare_bots(self) -> None:
        self.entry.module("strategy").SEARCH.prepare()


def _draw(board: Board, turn: Turn) -> None:
    """The mover takes a stone from the purse, for all to see."""
    colour = turn.pick([colour for colour in COLOURS for _ in range(board["purse"][colour])])
    kernels.befall(board, colour)
    turn.tell(f"{who(int(board['mover']))} drew {piece_name(colour)}.")


def strength(board: Board, point: int) -> int:
    return int(board["quarry_strength"] if board["cells"][point] >= QUARRY else board["cells"][point])


def _story(board: Board, seat: int, kind: int, trail: Sequence[int]) -> str:
    names = [WIDEST.name(point) for point in trail]
    if kind == STEP:
        return f"{who(seat)} discarded it and stepped from {names[0]} to {names[1]}."
    if kind == LAY:
        return f"{who(seat)} laid it on {names[0]}."
    kicks = [
        f"{piece_name(int(board['cells'][at]))} to {to}" for at, to in zip(trail, names[1:], strict=False)
    ]
    return f"{who(seat)} played it on {names[0]}, kicking {' and '.join(kicks)}."
