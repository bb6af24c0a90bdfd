"""Cyvasse: both players lay a home behind the screen, the screen is lifted, and the battle begins.

The rules of a home are in home.py, and those of the battle in kernels.py.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeVar

from fabletop.core import Game, IllegalMove, Move, Outcome, State, Turn, quoted, who
from fabletop.games.cyvasse import kernels, notation, refusals
from fabletop.games.cyvasse.board import DRAGON, FORTRESS, MOUNTAIN, NAMES, SIDES, WATER
from fabletop.games.cyvasse.field import Field
from fabletop.games.cyvasse.home import (
    CELLS,
    Home,
    faults,
    name_of,
    objection,
    places,
    still_to_lay,
    title_of,
    word_for,
)
from fabletop.games.cyvasse.homes import completed
from fabletop.games.cyvasse.notation import PASS, Order
from fabletop.games.cyvasse.options import CyvasseOptions
from fabletop.kit.compiled import DRAWN, ONGOING, Engine, Position, compile_for
from fabletop.kit.tuples import replaced

T = TypeVar("T")

PIECE_BY_PIECE = "piece by piece"
"""The choice that comes before the first placement."""
KING_TAKEN = "King taken"
WHIMS = 1 << 30
LIFTING_SECONDS = 2.6


class Table(NamedTuple):
    """The facts, and also a seat's sight of them, in which the other seat's secrets are None."""

    homes: tuple[Home | None, ...] = (None, None)
    """As laid so far. They are put away when the battle begins."""
    whims: tuple[int | None, ...] = (None, None)
    """A secret number a seat. It picks the suggested homes, so that accepting one betrays nothing."""
    ready: tuple[bool, ...] = (True, True)
    battle: Position | None = None
    lifting: bool = False
    """True only of the moment that is shown as the screen rises."""


class Cyvasse(Game[CyvasseOptions, Table, Table]):
    options_type = CyvasseOptions
    seat_names = SIDES

    @cached_property
    def engine(self) -> Engine:
        return Engine(kernels, notation.spell, self.options.repetitions, self.options.quiet_plies)

    def setup(self, turn: Turn) -> Table:
        return Table((Home(), Home()), (turn.below(WHIMS), turn.below(WHIMS)), (False, False))

    def acting(self, facts: Table) -> tuple[int, ...]:
        if facts.battle:
            return (int(facts.battle.board["mover"]),)
        return tuple(seat for seat, ready in enumerate(facts.ready) if not ready)

    def phase(self, facts: Table) -> str | None:
        return None if facts.battle else "homes"

    def legal(self, sight: Table, seat: int) -> Sequence[Move]:
        if sight.battle:
            return self.engine.moves(sight.battle)
        home, sign = self.in_hand(sight, seat)
        return [f"{word_for(sign)} {name_of(cell, seat)}" for cell in places(home, sign)]

    def apply(self, facts: Table, seat: int, move: Move, turn: Turn) -> Table:
        if before := facts.battle:
            after = self.engine.play(before, self.engine.code(before, move), turn.imported)
            turn.tell(lambda: f"{who(seat)}{report(Field.of(before), move)}.")
            return Table(battle=after)
        home = self.lay(facts, seat, move, turn)
        facts = facts._replace(homes=replaced(facts.homes, seat, home))
        if still_to_lay(home, self.options):
            return facts
        turn.tell(f"{who(seat)} finished a home.")
        facts = facts._replace(ready=replaced(facts.ready, seat, True))
        return self.lift_the_screen(facts, turn) if all(facts.ready) else facts

    def judge(self, facts: Table) -> Outcome | None:
        if not facts.battle or (verdict := self.engine.verdict(facts.battle)) == ONGOING:
            return None
        if verdict == DRAWN:
            return Outcome.drawn(self.players, facts.battle.halted)
        return Outcome.won([verdict], self.players, KING_TAKEN)

    # Behind the screen.

    def in_hand(self, sight: Table, seat: int) -> tuple[Home, str]:
        """An unfinished home, and the sign of the tile or piece that it takes next."""
        home = sight.homes[seat]
        assert home is not None
        return home, still_to_lay(home, self.options)[0]

    def lay(self, facts: Table, seat: int, move: Move, turn: Turn) -> Home:
        word, _, rest = move.partition(" ")
        if word == "home":
            return Home.read(rest)
        home, sign = self.in_hand(facts, seat)
        turn.tell(f"{who(seat)} set the {title_of(sign)} on {rest}.", to=(seat,))
        return home.laid(sign, _cells(seat)[rest])

    def open_form(self, sight: Table, seat: int, text: str) -> Move | None:
        """`home TILES PIECES` lays a whole home, in place of whatever was laid before."""
        word, _, rest = text.partition(" ")
        if word.lower() != "home":
            return None
        if sight.battle:
            raise IllegalMove("The screen has been lifted, so the homes stay as they were laid.")
        try:
            home = Home.read(rest)
        except ValueError as error:
            raise IllegalMove(str(error)) from None
        for fault in faults(home, self.options, seat):
            raise IllegalMove(fault.why)
        return f"home {home}"

    def lift_the_screen(self, facts: Table, turn: Turn) -> Table:
        first = turn.below(self.players)
        field = Field.joined(facts.homes)._replace(mover=first, truce=self.options.truce)
        battle = field.position(self.engine, self.options)
        moment = Table(battle=battle, lifting=True)
        turn.tell("The screen was lifted.", reveals=True, show=moment, hold=LIFTING_SECONDS)
        turn.tell(f"The coin gave {who(first)} the first turn.")
        return Table(battle=battle)

    def sight(self, facts: Table, seat: int | None) -> Table:
        return Table(
            _only(facts.homes, seat), _only(facts.whims, seat), facts.ready, facts.battle, facts.lifting
        )

    def suppose(self, sight: Table, seat: int | None, rng: Random) -> Table:
        if sight.battle:
            return sight
        homes = tuple(
            home or (completed(Home(), self.options, rng) if ready else Home())
            for home, ready in zip(sight.homes, sight.ready, strict=True)
        )
        return Table(
            homes, tuple(rng.randrange(WHIMS) if it is None else it for it in sight.whims), sight.ready
        )

    # Words and touches.

    def path(self, sight: Table, seat: int, move: Move) -> tuple[str, ...]:
        """A piece and then a square; and then where to halt, if a horse has several ways to a fortress."""
        if not sight.battle:
            square = move.rpartition(" ")[2]
            return (PIECE_BY_PIECE, square) if sight.homes[seat] == Home() else (square,)
        order = Order.read(move)
        if order is None:
            return (PASS,)
        source, target = NAMES[order.source], NAMES[order.target]
        if order.action == kernels.STRIKE:
            ways = [it for it in self.legal(sight, seat) if it.startswith(source) and it.endswith(target)]
            if len(ways) > 1:
                return source, target, f"halt {NAMES[order.halt]}"
        return source, target

    def respell(self, text: str) -> Move:
        order = Order.read(text)
        return str(order) if order else text.lower().replace(" horse", "-horse")

    def refusal(self, sight: Table, seat: int, move: Move) -> str:
        if sight.battle:
            return refusals.refusal(Field.of(sight.battle), self.options, move, self.legal(sight, seat))
        home, sign = self.in_hand(sight, seat)
        word, _, square = move.partition(" ")
        if word != word_for(sign) or square not in NAMES:
            example = self.legal(sight, seat)[0]
            return (
                f"{quoted(move)} cannot be laid now: the {title_of(sign)} comes next, as in {example!r}. "
                "Or lay everything at once, with 'home TILES PIECES'."
            )
        cell = _cells(seat).get(square)
        why = None if cell is None else objection(home, sign, cell)
        return why or f"{square} is on the other side of the screen."

    def read_position(self, text: str) -> Table:
        return Table(battle=notation.read_position(text, self.options).position(self.engine, self.options))

    def write_position(self, facts: Table) -> str | None:
        return notation.write_position(Field.of(facts.battle)) if facts.battle else None

    def publish(self, sight: Table) -> object:
        if not sight.battle:
            return {
                "homes": [it and str(it) for it in sight.homes],
                "whims": sight.whims,
                "ready": sight.ready,
            }
        return {**sight.battle.published(), "board": self.write_position(sight), "lifting": sight.lifting}

    def perft(self, state: State, depth: int) -> int:
        battle = state.facts.battle
        return self.engine.perft(battle, depth) if battle and state.to_act else super().perft(state, depth)

    def prepare(self, progress: Callable[[float], None]) -> None:
        self.engine.prepare(
            progress,
            lambda: kernels.decoded(kernels.PASS),
            lambda: compile_for(kernels.victims, self.engine.blank(), 0, 0),
            lambda: compile_for(kernels.is_screened, self.engine.blank(), 0, 0),
            self.entry.module("strategy").prepare,
        )


def report(field: Field, move: Move) -> str:
    """What a battle move did, to follow the player's name."""
    order = Order.read(move)
    if order is None:
        return " had no move, and passed"
    piece, other = field.pieces[order.source], field.pieces.get(order.target)
    tile, square = field.tiles[order.target], NAMES[order.target]
    wet = tile == WATER and piece.kind != DRAGON and order.action != kernels.SHOT
    if other is None:
        flies = "roosted on" if tile == MOUNTAIN else "flew to"
        verb = flies if piece.kind == DRAGON else "waded into the water on" if wet else "moved to"
        return f"'s {piece.title} {verb} {square}"
    if tile == FORTRESS:
        return f"'s {piece.title} ruined the fortress on {square}, but the {other.title} survived"
    verb = "shot" if order.action == kernels.SHOT else "took"
    return f"'s {piece.title} {verb} the {other.title} {'in the water ' * wet}on {square}"


def _cells(seat: int) -> dict[str, int]:
    return {name_of(cell, seat): cell for cell in CELLS}


def _only(pair: tuple[T | None, ...], seat: int | None) -> tuple[T | None, ...]:
    return tuple(it if owner == seat else None for owner, it in enumerate(pair))
