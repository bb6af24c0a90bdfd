"""Rules of thumb: what a sound player does at a glance. Every worth is in points."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random

from fabletop.core import Move
from fabletop.games.nulladoon import argument, battle, muster
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.land import DISTANCE, HILL, NAMES, SIDE, walks
from fabletop.games.nulladoon.rules import Nulladoon
from fabletop.games.nulladoon.table import Sight, Table, Unit
from fabletop.games.nulladoon.vocabulary import Boon, Bruise, Mend, Spoil, Voice
from fabletop.kit.effects import Gain

WOUNDS = 0.6
"""The share of a unit's cost that lies in its health; the rest is had only by destroying it."""
BODY = 2.0
"""What any unit is worth beyond its cost, for the blows that it will yet strike."""
STRIDE = 0.16
HILLTOP = 0.25
ARGUMENT = 1.0
HEALTH = 0.6
FIRST_BLOW = 0.7
BOONS = {"attack": 1.0, "defence": 0.6, "move": 0.4, "order": 1.4}


@lru_cache(maxsize=2048)
def treks(land: str, goal: int) -> list[int]:
    """How far a goal is from each square on foot; or as the drake flies, if no foot can reach it."""
    return [walks(land, square).get(goal, straight) for square, straight in enumerate(DISTANCE[goal])]


