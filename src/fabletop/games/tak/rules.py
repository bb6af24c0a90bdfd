"""Tak: build a road from edge to edge. What may be played, and who has won, is in kernels.py."""

from collections.abc import Sequence

from fabletop.core import Move, Outcome, Turn, counted, listed, who
from fabletop.games.tak import kernels, tps
from fabletop.games.tak.kernels import BLACK, CAPSTONE, DOUBLE, FLAT, WALL, WHITE
from fabletop.games.tak.notation import NAMES, decoded, parsed
from fabletop.games.tak.options import TakOptions
from fabletop.games.tak.refusals import refusal
from fabletop.games.tak.stacks import COLOURS, GRIDS, PIECES, flat_counts
from fabletop.kit.compiled import KernelGame, Position
from fabletop.kit.kernels import Board

ROAD, FLATS = "road", "flats"


class Tak(KernelGame[TakOptions]):
    options_type = TakOptions
    seat_names = COLOURS
    kernels = kernels

    def setup(self, turn: Turn) -> Position:
        return self.engine.position(self._empty_board())

    def reason(self, facts: Position) -> str:
        return ROAD if any(kernels.has_road(facts.board, seat) for seat in (WHITE, BLACK)) else FLATS

    def scores(self, facts: Position) -> tuple[float, float]:
        """The flats on top, and Black's komi."""
        white, black = flat_counts(facts.board)
        return float(white), black + self.options.komi

    def result(self, outcome: Outcome) -> str:
        if not outcome.winners:
            return "1/2-1/2" if outcome.is_draw else "0-0"
        mark = {ROAD: "R", FLATS: "F"}.get(outcome.reason, "1")
        return f"{mark}-0" if outcome.winners == (WHITE,) else f"0-{mark}"

    def spell(self, code: int) -> Move:
        return str(decoded(code))

    def respell(self, text: str) -> Move:
        return str(parsed(text))

    def accept(self, sight: Position, seat: int, text: object, legal: Sequence[Move]) -> Move:
        # In the double black stack opening, the square alone says all that there is to say.
        if (
            isinstance(text, str)
            and (double := f"2{self.respell(text.strip())}") in legal
            and len(double) == 3
        ):
            return double
        return super().accept(sight, seat, text, legal)

    def refusal(self, sight: Position, seat: int, move: Move) -> str:
        return refusal(sight.board, parsed(move))

    def path(self, sight: Position, seat: int, move: Move) -> tuple[str, ...]:
        """A touch lifts all that a stack can give, and each touch after it lets one stone go."""
        action = decoded(self.engine.code(sight, move))
        square = NAMES.name(action.square)
        if not action.drops:
            return (PIECES[action.kind], square) if action.kind in (WALL, CAPSTONE) else (square,)
        lifted = min(int(sight.board["heights"][action.square]), self.options.size)
        drops = [
            NAMES.name(at)
            for at, stones in zip(action.trail, action.drops, strict=True)
            for _ in range(stones)
        ]
        return (square,) * (1 + lifted - action.carried) + tuple(drops)

    def narrate(self, before: Position, after: Position, seat: int) -> str:
        action, board = decoded(after.last), before.board
        square = NAMES.name(action.square)
        if action.kind == DOUBLE:
            return f"{who(seat)} stacked two black flats on {square}."
        if action.kind == FLAT and board["swap"] and board["ply"] < 2:
            return f"{who(seat)} laid a {COLOURS[1 - seat].lower()} flat on {square}."
        if not action.drops:
            verb = {FLAT: "laid", WALL: "stood", CAPSTONE: "set"}[action.kind]
            return f"{who(seat)} {verb} a {PIECES[action.kind]} on {square}."
        trail, stones = listed(map(NAMES.name, action.trail)), counted(action.carried, "piece")
        flattened = ", flattening a wall" if int(board["walls"]) >> action.trail[-1] & 1 else ""
        if len(action.drops) == 1:
            return f"{who(seat)} moved {stones} from {square} to {trail}{flattened}."
        return f"{who(seat)} spread {stones} from {square} over {trail}{flattened}."

    def read_position(self, text: str) -> Position:
        board = self._empty_board()
        tps.read(text, board)
        return self.engine.position(board)

    def write_position(self, facts: Position) -> str:
        return tps.write(facts.board)

    def publish(self, sight: Position) -> object:
        board, history = sight.board, sight.published()
        return {
            "position": tps.write(board),
            "stones": board["stones"].tolist(),
            "capstones": board["capstones"].tolist(),
            "last": self.spell(sight.last) if sight.last >= 0 else None,
            "seen": history["seen"],
            "halted": sight.halted,
        }

    def _empty_board(self) -> Board:
        board, options = self.engine.blank(), self.options
        board["width"], board["squares"] = options.size, sum(1 << square for square in GRIDS[options.size])
        board["stones"], board["capstones"] = options.stones_each, options.capstones_each
        board["half_komi"], board["beta"] = round(2 * options.komi), options.edition == "beta"
        board["swap"], board["double"] = options.opening != "no-swap", options.opening == "double black stack"
        return board
