"""The table: up to six seats round a circle of runes, each with its bid set out as stones to be won."""

from abc import ABC, abstractmethod
from math import ceil, cos, isqrt, radians, sin
from typing import Any

from fabletop.core import View, counted, listed, who
from fabletop.kit.card_table import DEALING_PACE, GOLD, CardTable, back, card, fan, halo, shade
from fabletop.kit.layout import in_rows
from fabletop.kit.tricks import Card
from fabletop.kit.universal import panels
from fabletop.kit.universal.deck import SUITS, spoken
from fabletop.kit.universal.faces import BACK, TONES, face, standing
from fabletop.kit.universal.rules import TRUMP_CALLS, BiddingGame
from fabletop.kit.universal.table import Sight
from fabletop.scene import (
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Point,
    Pose,
    Scene,
    Sprite,
    Tone,
    Zone,
    around,
    plate,
)

ONE_ROW = 8
"""The most cards that a thumb can tell apart across a phone."""
OWED, TAKEN = Tone("#141726", "#c9c2ae", "#000000"), Tone("#f3c653", "#fff0bd", "#000000")
SPOILED, SPARE = Tone("#e2402c", "#ffc2b3", "#000000"), Tone("#8fc7e8", "#e3f4ff", "#000000")


class RuneTable(CardTable, ABC):
    cloth: str

    def __init__(self, view: View[Sight], desk: Desk) -> None:
        super().__init__(view, desk)
        assert isinstance(view.game, BiddingGame)
        self.game: BiddingGame[Any] = view.game
        self.view, self.table = view, view.sight.table
        self.middle = self.x, self.size(244, 330)

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Which hand this is, and a note on how it stands."""

    @abstractmethod
    def bidding_task(self) -> str:
        """What the viewer is asked to bid."""

    @abstractmethod
    def aim(self) -> str:
        """What the viewer still wants from the hand."""

    @abstractmethod
    def spoiled(self, seat: int) -> bool:
        """Whether tricks beyond its bid hurt that seat."""

    def scene(self) -> Scene:
        table, circle, seats = self.table, self.size(236, 380), range(self.game.players)
        elements: list[Element] = [
            *self.furniture(self.cloth),
            Sprite("rune-circle", *self.middle, circle, circle),
            *self.lit_rune(circle),
        ]
        elements += [panels.trump_panel(self, table), panels.hand_panel(self, table, *self.heading())]
        for seat in seats:
            elements += (
                [Zone("Your hand", self.hand())]
                if seat == self.view.seat and self.view.sight.hand
                else self.backs(seat)
            )
        elements.append(Zone("The trick", self.trick()))
        # Only a wide table has room for the seats round a hand's result, and then only a short one.
        if table.stage != "scored" or (not self.tall and len(table.points) == 2):
            elements += [thing for seat in seats for thing in self.seat(seat)]
        if table.stage == "bid" and self.view.moves:
            elements.append(Zone("Bids", self.bid_stones()))
        if table.stage == "scored":
            elements.append(
                panels.banner(self, self.game, table, (self.x, self.size(300, 335)), self.title())
            )
        scene = Scene(self.width, self.height, elements, self.prompt(), self.buttons())
        scene.sheets, scene.badges = panels.sheets(self.game, table), panels.badges(table)
        scene.private = bool(self.view.sight.hand)
        return scene

    def title(self) -> str:
        """Over a hand's result."""
        if self.view.outcome is None:
            return f"Hand {self.table.number}"
        winners = self.view.outcome.winners
        return (
            f"{listed(map(who, winners))} {'wins' if len(winners) == 1 else 'win'}" if winners else "A draw"
        )

    def lit_rune(self, circle: float) -> list[Drawn]:
        """The trump's element wakes, and floods the circle with its colour."""
        trump, (x, y) = self.table.trump, self.middle
        if trump is None:
            return []
        parts = [Sprite(f"rune-aura-{trump}", 0, 0, circle * 1.25, circle * 1.25)]
        if self.table.stage != "bid":
            parts.append(
                Sprite(f"rune-{trump}", 0, 0, circle * 0.3, circle * 0.3, TONES[trump], opacity=0.55)
            )
        return [Group(parts, x, y, key=f"aura {trump}")]

    def prompt(self) -> str:
        table = self.table
        if len(table.trick) == self.game.players:
            winner, best = table.order.winning(table.trick)
            return f"{who(winner)} took the trick with the {spoken(best)}."
        if table.stage == "scored" and not self.view.outcome:
            return f"Hand {table.number} is scored."
        return f"Your turn: {self.task()}." if self.view.moves else ""

    def task(self) -> str:
        table = self.table
        if table.stage == "blind":
            return "you are far behind, so bid a blind zero now, or look at your cards"
        if table.stage == "trump":
            return "you turned up a universal, so pick one of its suits as trumps"
        if table.stage == "bid":
            return self.bidding_task()
        if not table.trick:
            return f"lead any card ({self.aim()})"
        can_follow = table.order.can_follow(self.view.sight.hand, table.trick)
        task = f"follow {SUITS[table.order.led(table.trick)]}" if can_follow else "play any card"
        return f"{task} ({self.aim()})"

    def buttons(self) -> list[Button]:
        calls = [
            Button(SUITS[it], call, art=f"rune-{it}", tone=TONES[it]) for call, it in TRUMP_CALLS.items()
        ]
        return [*calls, Button("Look at my cards", "look"), Button("Bid a blind zero", "blind")]

    def bearing(self, seat: int) -> float:
        return 360 * (seat - self.viewer) / self.game.players

    def plate_at(self, seat: int) -> Point:
        """On an oval with its sides pushed out, to leave the middle clear."""
        angle = radians(self.bearing(seat))
        across = max(-1, min(1, 1.4 * sin(angle) * abs(sin(angle))))
        down = self.size(134, 184) if cos(angle) > 0 else self.size(140, 196)
        below_the_panels = self.size(0, 34) * across**4
        return self.x - across * self.size(139, 385), self.middle[1] + down * cos(angle) + below_the_panels

    def hand_at(self, seat: int) -> Point:
        x, y = self.plate_at(seat)
        return x, self.size(482, 646) if seat == self.viewer else y - self.size(33, 52)

    def seat(self, seat: int) -> list[Drawn]:
        table, (x, y), w, h = self.table, self.plate_at(seat), self.size(92, 176), self.size(37, 56)
        note = panels.progress(table, seat) or "dealer" * (seat == table.dealer)
        things: list[Drawn] = [plate(self.view, seat, x, y, w, h, note)]
        if seat == table.dealer:
            inward, side = 1 if x < self.x + 1 else -1, self.size(24, 40)
            things.append(
                Sprite(
                    "dealer-bowl",
                    x + inward * w * 0.48,
                    y - h / 2,
                    side,
                    side,
                    key="dealer",
                    name=f"{who(seat)} dealt",
                    about="The dealer bids last. The next player bids first and leads first.",
                )
            )
        return [*things, self.stones(seat, x, y + h / 2 + self.size(8, 14), w)]

    def stones(self, seat: int, x: float, y: float, span: float) -> Group:
        """A socket for each trick that was bid, filled as they are won."""
        bid, won, side = self.table.bids[seat] or 0, self.table.won[seat], self.size(13, 22)
        tones = (
            [TAKEN] * min(bid, won)
            + [OWED] * (bid - won)
            + [SPOILED if self.spoiled(seat) else SPARE] * (won - bid)
        )
        poses = fan(len(tones), 0, 0, span - side, side)
        parts = [
            Sprite("trick-gem", pose.x, 0, side, side, tone) for pose, tone in zip(poses, tones, strict=True)
        ]
        stones = Group(parts, x, y, min(span, side * len(parts)), side, key=f"stones {seat}", effect="pop")
        if parts:
            stones.name = f"{who(seat)}: {panels.progress(self.table, seat)}"
            stones.about = "A dark stone for each trick that was bid. It turns gold when that trick is taken."
        return stones

    def bid_stones(self) -> list[Drawn]:
        """Every number up to the hand's size. One that may not be bid is dim, and says why."""
        count = self.table.size + 1
        rows = ceil(count / 4) if self.tall and count > 9 else isqrt(count)
        across, step = ceil(count / rows), self.size(42 if count > 9 else 54, 74 if count > 9 else 88)
        things: list[Drawn] = []
        for tricks, (right, down) in enumerate(in_rows(count, across)):
            x, y = self.x + right * step, self.middle[1] + down * step
            barred = self.game.bad_bid(self.table, tricks)
            parts: list[Drawn] = [
                Sprite("bid-stone", 0, 0, step, step),
                Label(str(tricks), 0, -1, step * 0.46, panels.INK, bold=True),
            ]
            promise = f"Promise to take {counted(tricks, 'trick') if tricks else 'no trick at all'}."
            stone = Group(parts, x, y, step, step, name=f"Bid {counted(tricks, 'trick')}", effect="pop")
            stone.about = barred or promise
            stone.choice, stone.mark, stone.opacity = f"bid {tricks}", "lift", 0.25 if barred else 1
            things.append(stone)
        return things

    def hand_poses(self, count: int) -> tuple[list[Pose], float]:
        """Where the viewer's cards lie, and their width. On a phone a long hand makes two rows."""
        x, y = self.hand_at(self.viewer)
        if not self.tall:
            return fan(count, x, y, 850, 84, min(2, 10 / max(count, 1))), 116
        if count <= ONE_ROW:
            return fan(count, x, y - 3, 280, 62, 1.4), 76
        behind = count // 2
        return fan(behind, x, y - 30, 316, 50) + fan(count - behind, x, y + 23, 316, 50), 60

    def hand(self) -> list[Drawn]:
        """Trumps on the left, and each suit from high to low."""
        view, order = self.view, self.table.order
        suits = [order.trump or "universal", *SUITS]
        cards = sorted(view.sight.hand, key=lambda it: (suits.index(order.suit[it]), -order.rank[it]))
        poses, width = self.hand_poses(len(cards))
        things: list[Drawn] = []
        for index, (held, pose) in enumerate(zip(cards, poses, strict=True)):
            barred = bool(view.moves) and self.table.stage == "play" and held not in view.moves
            thing = self.card(held, pose, width, [shade()] if barred else [])
            thing.choice, thing.mark, thing.origin = held, "lift", self.middle
            thing.delay = 0 if self.table.stage == "play" else DEALING_PACE * index
            things.append(thing)
        return things

    def backs(self, seat: int) -> list[Drawn]:
        """A hand that the viewer cannot see, as one thing."""
        held, width = self.table.held(seat), self.size(30, 54)
        x, y = self.hand_at(seat)
        poses = fan(min(held, ONE_ROW), x, y, width * 1.7, width * 0.29, 6)
        if seat == self.viewer:
            poses, width = self.hand_poses(held)
        parts = [card(back(BACK), pose._replace(x=pose.x - x, y=pose.y - y), width) for pose in poses]
        return [Group(parts, x, y, key=f"{self.table.number} backs {seat}", origin=self.middle)]

    def trick(self) -> list[Drawn]:
        """Each card lies before its player, and the one that is winning is ringed. It is gathered to them."""
        if not self.table.trick:
            return []
        winner, best = self.table.order.winning(self.table.trick)
        crowded = self.game.players > 4
        width, across = self.size(52 if crowded else 60, 96), self.size(66 if crowded else 56, 150)
        things: list[Drawn] = []
        for seat, played in self.table.trick:
            at = around(*self.middle, across, self.size(64, 76), self.bearing(seat))
            thing = self.card(
                played, Pose(*at, (seat * 5 + 2) % 7 - 3), width, [halo(GOLD)] * (played == best)
            )
            thing.name = f"{spoken(played)} from {who(seat)}"
            thing.origin, thing.exit = self.hand_at(seat), self.plate_at(winner)
            things.append(thing)
        # From the left, so that no card covers another's index.
        return sorted(things, key=lambda thing: (round(thing.x), thing.y))

    def card(self, shown: Card, pose: Pose, width: float, marks: list[Drawn]) -> Drawn:
        order = self.table.order
        parts = [*face(shown, order.suit[shown] == order.trump), *marks]
        key, about = f"{self.table.number} {shown}", standing(shown, order.trump)
        return card(parts, pose, width, key=key, name=spoken(shown), about=about)
