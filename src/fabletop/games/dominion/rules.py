"""Dominion: both sides give their opening orders in secret, the orders are played out, and the battle begins.

How pieces move, capture, turn and win is in kernels.py.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from fabletop.core import Game, IllegalMove, Move, Outcome, State, Turn, counted, listed, who
from fabletop.games.dominion import kernels, notation
from fabletop.games.dominion.field import NAMES, SIDES, TITLES, Field, half_of, turned
from fabletop.games.dominion.kernels import AREA, CAPTURE, EXTRA, PLAIN
from fabletop.games.dominion.notation import read_move, spell
from fabletop.games.dominion.options import DominionOptions
from fabletop.games.dominion.refusals import refusal
from fabletop.kit.compiled import DRAWN, ONGOING, Engine, Position, compile_for
from fabletop.kit.rays import code_of, parts_of
from fabletop.kit.tuples import replaced

Plan: TypeAlias = tuple[int, ...]
"""A side's opening orders, as move codes."""

SPEND = "extra"
"""The choice that comes before a move that keeps the turn."""
UNVEILING_SECONDS = 1.3
ORDER_SECONDS = 0.9
REASONS = {
    kernels.CENTRE_HELD: "centre held",
    kernels.ARMY_BROKEN: "army broken",
    kernels.CLOSED: "most pieces",
}


class Table(NamedTuple):
    """The facts, and also a seat's sight of them, in which a plan that is still secret is None."""

    plans: tuple[Plan | None, ...] = ((), ())
    """They are put away at the battle's first move."""
    sealed: tuple[bool, ...] = (True, True)
    battle: Position | None = None


