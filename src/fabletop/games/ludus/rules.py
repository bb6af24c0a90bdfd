"""Ludus: take the First Lord, or hold the centre of the sky. The moves are in kernels.py."""

from fabletop.core import Move, Turn, counted, who
from fabletop.games.ludus import kernels, position
from fabletop.games.ludus.board import COLOURS, FIRST_LORD, FIRST_SKY, KIND, LINKED, NAMES, TITLES, spoken
from fabletop.games.ludus.kernels import CRAFT
from fabletop.games.ludus.options import LudusOptions
from fabletop.games.ludus.refusals import refusal
from fabletop.kit.compiled import Position
from fabletop.kit.from_to import PASS, STEP, TAKE, FromToGame
from fabletop.kit.rays import OFF, code_of, parts_of

LORD_TAKEN, SKY_HELD = "First Lord taken", "sky held"
MEANS = {TAKE: "advance", CRAFT: "furycraft"}
"""The last choice in the path of a capture that could be made either way."""


class Ludus(FromToGame[LudusOptions]):
    options_type = LudusOptions
    seat_names = COLOURS
    kernels = kernels
    names = NAMES
    signs = "-x*"
    taking = (TAKE, CRAFT)

    def setup(self, turn: Turn) -> Position:
        return self.engine.position(position.lay(self.engine.blank(), self.options, position.opening()))

    def apply(self, facts: Position, seat: int, move: Move, turn: Turn) -> Position:
        after, other = super().apply(facts, seat, move, turn), 1 - seat
        if (points := int(after.board["points"][other])) > facts.board["points"][other]:
            turn.tell(f"{who(other)} held the sky's centre: {counted(points, 'point')}.")
        return after

    def reason(self, facts: Position) -> str:
        return LORD_TAKEN if OFF in facts.board["lord"] else SKY_HELD

    def scores(self, facts: Position) -> list[float] | None:
        return facts.board["points"].tolist() if self.options.points else None

    def refusal(self, sight: Position, seat: int, move: Move) -> str:
        return refusal(sight.board, self.parse(move))

    def path(self, sight: Position, seat: int, move: Move) -> tuple[str, ...]:
        source, target, kind = parts_of(self.engine.code(sight, move))
        either = kind != STEP and {code_of(source, target, it) for it in MEANS} <= {*self.engine.codes(sight)}
        return super().path(sight, seat, move) + ((MEANS[kind],) if either else ())

    def narrate(self, before: Position, after: Position, seat: int) -> str:
        if after.last == PASS:
            return f"{who(seat)} had no move, and passed."
        (source, target, kind), cells = parts_of(after.last), before.board["cells"]
        piece, there = f"{who(seat)}'s {TITLES[KIND[cells[source]]]}", spoken(target)
        flight = ("rose", "landed")[target < FIRST_SKY] if LINKED.get(source) == target else ""
        if kind == STEP:
            return f"{piece} {flight or 'moved'} {'on' if flight == 'landed' else 'to'} {there}."
        prey = KIND[cells[target]]
        victim = f"{'the' if prey == FIRST_LORD else 'a'} {TITLES[prey]} on {there}"
        if kind == CRAFT:
            return f"{piece} struck down {victim} with furycraft."
        return f"{piece} {flight} and took {victim}." if flight else f"{piece} took {victim}."

    def read_position(self, text: str) -> Position:
        return self.engine.position(position.read(text, self.engine.blank(), self.options))

    def write_position(self, facts: Position) -> str:
        return position.write(facts.board)
