"""Sha'rah: carry the Fisher home, drive him there, or destroy an army. The moves are in kernels.py."""

from fabletop.core import Move, Turn, who
from fabletop.games.sharah import kernels, position
from fabletop.games.sharah.board import COLOURS, GOAL, KIND, NAMES, NOBODY, TITLES
from fabletop.games.sharah.options import SharahOptions
from fabletop.games.sharah.refusals import refusal
from fabletop.kit.compiled import Position
from fabletop.kit.from_to import PASS, TAKE, FromToGame
from fabletop.kit.rays import parts_of

CARRIED, FORCED, ANNIHILATION = "Fisher carried to the goal", "Fisher forced into the ring", "annihilation"


class Sharah(FromToGame[SharahOptions]):
    options_type = SharahOptions
    seat_names = COLOURS
    kernels = kernels
    names = NAMES
    signs = "-x@"

    def setup(self, turn: Turn) -> Position:
        cells = position.opening(self.options)
        return self.engine.position(position.lay(self.engine.blank(), self.options, cells))

    def reason(self, facts: Position) -> str:
        colour = GOAL[facts.board["fisher"]]
        if colour == NOBODY:
            return ANNIHILATION
        return CARRIED if colour == facts.board["holder"] else FORCED

    def refusal(self, sight: Position, seat: int, move: Move) -> str:
        return refusal(sight.board, self.parse(move))

    def claimants(self, facts: Position, side: int) -> list[int]:
        """The pieces of a side that attack the Fisher, whoever holds him and however safe he is."""
        board = self.engine.thawed(facts)
        board["mover"], board["holder"], board["safe"] = side, NOBODY, 0
        moves = map(parts_of, self.engine.codes(self.engine.position(board)))
        return [source for source, _, deed in moves if deed == kernels.CLAIM]

    def narrate(self, before: Position, after: Position, seat: int) -> str:
        if after.last == PASS:
            return f"{who(seat)} had no move, and passed."
        (source, target, kind), board = parts_of(after.last), before.board
        title, there = TITLES.get(KIND[board["cells"][source]], "Fisher"), NAMES[target]
        if kind == kernels.CLAIM:
            return f"{who(seat)}'s {title} on {NAMES[source]} claimed the Fisher."
        if kind == TAKE:
            return f"{who(seat)}'s {title} took a {TITLES[KIND[board['cells'][target]]]} on {there}."
        if GOAL[target] != NOBODY:
            deed = "carried" if GOAL[target] == seat else "was forced to move"
            return f"{who(seat)} {deed} the Fisher onto {COLOURS[GOAL[target]].lower()} at {there}."
        return f"{who(seat)}'s {title} moved from {NAMES[source]} to {there}."

    def read_position(self, text: str) -> Position:
        return self.engine.position(position.read(text, self.engine.blank(), self.options))

    def write_position(self, facts: Position) -> str:
        return position.write(facts.board)
