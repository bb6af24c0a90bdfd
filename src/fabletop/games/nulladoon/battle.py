"""How units move, whom they can reach, and what a blow does."""

from functools import cache
from typing import NamedTuple

from fabletop.core import Move, Turn, counted, who
from fabletop.games.nulladoon.box import Box
from fabletop.games.nulladoon.land import (
    BESIDE,
    DISTANCE,
    GRID,
    HILL,
    MEADOW,
    NAMES,
    frozen,
    is_dry_between,
    reach,
    within,
)
from fabletop.games.nulladoon.table import Combat, Table, Unit
from fabletop.games.nulladoon.vocabulary import CHARGE, Bonus

DIE = 6


class Order(NamedTuple):
    start: int
    end: int
    target: int | None = None

    def __str__(self) -> Move:
        march = f"-{NAMES[self.end]}" if self.end != self.start else ""
        return f"{NAMES[self.start]}{march}{'' if self.target is None else f'x{NAMES[self.target]}'}"


MARCHES = [[str(Order(start, end)) for end in GRID] for start in GRID]


@cache
def order_of(move: Move) -> Order:
    """The order that well-formed notation spells: c1-c3, c1-c3xc4 or c3xc4."""
    march, _, target = move.partition("x")
    start, end = NAMES.index(march[:2]), NAMES.index(march[-2:])
    return Order(start, end, GRID.find(target))


def pace(box: Box, table: Table, unit: Unit) -> int:
    return box.kinds[unit.kind].move + table.boons[unit.seat].move


def destinations(box: Box, table: Table, unit: Unit, steps: int) -> list[int]:
    """A unit passes through friends and stops on a free square. Water and enemies bar those on foot."""
    traits, far = box.kinds[unit.kind].traits, DISTANCE[unit.square]
    flies, near = "fly" in traits, [it for it in table.units if far[it.square] <= steps]
    bars = () if flies or "slip" in traits else tuple([it.square for it in near if it.seat != unit.seat])
    reached = reach(MEADOW if flies else table.land, unit.square, steps, bars)
    taken = {it.square for it in near}
    return [square for square in reached if square not in taken]


def targets(box: Box, table: Table, unit: Unit, square: int) -> list[Unit]:
    """The enemies that a unit could attack from a square. Only those who lob can attack over water."""
    kind, far = box.kinds[unit.kind], DISTANCE[square]
    near = [it for it in table.units if far[it.square] <= kind.range and it.seat != unit.seat]
    if not near or kind.range == 1 or "lob" in kind.traits:
        return near
    land = frozen(table.land, square) if "freeze" in kind.traits else table.land
    return [it for it in near if is_dry_between(land, square, it.square)]


def orders(box: Box, table: Table, seat: int) -> list[Move]:
    """A unit that has not had an order this round moves, attacks, or moves and then attacks."""
    moves, foes = [], table.army(1 - seat)
    for unit in table.units:
        if unit.seat == seat and not unit.spent:
            marches, span = MARCHES[unit.square], box.kinds[unit.kind].range
            in_range = set[int]().union(*[within(foe.square, span) for foe in foes])
            for square in (unit.square, *destinations(box, table, unit, pace(box, table, unit))):
                if square != unit.square:
                    moves.append(marches[square])
                if square in in_range:
                    for foe in targets(box, table, unit, square):
                        moves.append(f"{marches[square]}x{NAMES[foe.square]}")
    return moves


def march(box: Box, table: Table, unit: Unit, square: int, turn: Turn) -> Table:
    """The unit comes to rest on a square, which may be the one that it stood on."""
    kind = box.kinds[unit.kind]
    if square != unit.square:
        turn.tell(lambda: f"{called(box, unit)} moved from {NAMES[unit.square]} to {NAMES[square]}.")
    land = frozen(table.land, square) if "freeze" in kind.traits else table.land
    if land != table.land:
        turn.tell(lambda: f"The water at {NAMES[square]} froze.")
    moved = Unit(unit.number, unit.seat, unit.kind, square, unit.health, spent=True)
    return table.with_unit(moved)._replace(land=land, last=(unit.square, square))


