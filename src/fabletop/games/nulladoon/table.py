"""What there is to know in a game of Nulladoon, and who knows it."""

from typing import Literal, NamedTuple

from fabletop.kit.tricks import Hand, Trick
from fabletop.kit.tuples import replaced

SEATS = (0, 1)
Stage = Literal["stake", "lay", "muster", "trick", "order", "dispute", "claim", "withdraw", "over"]


class Unit(NamedTuple):
    number: int
    seat: int
    kind: str
    square: int
    health: int
    spent: bool = False
    """It has had its order this round."""

    def at(self, square: int) -> "Unit":
        return Unit(self.number, self.seat, self.kind, square, self.health, self.spent)


class Boons(NamedTuple):
    """What a side's units have from this round's trick."""

    attack: int = 0
    defence: int = 0
    move: int = 0
    order: int = 0


class Combat(NamedTuple):
    """The pairs are the attacker's and then the defender's. The units are as they were before the blow."""

    attacker: Unit
    defender: Unit
    dice: tuple[int, int]
    modifiers: tuple[int, int]
    claims: tuple[str, ...] = ()
    strengths: tuple[int, ...] = ()
    damage: int | None = None
    """None until it is settled."""

    @property
    def margin(self) -> int:
        return self.dice[0] + self.modifiers[0] - self.dice[1] - self.modifiers[1]


class Table(NamedTuple):
    """What everyone knows. The pairs are one a seat."""

    stage: Stage
    seat: int
    land: str
    arguments: tuple[int, ...]
    units: tuple[Unit, ...] = ()
    nulla: tuple[str, ...] = ("", "")
    points: tuple[int, ...] = (0, 0)
    round: int = 0
    held: int = 0
    """The cards in each hand before this round's trick, or after it once it is taken."""
    tricks: tuple[Trick, ...] = ()
    """Taken since the last deal."""
    trick: Trick = ()
    taker: int = 0
    boons: tuple[Boons, ...] = (Boons(), Boons())
    orders: tuple[int, ...] = (0, 0)
    last: tuple[int, ...] = ()
    """The squares that the last move left and reached."""
    combat: Combat | None = None
    undecided: tuple[int, ...] = ()
    """The seats that have yet to pick a claim."""

    def army(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units if unit.seat == seat]

    def unit_on(self, square: int) -> Unit | None:
        return next((unit for unit in self.units if unit.square == square), None)

    def occupant(self, square: int) -> Unit:
        """The unit on a square that is known to have one."""
        return next(unit for unit in self.units if unit.square == square)

    @property
    def fight(self) -> Combat:
        """The combat, at a stage that has one."""
        assert self.combat is not None
        return self.combat

    def with_unit(self, changed: Unit) -> "Table":
        return self._replace(
            units=tuple([changed if it.number == changed.number else it for it in self.units])
        )

    def scoring(self, seat: int, points: int) -> "Table":
        return self._replace(points=added(self.points, seat, points))


class Facts(NamedTuple):
    """The whole truth. The cards that are nowhere else were not dealt."""

    table: Table
    hands: tuple[Hand, ...] = ((), ())
    claims: tuple[str, ...] = ("", "")


class Sight(NamedTuple):
    """What one seat knows."""

    table: Table
    hand: Hand = ()
    claim: str = ""


def added(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return replaced(counts, seat, counts[seat] + more)
