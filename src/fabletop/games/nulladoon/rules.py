"""Nulladoon: stake, lay the land, muster; then rounds of a trick and a battle, with time out to argue."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from fabletop.core import Game, Move, Outcome, Turn, counted, who
from fabletop.games.nulladoon import argument, battle, muster, position, refusals, words
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.battle import called, order_of
from fabletop.games.nulladoon.box import Box, opened
from fabletop.games.nulladoon.land import DISTANCE, MEADOW, MIDLAND, NAMES, from_rows, laid
from fabletop.games.nulladoon.options import NulladoonOptions
from fabletop.games.nulladoon.spoils import granted
from fabletop.games.nulladoon.table import SEATS, Boons, Facts, Sight, Table, Unit, added
from fabletop.kit.tricks import Gap, deal_unseen
from fabletop.kit.tuples import replaced, without


class Nulladoon(Game[NulladoonOptions, Facts, Sight]):
    options_type = NulladoonOptions
    seat_names = ("Red", "Blue")

    @cached_property
    def box(self) -> Box:
        return opened(self.options.box)

    def setup(self, turn: Turn) -> Facts:
        land, name = MEADOW, self.options.map
        if name != "laid":
            classical = turn.pick(self.box.maps) if name == "any" else self.box.named_maps[name]
            turn.tell(f"The tiles were set out as the {classical.name}. {classical.quip}".strip())
            land = from_rows(classical.rows)
        table = Table("stake", 0, land, (self.options.arguments,) * 2)
        return Facts(table) if self.options.nulla else self.prepare_for(0, table, turn)

    def acting(self, facts: Facts) -> tuple[int, ...]:
        return facts.table.undecided or (facts.table.seat,)

    def sight(self, facts: Facts, seat: int | None) -> Sight:
        return (
            Sight(facts.table) if seat is None else Sight(facts.table, facts.hands[seat], facts.claims[seat])
        )

    def legal(self, sight: Sight, seat: int) -> Sequence[Move]:
        table, box, options = sight.table, self.box, self.options
        match table.stage:
            case "stake":
                return [f"stake {nulla}" for nulla in muster.USUAL_NULLA]
            case "lay":
                tiles = [name for name, left in muster.tiles_left(options, table.land).items() if left]
                places = [(name, square) for name in tiles for square in MIDLAND]
                return [
                    f"lay {it} {NAMES[at]}"
                    for it, at in places
                    if not muster.bad_tile(table.land, muster.LAID[it], at)
                ]
            case "muster":
                kinds = [word for word in box.kinds if not muster.bad_buy(box, options, table, seat, word)]
                home = muster.free_home(table, seat)
                return [f"buy {word} {NAMES[square]}" for word in kinds for square in home]
            case "trick":
                return [f"play {card}" for card in box.order.playable(sight.hand, table.trick)]
            case "dispute":
                return "accept", "argue"
            case "claim":
                return [f"claim {claim}" for claim in CLAIMS]
            case "withdraw":
                return [*self.withdrawals(table), "stay"]
        return [*battle.orders(box, table, seat), "pass"]

    def apply(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        said = move.partition(" ")[2]
        match facts.table.stage:
            case "stake":
                return self.stake(facts.table, seat, said, turn)
            case "lay":
                return self.lay(facts.table, seat, said[:-3], NAMES.index(said[-2:]), turn)
            case "muster":
                return self.buy(facts.table, seat, said[:-3], NAMES.index(said[-2:]), turn)
            case "trick":
                return self.play(facts, seat, said, turn)
            case "dispute":
                return self.argue(facts, seat, turn) if move == "argue" else self.settle(facts, turn)
            case "claim":
                return self.claim(facts, seat, said, turn)
            case "withdraw":
                return self.withdraw(facts, seat, move, turn)
        return self.order(facts, seat, move, turn)

    # Before the battle.

    def stake(self, table: Table, seat: int, nulla: str, turn: Turn) -> Facts:
        turn.tell(f"{who(seat)} staked {nulla}.")
        table = table._replace(nulla=replaced(table.nulla, seat, "" if nulla == muster.NO_NULLA else nulla))
        return Facts(table._replace(seat=1)) if seat == 0 else self.prepare_for(0, table, turn)

    def lay(self, table: Table, seat: int, tile: str, square: int, turn: Turn) -> Facts:
        turn.tell(f"{who(seat)} laid {tile} on {NAMES[square]}.")
        table = table._replace(land=laid(table.land, square, muster.LAID[tile]), last=(square, square))
        return self.prepare_for(1 - seat, table, turn)

    def buy(self, table: Table, seat: int, word: str, square: int, turn: Turn) -> Facts:
        kind = self.box.kinds[word]
        turn.tell(f"{who(seat)} bought {kind.name} for {kind.cost}, on {NAMES[square]}.")
        units = (*table.units, Unit(len(table.units), seat, word, square, kind.health))
        return self.prepare_for(1 - seat, table._replace(units=units, last=(square, square)), turn)

    def prepare_for(self, seat: int, table: Table, turn: Turn) -> Facts:
        """The players take turns to lay the tiles, and then to buy units. The first to buy leads first."""
        if any(muster.tiles_left(self.options, table.land).values()):
            return Facts(table._replace(stage="lay", seat=seat))
        if len(table.units) < 2 * self.options.army:
            return Facts(table._replace(stage="muster", seat=seat))
        return self.open_round(Facts(table), seat, turn)

    # The trick.

    def open_round(self, facts: Facts, leader: int, turn: Turn) -> Facts:
        """Boons lapse and every unit is fresh. Empty hands are filled from the whole deck."""
        table, hands, size = facts.table, facts.hands, self.options.hand
        if not table.held:
            cards = turn.shuffle(list(self.box.cards))
            hands = tuple(sorted(cards[:size])), tuple(sorted(cards[size : 2 * size]))
            table = table._replace(held=size, tricks=())
            turn.tell(lambda: f"Each was dealt {counted(size, 'card')}.")
        units = tuple([it._replace(spent=False) if it.spent else it for it in table.units])
        table = table._replace(stage="trick", seat=leader, round=table.round + 1, units=units, trick=())
        return Facts(table._replace(boons=(Boons(), Boons())), hands)

    def play(self, facts: Facts, seat: int, card: str, turn: Turn) -> Facts:
        """The higher card of the suit that was led takes the trick, with its spoils and the first order."""
        table, box = facts.table, self.box
        hands = replaced(facts.hands, seat, without(facts.hands[seat], card))
        trick = (*table.trick, (seat, card))
        verb = "played" if table.trick else "led"
        turn.tell(lambda: f"{who(seat)} {verb} {words.spoken(box, card)}.", reveals=True)
        table = table._replace(trick=trick, seat=1 - seat)
        if len(trick) == 1:
            return Facts(table, hands)
        taker = box.order.winning(trick)[0]
        table = table._replace(taker=taker, held=table.held - 1, tricks=(*table.tricks, trick), combat=None)
        turn.tell(lambda: words.taken(box, trick, taker), show=Facts(table, hands), hold=2.2)
        for spoil in box.spoils(trick[0][1], card):
            table = granted(box, table, taker, spoil)
        orders = tuple(self.options.orders + boons.order for boons in table.boons)
        return Facts(table._replace(stage="order", seat=taker, orders=orders), hands)

    # The battle.

    def order(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        """A unit moves, then attacks. A side that the dice go against may stop the blow to dispute it."""
        table, box = facts.table._replace(orders=added(facts.table.orders, seat, -1), combat=None), self.box
        if move == "pass":
            turn.tell(lambda: f"{who(seat)} passed.")
            return self.next_order(Facts(table, facts.hands), seat, turn)
        start, end, target = order_of(move)
        table = battle.march(box, table, table.occupant(start), end, turn)
        if target is None:
            return self.next_order(Facts(table, facts.hands), seat, turn)
        combat = battle.attack(
            box, table, table.occupant(end), table.occupant(target), DISTANCE[start][end], turn
        )
        rolled = Facts(table._replace(combat=combat), facts.hands)
        turn.tell(lambda: words.rolled(box, combat), show=rolled, hold=1.4)
        loser = argument.aggrieved(combat)
        if loser is not None and table.arguments[loser]:
            return rolled._replace(table=rolled.table._replace(stage="dispute", seat=loser))
        return self.settle(rolled, turn)

    def settle(self, facts: Facts, turn: Turn) -> Facts:
        """The blow lands or not. Then a unit that hits and runs may run."""
        combat = facts.table.fight
        table = battle.strike(self.box, facts.table, combat, argument.damage(combat, self.options.sway), turn)
        if table.army(combat.defender.seat) and self.withdrawals(table):
            return Facts(table._replace(stage="withdraw", seat=combat.attacker.seat), facts.hands)
        return self.next_order(Facts(table, facts.hands), combat.attacker.seat, turn)

    def withdrawals(self, table: Table) -> list[Move]:
        unit = table.unit_on(table.fight.attacker.square)
        if unit is None or not (steps := self.box.kinds[unit.kind].knack("withdraw")):
            return []
        return [
            f"{NAMES[unit.square]}-{NAMES[it]}" for it in battle.destinations(self.box, table, unit, steps)
        ]

    def withdraw(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        table = facts.table
        unit = table.occupant(table.fight.attacker.square)
        if move == "stay":
            turn.tell(lambda: f"{called(self.box, unit)} stayed.")
        else:
            table = battle.march(self.box, table, unit, order_of(move).end, turn)
        return self.next_order(Facts(table, facts.hands), seat, turn)

    def next_order(self, facts: Facts, last: int, turn: Turn) -> Facts:
        """The sides alternate while they have orders and fresh units. Then the trick's loser leads."""
        table = facts.table
        if table.army(0) and table.army(1):
            for seat in (1 - last, last):
                if table.orders[seat] and any(not it.spent for it in table.army(seat)):
                    return Facts(table._replace(stage="order", seat=seat), facts.hands)
            if (
                table.round < self.options.rounds
                and abs(table.points[0] - table.points[1]) < self.options.rout
            ):
                return self.open_round(facts, 1 - table.taker, turn)
        table = table._replace(stage="over")
        if debt := words.debt(table, winner(table)):
            turn.tell(debt)
        return Facts(table, facts.hands)

    # The argument.

    def argue(self, facts: Facts, seat: int, turn: Turn) -> Facts:
        turn.tell(lambda: f"{who(seat)} disputed the dice.")
        arguments = added(facts.table.arguments, seat, -1)
        return facts._replace(table=facts.table._replace(stage="claim", arguments=arguments, undecided=SEATS))

    def claim(self, facts: Facts, seat: int, claim: str, turn: Turn) -> Facts:
        """Both pick in secret. The stronger claim wins a point, and changes the combat."""
        claims = replaced(facts.claims, seat, claim)
        table = facts.table._replace(undecided=without(facts.table.undecided, seat))
        if table.undecided:
            own, others = f"{who(seat)} chose to claim {CLAIMS[claim].title}.", f"{who(seat)} chose a claim."
            turn.tell(own, to=(seat,), others=others)
            return Facts(table, facts.hands, claims)
        combat = table.fight
        sides = combat.attacker.seat, combat.defender.seat
        strengths = [
            argument.strength(self.box, self.options, table, it)(claims[it], claims[1 - it]) for it in sides
        ]
        combat = combat._replace(claims=tuple(claims[it] for it in sides), strengths=tuple(strengths))
        table = table._replace(combat=combat)
        turn.tell(lambda: words.argued(combat), reveals=True, show=Facts(table, facts.hands), hold=4)
        if (victor := argument.victor(combat)) is not None:
            table = table.scoring(victor, argument.PRIZE)
        return self.settle(Facts(table, facts.hands), turn)

    # The end.

    def scores(self, facts: Facts) -> tuple[int, ...]:
        return facts.table.points

    def judge(self, facts: Facts) -> Outcome | None:
        table = facts.table
        if table.stage != "over":
            return None
        seat, lead = winner(table), abs(table.points[0] - table.points[1])
        if seat is None:
            return Outcome.drawn(2, f"level after {counted(table.round, 'round')}", table.points)
        if not table.army(1 - seat):
            reason = "the enemy is destroyed"
        elif lead >= self.options.rout:
            reason = f"ahead by {self.options.rout} or more"
        else:
            reason = f"ahead after {counted(table.round, 'round')}"
        return Outcome.won([seat], 2, reason, table.points)

    def suppose(self, sight: Sight, seat: int | None, rng: Random) -> Facts:
        """The other hand is any unseen cards, of no suit that it has failed to follow since the deal."""
        table = sight.table
        seen = {*sight.hand, *(card for trick in (*table.tricks, table.trick) for _, card in trick)}
        unseen, voids = [it for it in self.box.cards if it not in seen], self.box.order.voids(table.tricks, 2)
        led = {by for by, _ in table.trick} if len(table.trick) == 1 else set()
        gaps = [Gap(0 if it == seat else table.held - (it in led), voids[it]) for it in SEATS]
        dealt = deal_unseen(unseen, gaps, self.box.order.suit, rng)
        hands = tuple(sight.hand if it == seat else tuple(sorted(dealt[it])) for it in SEATS)
        chosen = [it for it in SEATS if table.undecided and it not in table.undecided]
        claims = tuple(
            sight.claim if it == seat else rng.choice(list(CLAIMS)) * (it in chosen) for it in SEATS
        )
        return Facts(table, hands, claims)

    # Notation.

    def path(self, sight: Sight, seat: int, move: Move) -> tuple[str, ...]:
        """A march that could end in an attack waits for its target, or for "hold"."""
        table = sight.table
        if table.stage in ("lay", "muster"):
            return move[:-3], move[-2:]
        if table.stage not in ("order", "withdraw") or move in ("pass", "stay"):
            return (move,)
        start, end, target = order_of(move)
        if table.stage == "withdraw":
            return (NAMES[end],)
        squares = tuple(NAMES[it] for it in dict.fromkeys((start, end, target)) if it is not None)
        could_attack = target is None and battle.targets(self.box, table, table.occupant(start), end)
        return (*squares, "hold") if could_attack else squares

    def respell(self, text: str) -> Move:
        return text.lower()

    def open_form(self, sight: Sight, seat: int, text: str) -> Move | None:
        verb, _, nulla = text.partition(" ")
        if sight.table.stage == "stake" and verb.lower() == "stake" and nulla:
            return f"stake {muster.named_nulla(nulla)}"
        return None

    def refusal(self, sight: Sight, seat: int, move: Move) -> str:
        why = refusals.refusal(self.box, self.options, sight, seat, move)
        return why or super().refusal(sight, seat, move)

    def read_position(self, text: str) -> Facts:
        return position.read(self.box, self.options, text)

    def write_position(self, facts: Facts) -> str | None:
        return position.write(facts)


def winner(table: Table) -> int | None:
    """The side with units left, or else with more points."""
    standing = [(bool(table.army(seat)), table.points[seat]) for seat in SEATS]
    return None if standing[0] == standing[1] else standing.index(max(standing))