def modifiers(box: Box, table: Table, attacker: Unit, defender: Unit, moved: int) -> tuple[int, int]:
    """What each adds to its die: its own figure, one for elevation, the round's boon, and its abilities."""
    ours, theirs = box.kinds[attacker.kind], box.kinds[defender.kind]
    attack = ours.attack + (table.land[attacker.square] == HILL) + table.boons[attacker.seat].attack
    defence = theirs.defence + (table.land[defender.square] == HILL) + table.boons[defender.seat].defence
    for bonus in ours.bonuses:
        if bonus.to == "attack" and applies(bonus, box, table, attacker, defender, moved):
            attack += bonus.count
    for bonus in theirs.bonuses:
        if bonus.to == "defence" and applies(bonus, box, table, defender, attacker, 0):
            defence += bonus.count
    return attack, defence


def applies(bonus: Bonus, box: Box, table: Table, unit: Unit, foe: Unit, moved: int) -> bool:
    if bonus.against and foe.kind not in map(str.lower, bonus.against):
        return False
    match bonus.when:
        case "charging":
            return moved >= CHARGE
        case "still":
            return moved == 0
        case "supported" | "flanking":
            beside = BESIDE[(unit if bonus.when == "supported" else foe).square]
            return any(it.square in beside and it.number != unit.number for it in table.army(unit.seat))
        case "finishing":
            return foe.health < box.kinds[foe.kind].health
        case "always":
            return True


def attack(box: Box, table: Table, attacker: Unit, defender: Unit, moved: int, turn: Turn) -> Combat:
    """Each rolls a die and adds its modifier."""
    dice = turn.roll(DIE), turn.roll(DIE)
    return Combat(attacker, defender, dice, modifiers(box, table, attacker, defender, moved))


def strike(box: Box, table: Table, combat: Combat, damage: int, turn: Turn) -> Table:
    """A hit wounds, and may splash. A miss may be punished."""
    attacker, defender = combat.attacker, combat.defender
    table = table._replace(combat=combat._replace(damage=damage))
    if not damage:
        turn.tell(lambda: f"{called(box, defender)} took no harm.")
        riposte = box.kinds[defender.kind].knack("riposte")
        close = attacker.square in BESIDE[defender.square]
        return wound(box, table, attacker, riposte, turn) if riposte and close else table
    table = wound(box, table, defender, damage, turn)
    if splash := box.kinds[attacker.kind].knack("splash"):
        for bystander in table.army(defender.seat):
            if bystander.square in BESIDE[defender.square]:
                table = wound(box, table, bystander, splash, turn)
    return table


def wound(box: Box, table: Table, unit: Unit, damage: int, turn: Turn) -> Table:
    """A unit with no health left is destroyed, and the other side scores its cost."""
    if damage < unit.health:
        turn.tell(lambda: f"{called(box, unit)} took {damage} damage.")
        return table.with_unit(unit._replace(health=unit.health - damage))
    cost = box.kinds[unit.kind].cost
    turn.tell(lambda: f"{called(box, unit)} fell, and {who(1 - unit.seat)} scored {counted(cost, 'point')}.")
    left = tuple([it for it in table.units if it.number != unit.number])
    return table._replace(units=left).scoring(1 - unit.seat, cost)


class Odds(NamedTuple):
    hit: float
    kill: float
    damage: float


@cache
def odds(edge: int, health: int) -> Odds:
    """The chances of an attack whose modifier is `edge` above the defender's, and its mean damage."""
    margins = [edge + ours - theirs for ours in range(DIE) for theirs in range(DIE)]
    hits = [min(margin, health) for margin in margins if margin > 0]
    return Odds(len(hits) / len(margins), hits.count(health) / len(margins), sum(hits) / len(margins))


def called(box: Box, unit: Unit) -> str:
    return f"{who(unit.seat)}'s {box.kinds[unit.kind].name}"