class Habits:
    def __init__(self, game: Nulladoon, fear: float) -> None:
        """`fear` is how much a blow that may come weighs against one that is struck now."""
        self.box, self.options, self.fear = game.box, game.options, fear

    def habit(self, sight: Sight, seat: int, moves: Sequence[Move]) -> Move:
        worths = self.worths(sight, seat, moves)
        return moves[worths.index(max(worths))]

    def worths(self, sight: Sight, seat: int, moves: Sequence[Move]) -> list[float]:
        """How good each move looks, once the armies are on the board."""
        table = sight.table
        if table.stage == "trick":
            return [self.card_worth(table, seat, move.removeprefix("play ")) for move in moves]
        if table.stage == "dispute":
            return [self.grievance(table, seat) if move == "argue" else 0 for move in moves]
        if table.stage == "claim":
            truths = argument.truths(self.box, self.options, table, seat)
            return [truths[move.removeprefix("claim ")] for move in moves]
        return self.order_worths(table, seat, moves)

    def order_worths(self, table: Table, seat: int, moves: Sequence[Move]) -> list[float]:
        """The blow that is struck, and how much better the unit stands for it."""
        units, foes = {unit.square: unit for unit in table.units}, table.army(1 - seat)
        # A side that is not ahead has to go and get its points, and more so as the rounds run out.
        hurry = 1 + 3 * (table.points[seat] <= table.points[1 - seat]) * table.round / self.options.rounds

        @cache
        def stances(start: int) -> Callable[[int], float]:
            return self.stances(table, units[start], foes, hurry)

        def worth(move: Move) -> float:
            start, end, target = battle.order_of(move)
            stance = stances(start)
            better = stance(end) - stance(start)
            if target is None:
                return better
            unit, foe = units[start].at(end), units[target]
            attack, defence = battle.modifiers(self.box, table, unit, foe, DISTANCE[start][end])
            return better + self.blow(attack - defence, foe)

        return [0 if move in ("pass", "stay") else worth(move) for move in moves]

    def stances(self, table: Table, unit: Unit, foes: list[Unit], hurry: float) -> Callable[[int], float]:
        """What each square is worth to a unit: near enough to strike, high up, and out of the worst blows."""
        kind, land = self.box.kinds[unit.kind], table.land
        span, approaches, menaces = kind.range, [], []
        for foe in foes:
            theirs, straight, on_foot = (
                self.box.kinds[foe.kind],
                DISTANCE[foe.square],
                treks(land, foe.square),
            )
            blows = [self.blow(theirs.attack - kind.defence - uphill, unit) for uphill in (0, 1)]
            approaches.append(straight if kind.traits else on_foot)
            menaces.append((straight if theirs.traits else on_foot, theirs.move + theirs.range, blows))

        @cache
        def stance(square: int) -> float:
            uphill, nearest = land[square] == HILL, min([far[square] for far in approaches])
            threats = [blows[uphill] for far, reach, blows in menaces if far[square] <= reach]
            danger = (max(threats) + sum(threats)) / 2 if threats else 0
            return HILLTOP * uphill - self.fear * danger / hurry - STRIDE * hurry * max(0, nearest - span)

        return stance

    def blow(self, edge: int, target: Unit) -> float:
        kind, odds = self.box.kinds[target.kind], battle.odds(edge, target.health)
        return (kind.cost + BODY) * (WOUNDS * odds.damage / kind.health + (1 - WOUNDS) * odds.kill)

    def value(self, unit: Unit) -> float:
        """What is lost if it falls."""
        kind = self.box.kinds[unit.kind]
        return (kind.cost + BODY) * (1 - WOUNDS + WOUNDS * unit.health / kind.health)

    def card_worth(self, table: Table, seat: int, card: str) -> float:
        """Take a trick that is worth having, and leave a bad card to the other side."""
        order, cards = self.box.order, self.box.cards
        if table.trick:
            led = table.trick[0][1]
            spoils, chance = self.box.spoils(led, card), float(order.beats(card, led))
        else:
            rivals = [it for it in cards if order.suit[it] == order.suit[card]]
            spoils = (self.box.suit_of(card).boon, *cards[card].taken)
            chance = 0.75 ** sum(order.beats(it, card) for it in rivals)
        apart = min(DISTANCE[a.square][b.square] for a in table.army(0) for b in table.army(1))
        heat = 1.0 if apart <= 4 else 0.2
        ours, theirs = (
            FIRST_BLOW * heat + sum(self.spoil_worth(table, taker, it, heat) for it in spoils)
            for taker in (seat, 1 - seat)
        )
        return chance * ours - (1 - chance) * theirs

    def spoil_worth(self, table: Table, taker: int, spoil: Spoil, heat: float) -> float:
        seat, sign = (taker, 1) if spoil.whom == "you" else (1 - taker, -1)
        match spoil:
            case Boon():
                return sign * spoil.count * BOONS[spoil.to] * heat
            case Mend():
                lost = max(self.box.kinds[it.kind].health - it.health for it in table.army(seat))
                return sign * HEALTH * min(spoil.count, lost)
            case Bruise():
                return -sign * HEALTH * spoil.count
            case Voice():
                return sign * ARGUMENT * spoil.count
        return sign * spoil.count * (1 if isinstance(spoil, Gain) else -1)

    def verdicts(self, table: Table, seat: int) -> list[list[int]]:
        """1, 0 or −1 as each of our claims would win, tie or lose against each of theirs."""
        ours, theirs = (argument.strength(self.box, self.options, table, it) for it in (seat, 1 - seat))
        return [[max(-1, min(1, ours(a, b) - theirs(b, a))) for b in CLAIMS] for a in CLAIMS]

    def grievance(self, table: Table, seat: int) -> float:
        """What an argument stands to win, less the worth of keeping it."""
        defender, sway = table.fight.defender, self.options.sway
        ours, theirs = (
            max(argument.truths(self.box, self.options, table, it).values()) for it in (seat, 1 - seat)
        )
        chance = max(0.05, min(0.9, 0.4 + 0.2 * (ours - theirs)))
        deadly = defender.seat == seat or defender.health <= sway
        stake = self.value(defender) if deadly else HEALTH * sway
        return (
            chance * stake
            + argument.PRIZE * (2 * chance - 0.8)
            - ARGUMENT * min(1.5, 3 / table.arguments[seat])
        )

    def preparation(self, table: Table, seat: int, move: Move, rng: Random) -> float:
        """Hills near home, water in the middle; an army that spends its budget and suits the enemy's."""
        if table.stage == "stake":
            return rng.random() - (move == f"stake {muster.NO_NULLA}")
        word, (rank, file) = move[4:-3], divmod(NAMES.index(move[-2:]), SIDE)
        forward, central = SIDE - 1 - rank if seat else rank, -abs(file - (SIDE - 1) / 2) / SIDE
        if table.stage == "lay":
            hill = word == "elevation"
            return rng.random() + hill + central - abs(forward - (2.5 if hill else 4)) / 2
        kind, foes = self.box.kinds[word], {it.kind for it in table.army(1 - seat)}
        slots = self.options.army - len(table.army(seat))
        spare = muster.purse(self.box, self.options, table, seat) / slots - kind.cost
        suited = any(foes.intersection(map(str.lower, bonus.against)) for bonus in kind.bonuses)
        return 3 * rng.random() + central + 0.3 * suited - max(0, spare) / slots**3 * 4

    def lead(self, table: Table, seat: int) -> float:
        """How far a side is ahead, counting wounds and arguments as well as points."""

        def standing(side: int) -> float:
            army = sum(self.value(it) - self.box.kinds[it.kind].cost for it in table.army(side))
            return table.points[side] + army + ARGUMENT * table.arguments[side]

        return standing(seat) - standing(1 - seat)
