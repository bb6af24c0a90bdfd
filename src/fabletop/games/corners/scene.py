"""The card table: four hands, the trick, and the trump and the score always in sight."""

from fabletop.core import View, who
from fabletop.games.corners import words
from fabletop.games.corners.deck import SUITS, spoken
from fabletop.games.corners.faces import BACK, face, ink, seal
from fabletop.games.corners.panels import badges, banner, score_panel, sheets, trump_ladder, trump_panel
from fabletop.games.corners.rules import is_stuck, next_seat
from fabletop.games.corners.table import SEATS, Sight
from fabletop.kit.card_table import DEALING_PACE, GOLD, CardTable, back, card, fan, halo, pile, shade, slip
from fabletop.kit.tricks import Card
from fabletop.scene import Button, Desk, Drawn, Element, Point, Pose, Scene, Sprite, Zone, plate

CLOTH = "#1d5a44"
TOWARDS = {"bottom": (0, 1), "left": (-1, 0), "top": (0, -1), "right": (1, 0)}


def draw(view: View[Sight], desk: Desk) -> Scene:
    return Baize(view, desk).scene()


class Baize(CardTable):
    def __init__(self, view: View[Sight], desk: Desk) -> None:
        super().__init__(view, desk)
        self.view, self.table, self.going_alone = view, view.sight.table, desk.chosen == ("alone",)
        self.middle = self.x, self.size(251, 327)
        trick, contract = self.table.trick, self.table.contract
        self.full = bool(trick) and next_seat(contract, trick[-1][0]) == trick[0][0]
        self.absent = contract.absent if contract else None
        self.hand_number = len(self.table.results) - (self.table.stage == "scored")

    def scene(self) -> Scene:
        table, rose = self.table, self.size(210, 340)
        elements: list[Element] = [
            *self.furniture(CLOTH),
            Sprite("compass", *self.middle, rose, rose),
        ]
        elements += [trump_panel(self, table), score_panel(self, self.view), *self.kitty()]
        elements += trump_ladder(self, table)
        for seat in SEATS:
            own = seat == self.view.seat
            elements += [Zone("Your hand", self.hand())] if own else self.backs(seat)
        elements += [Zone("The trick", self.trick()), *(thing for seat in SEATS for thing in self.seat(seat))]
        if table.stage == "scored":
            elements.append(banner(self, self.view, self.middle))
        scene = Scene(self.width, self.height, elements, self.prompt(), self.buttons())
        scene.sheets, scene.badges = sheets(table), badges(table)
        scene.previews, scene.private = table.stage == "call", bool(self.view.sight.hand)
        return scene

    def prompt(self) -> str:
        table = self.table
        if self.full:
            winner, best = table.order.winning(table.trick)
            return f"{who(winner)} took the trick with the {spoken(best)}."
        if table.stage == "scored" and not self.view.outcome:
            return words.explained(table.results[-1])
        return f"Your turn: {self.task()}." if self.view.moves else ""

    def task(self) -> str:
        table, hand = self.table, self.view.sight.hand
        if table.stage == "order":
            verb = "pick up" if table.seat == table.dealer else "order the dealer to take"
            return f"{verb} the {spoken(table.turned)}, making {SUITS[table.turned[1]]} trumps, or pass"
        if table.stage == "call":
            if self.going_alone:
                return "call the suit in which you will go alone"
            return (
                "as dealer you must call trumps"
                if is_stuck(table)
                else "call another suit as trumps, or pass"
            )
        if table.stage == "discard":
            return f"discard a card in exchange for the {spoken(table.turned)}"
        if not table.trick:
            return "lead any card"
        led = SUITS[table.order.led(table.trick)]
        can_follow = table.order.can_follow(hand, table.trick)
        return f"follow {led}" if can_follow else f"you have no {led}, so play any card"

    def buttons(self) -> list[Button]:
        table, turned = self.table, self.table.turned[1]
        order = "Pick it up" if table.seat == table.dealer else "Order it up"
        calls = [
            Button(name.title(), f"call {name}", art=f"token-{name}", tone=ink(suit))
            for suit, name in SUITS.items()
        ]
        return [
            Button(order, "order", art=f"token-{SUITS[turned]}", tone=ink(turned)),
            *calls,
            Button("Go alone", "order alone"),
            Button("Go alone…", "alone"),
            Button("Pass", "pass"),
        ]

    def at(self, seat: int, across: float, down: float) -> Point:
        """A point on the way from the middle to a seat."""
        x, y = TOWARDS[self.places[seat].side]
        return self.middle[0] + x * across, self.middle[1] + y * down

    def plate_at(self, seat: int) -> Point:
        if self.places[seat].side in ("left", "right"):
            return self.at(seat, self.size(139, 400), 0)[0], self.middle[1] + self.size(22, 44)
        return self.x, self.size(103, 134) if self.places[seat].side == "top" else self.size(398, 518)

    def hand_at(self, seat: int) -> Point:
        x, y = self.plate_at(seat)
        return x, y + (self.size(83, 120) if self.places[seat].side == "bottom" else -self.size(40, 60))

    def seat(self, seat: int) -> list[Drawn]:
        """The name plate, the tricks that the seat has taken, and what it said in the bidding."""
        table, contract, (x, y) = self.table, self.table.contract, self.plate_at(seat)
        w, h, width = self.size(84, 170), self.size(36, 52), self.size(17, 30)
        maker = contract is not None and seat == contract.maker
        roles = ["dealer"] * (seat == table.dealer) + ["maker"] * maker
        things: list[Drawn] = [
            plate(self.view, seat, x, y, w, h, "sits out" if seat == self.absent else ", ".join(roles))
        ]
        beside = self.places[seat].side in ("top", "bottom")
        start = (x + w / 2 + width, y) if beside else (x - w / 2 + width * 0.7, y + h / 2 + width)
        won = [number for number, winner in enumerate(table.winners()) if winner == seat]
        for index, number in enumerate(won):
            pose = Pose(start[0] + index * width * 0.9, start[1], 6)
            things.append(card(back(BACK), pose, width, key=f"trick {number}", origin=self.middle))
        turns_ago = (table.seat - seat - 1) % len(SEATS)
        if not contract and seat != table.seat and turns_ago < table.passes:
            where = self.at(seat, 0, self.size(108, 136)) if beside else (x, y + h)
            things.append(slip("Pass", *where, self.size(13, 22), "#f3e7cf", key=f"said {seat}"))
        return things

    def kitty(self) -> list[Drawn]:
        """In the middle while the bidding lasts, with its top card turned up in the first round."""
        table, width = self.table, self.size(80, 128)
        if table.stage not in ("order", "call", "discard"):
            return []
        look = {
            "key": "kitty",
            "name": "The kitty",
            "about": "The cards that were not dealt. Nobody sees them.",
        }
        things: list[Drawn] = [pile(3, BACK, self.middle, width, tidy=False, **look)]
        if table.stage == "order":
            turned = card(face(table.turned), Pose(*self.middle), width, key=self.key(table.turned))
            turned.name, turned.about = (
                f"Turned up: {spoken(table.turned)}",
                "If it is ordered up, its suit is trumps and the dealer takes it.",
            )
            turned.effect, turned.delay = "flip", 12 * DEALING_PACE
            things.append(turned)
        return things

    def hand(self) -> list[Drawn]:
        """Trumps on the left, and each suit from high to low."""
        view, order, width = self.view, self.table.order, self.size(84, 124)
        cards = sorted(
            view.sight.hand,
            key=lambda it: (
                order.suit[it] != order.trump,
                list(SUITS).index(order.suit[it]),
                -order.rank[it],
            ),
        )
        choosing = bool(view.moves) and self.table.stage in ("discard", "play")
        poses = fan(len(cards), *self.hand_at(self.viewer), self.size(262, 600), width * 0.86, 2.5)
        things: list[Drawn] = []
        for index, (held, pose) in enumerate(zip(cards, poses, strict=True)):
            move = f"discard {held}" if self.table.stage == "discard" else held
            barred = choosing and move not in view.moves
            thing = self.card(held, pose, width, [shade()] if barred or view.seat == self.absent else [])
            thing.choice, thing.mark, thing.origin, thing.exit = held, "lift", self.middle, self.middle
            thing.delay = self.dealt_after(self.viewer, index)
            things.append(thing)
        return things

    def backs(self, seat: int) -> list[Drawn]:
        width, opacity = self.size(36, 62), 0.35 if seat == self.absent else 1
        poses = fan(self.table.held(seat), *self.hand_at(seat), width * 1.6, width * 0.29, 7)
        things: list[Drawn] = []
        for index, pose in enumerate(poses):
            thing = card(back(BACK), pose, width, key=f"{self.hand_number} {seat} {index}", opacity=opacity)
            thing.origin, thing.delay = self.middle, self.dealt_after(seat, index)
            things.append(thing)
        if self.table.stage == "discard" and seat == self.table.dealer:
            # Everyone saw the card that was picked up, so it stays face up until the discard.
            things[-1] = self.card(self.table.turned, poses[-1], width, [])
        return things

    def dealt_after(self, seat: int, index: int) -> float:
        fresh = self.table.stage == "order" and not self.table.passes
        return DEALING_PACE * (2 * index + (seat - self.table.seat) % len(SEATS) / 2) if fresh else 0

    def trick(self) -> list[Drawn]:
        """Each card lies before its player, and the one that is winning is ringed. It is gathered to them."""
        if not self.table.trick:
            return []
        winner, best = self.table.order.winning(self.table.trick)
        things: list[Drawn] = []
        # From the top left, so that no card covers another's index.
        for seat, played in sorted(self.table.trick, key=lambda play: self.at(play[0], 1, 2)[::-1]):
            pose = Pose(*self.at(seat, self.size(58, 124), self.size(66, 80)), (seat * 5 + 2) % 7 - 3)
            thing = self.card(played, pose, self.size(70, 108), [halo(GOLD)] if played == best else [])
            thing.name = f"{spoken(played)} from {who(seat)}"
            thing.origin, thing.exit = self.hand_at(seat), self.plate_at(winner)
            things.append(thing)
        return things

    def card(self, shown: Card, pose: Pose, width: float, marks: list[Drawn]) -> Drawn:
        order = self.table.order
        trump = order.trump if order.suit[shown] == order.trump else None
        parts = [*face(shown), *(seal(trump) if trump else ()), *marks]
        about = words.standing(shown, order.trump)
        return card(parts, pose, width, key=self.key(shown), name=spoken(shown), about=about)

    def key(self, shown: Card) -> str:
        return f"{self.hand_number} {shown}"