class Dominion(Game[DominionOptions, Table, Table]):
    options_type = DominionOptions
    seat_names = SIDES

    @cached_property
    def engine(self) -> Engine:
        return Engine(kernels, spell, self.options.repetitions, self.options.quiet_plies)

    def setup(self, turn: Turn) -> Table:
        return Table(sealed=(False, False))

    def acting(self, facts: Table) -> tuple[int, ...]:
        if facts.battle:
            return (int(facts.battle.board["mover"]),)
        return tuple(seat for seat, sealed in enumerate(facts.sealed) if not sealed)

    def phase(self, facts: Table) -> str | None:
        return None if facts.battle else "opening"

    def legal(self, sight: Table, seat: int) -> Sequence[Move]:
        if sight.battle:
            return self.engine.moves(sight.battle)
        return [spell(code) for code in self.orders(seat, sight.plans[seat] or ())]

    def apply(self, facts: Table, seat: int, move: Move, turn: Turn) -> Table:
        if facts.battle:
            return Table(battle=self.fight(facts.battle, seat, move, turn))
        word, _, whole = move.partition(" ")
        plan = (
            tuple(map(read_move, whole.split())) if whole else (*(facts.plans[seat] or ()), read_move(word))
        )
        turn.tell(f"{who(seat)} ordered {listed((whole or word).split())}.", to=(seat,))
        facts = facts._replace(plans=replaced(facts.plans, seat, plan))
        if len(plan) < self.options.opening_moves:
            return facts
        turn.tell(f"{who(seat)} sealed the opening orders.", reveals=True)
        facts = facts._replace(sealed=replaced(facts.sealed, seat, True))
        return self.unveil([plan or () for plan in facts.plans], turn) if all(facts.sealed) else facts

    def judge(self, facts: Table) -> Outcome | None:
        if not facts.battle or (verdict := self.engine.verdict(facts.battle)) == ONGOING:
            return None
        if verdict == DRAWN:
            return Outcome.drawn(self.players, facts.battle.halted or "equal pieces", self.scores(facts))
        reason = REASONS[int(facts.battle.board["ending"])]
        return Outcome.won([verdict], self.players, reason, self.scores(facts))

    def scores(self, facts: Table) -> Sequence[float] | None:
        return facts.battle.board["pieces"].tolist() if facts.battle else None

    # The blind opening.

    def orders(self, seat: int, plan: Plan) -> list[int]:
        """What may follow a plan: any move within the seat's own half, where it can meet no enemy."""
        position = Field(mover=seat).marched(plan).position(self.engine, self.options)
        return [code for code in self.engine.codes(position) if half_of(parts_of(code)[1]) == seat]

    def open_form(self, sight: Table, seat: int, text: str) -> Move | None:
        """`orders MOVE MOVE ...` gives the whole opening, in place of whatever was ordered before."""
        word, _, rest = text.partition(" ")
        if word.lower() != "orders":
            return None
        if sight.battle:
            raise IllegalMove("The blind opening is over: the battle is fought a move at a time.")
        plan, wanted = tuple(map(read_move, rest.replace(",", " ").split())), self.options.opening_moves
        if len(plan) != wanted:
            raise IllegalMove(f"The opening is {counted(wanted, 'move')}, not {len(plan)}.")
        for done, code in enumerate(plan):
            if code not in self.orders(seat, plan[:done]):
                why = refusal(Field(mover=seat).marched(plan[:done]), self.options, code, blind=True)
                raise IllegalMove(f"Order {done + 1}, {spell(code)}, cannot be given. {why}")
        return written(plan)

    def unveil(self, plans: Sequence[Plan], turn: Turn) -> Table:
        """Both armies carry out their orders together, a pair at a time, for all to see."""
        turn.tell("The veil was lifted.", reveals=True, show=Table(), hold=UNVEILING_SECONDS)
        for done, pair in enumerate(zip(*plans, strict=True), 1):
            orders = listed(f"{who(seat)} played {spell(code)}" for seat, code in enumerate(pair))
            moment = Table(tuple(plan[:done] for plan in plans))
            turn.tell(f"Order {done}: {orders}.", reveals=True, show=moment, hold=ORDER_SECONDS)
        turn.tell("The battle began.")
        return Table(tuple(plans), battle=self.joined(plans))

    def joined(self, plans: Sequence[Plan]) -> Position:
        """The battle's first position."""
        field = Field(extras=(self.options.extra_moves,) * self.players).marched(chain(*plans))
        return field.position(self.engine, self.options)

    def sight(self, facts: Table, seat: int | None) -> Table:
        plans = (
            plan if owner == seat or all(facts.sealed) else None for owner, plan in enumerate(facts.plans)
        )
        return Table(tuple(plans), facts.sealed, facts.battle)

    def suppose(self, sight: Table, seat: int | None, rng: Random) -> Table:
        plans, whole = list(sight.plans), self.options.opening_moves
        for owner, known in enumerate(sight.plans):
            if known is None:
                plan: Plan = ()
                for _ in range(whole if sight.sealed[owner] else rng.randrange(whole)):
                    plan += (rng.choice(self.orders(owner, plan)),)
                plans[owner] = plan
        return sight._replace(plans=tuple(plans))

    # The battle, and the endgame.

    def fight(self, before: Position, seat: int, move: Move, turn: Turn) -> Position:
        after = self.engine.play(before, self.engine.code(before, move), turn.imported)
        turn.tell(lambda: f"{who(seat)}{report(before, after)}.")
        endgame = before.board["turn"] < self.options.endgame_from == after.board["turn"]
        if endgame and self.engine.verdict(after) == ONGOING:
            turn.tell(f"The endgame began: after turn {self.options.last_turn}, the most pieces will win.")
        return after

    # Words and touches.

    def path(self, sight: Table, seat: int, move: Move) -> tuple[str, ...]:
        source, target, kind = parts_of(read_move(move))
        return (SPEND,) * (kind == EXTRA) + (NAMES[source], NAMES[target])

    def respell(self, text: str) -> Move:
        return spell(read_move(text))

    def accept(self, sight: Table, seat: int, text: object, legal: Sequence[Move]) -> Move:
        """A capture may be written with a dash."""
        try:
            return super().accept(sight, seat, text, legal)
        except IllegalMove:
            if isinstance(text, str) and not text.strip().lower().startswith("orders"):
                source, target, kind = parts_of(read_move(" ".join(text.split())))
                if kind == PLAIN and (capture := spell(code_of(source, target, CAPTURE))) in legal:
                    return capture
            raise

    def refusal(self, sight: Table, seat: int, move: Move) -> str:
        field = Field.of(sight.battle) if sight.battle else Field(mover=seat).marched(sight.plans[seat] or ())
        return refusal(field, self.options, read_move(move), blind=not sight.battle)

    def read_position(self, text: str) -> Table:
        return Table(battle=notation.read_position(text, self.options).position(self.engine, self.options))

    def write_position(self, facts: Table) -> str | None:
        return notation.write_position(Field.of(facts.battle)) if facts.battle else None

    def publish(self, sight: Table) -> object:
        plans = [None if plan is None else list(map(spell, plan)) for plan in sight.plans]
        opening = {"plans": plans, "sealed": sight.sealed}
        if not sight.battle:
            return opening
        turncoats = [NAMES[square] for square in turned(sight.battle)]
        return {
            **opening,
            **sight.battle.published(),
            "board": self.write_position(sight),
            "turned": turncoats,
        }

    def perft(self, state: State, depth: int) -> int:
        battle = state.facts.battle
        return self.engine.perft(battle, depth) if battle and state.to_act else super().perft(state, depth)

    def prepare(self, progress: Callable[[float], None]) -> None:
        self.engine.prepare(
            progress,
            lambda: compile_for(kernels.arrange, self.engine.blank(), np.empty(0, np.int8)),
            self.entry.module("strategy").prepare,
        )


def written(plan: Plan) -> Move:
    """A whole opening as one move."""
    return " ".join(("orders", *map(spell, plan)))


def report(before: Position, after: Position) -> str:
    """What a battle move did, to follow the player's name."""
    (source, target, kind), cells = parts_of(after.last), before.board["cells"]
    verb = {AREA: "climbed", -AREA: "descended"}.get(target - source, "moved")
    deeds = [f"{verb} from {NAMES[source]} to {NAMES[target]}"]
    if kind == CAPTURE:
        deeds = [f"captured the {TITLES[cells[target]]} on {NAMES[target]}"]
    deeds += [f"turned the {TITLES[cells[square]]} on {NAMES[square]}" for square in turned(after)]
    return f"'s {TITLES[cells[source]]} {listed(deeds)}{', and an extra move was spent' * (kind == EXTRA)}"
