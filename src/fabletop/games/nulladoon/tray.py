"""What lies below the board on a phone, and beside it on a desktop: the score, a panel, and six slots."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from fabletop.core import View, counted, listed, who
from fabletop.games.nulladoon import argument, muster, pictures, words
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.land import GRID
from fabletop.games.nulladoon.pictures import GOLD, PALE, TILE_H, TILE_W, TONES, note, prose, slate
from fabletop.games.nulladoon.rules import Nulladoon
from fabletop.games.nulladoon.table import SEATS, Sight
from fabletop.kit.card_table import slip
from fabletop.kit.layout import abreast
from fabletop.kit.words import figure
from fabletop.scene import Desk, Drawn, Element, Group, Label, Point, Sprite, Zone, box

GAP = 4
ADVICE = {
    "stake": (
        "The stakes",
        "Pick a nulla or name your own. Whoever loses the game owes theirs to the winner.",
    ),
    "lay": ("The land", "Lay tiles in turn, anywhere but the home ranks. The land must stay in one piece."),
    "muster": (
        "The muster",
        "Buy {army} for {budget} at most. When a unit falls, the enemy scores its cost.",
    ),
    "trick": ("The trick", "The higher card of the suit led takes it, and with it the round's first order."),
}


class Tray:
    def __init__(self, view: View[Sight], desk: Desk) -> None:
        assert isinstance(view.game, Nulladoon)
        self.view, self.table, self.chosen = view, view.sight.table, desk.chosen
        self.box, self.options = view.game.box, view.game.options
        self.tall = desk.shape == "tall"
        self.scale, self.columns, self.x, self.top = (1.0, 3, 195, 413) if self.tall else (1.36, 2, 926, 378)
        self.width = self.columns * (TILE_W + GAP) - GAP
        self.panel_height = 130 if self.tall else 176
        self.seat = self.table.seat if view.seat is None else view.seat

    def put(
        self, parts: Sequence[Drawn], at: Point, w: float = TILE_W, h: float = TILE_H, **look: Any
    ) -> Group:
        return Group(parts, *at, w, h, scale=self.scale, **look)

    def slot(self, index: int, columns: int | None = None) -> Point:
        columns = columns or self.columns
        row, column = divmod(index, columns)
        across = abreast(column, columns) * (self.width + GAP) / columns
        return self.x + across * self.scale, self.top + (row + 0.5) * (TILE_H + GAP) * self.scale

    def elements(self) -> list[Element]:
        """A phone has room for the panel or for the slots. A desktop shows both."""
        stage = self.table.stage
        choosing = {"lay": self.heap, "muster": self.recruits, "trick": self.hand}.get(stage)
        if self.view.seat is not None:
            choosing = {"stake": self.promises, "claim": self.claims}.get(stage, choosing)
        slots = [] if stage == "over" else (choosing or (self.chips if self.tall else self.hand))()
        elements: list[Element] = [*self.scores(), Zone("Beside the board", slots)]
        if not (self.tall and choosing):
            elements.append(self.panel((self.x, self.top + 67 if self.tall else 250)))
        elif stage == "muster" and self.chosen:
            elements.append(self.panel((self.x, 160)))
        return elements

    def scores(self) -> list[Drawn]:
        table, things = self.table, list[Drawn]()
        w = 142 if self.tall else self.width
        for seat in SEATS:
            points, arguments = figure(table.points[seat]), table.arguments[seat]
            parts: list[Drawn] = [
                box(
                    0,
                    0,
                    w,
                    28,
                    8,
                    fill=TONES[seat].edge,
                    stroke=GOLD if seat in self.view.to_act else "#ffffff33",
                    weight=2,
                ),
                Label(who(seat), 8 - w / 2, 0, 13, w=w - 84, align="start"),
                Label(points, w / 2 - 44, 0, 18, GOLD, align="end", bold=True),
                Sprite("speech", w / 2 - 27, 1, 17, 17),
                Label(str(arguments), w / 2 - 11, 0, 13, w=14),
            ]
            at = (74 + 242 * seat, 16) if self.tall else (self.x, 60 + 44 * seat)
            said = (
                f"{who(seat)}: {counted(table.points[seat], 'point')}, {counted(arguments, 'argument')} left"
            )
            about = f"Points, and then arguments left. A lead of {self.options.rout} after any round wins."
            things.append(self.put(parts, at, w, 28, name=said, about=about))
        heading = f"Round {table.round} of {self.options.rounds}" if table.round else "Making ready"
        return [
            *things,
            Label(heading, self.x, 17, 12.5 if self.tall else 21, PALE, w=96 if self.tall else 300),
        ]

    def panel(self, at: Point) -> Group:
        """The unit in hand, or else the last combat, or else how matters stand."""
        table, w, h, first = self.table, self.width, self.panel_height, "".join(self.chosen[:1])
        square, about = GRID.find(first), None
        if table.stage == "muster" and first:
            kind = self.box.kinds[first.removeprefix("buy ")]
            parts, name = pictures.unit_panel(kind, self.seat, kind.health, w, h), words.about_kind(kind)
        elif square is not None and (unit := table.unit_on(square)):
            kind = self.box.kinds[unit.kind]
            parts, name = pictures.unit_panel(kind, unit.seat, unit.health, w, h), words.about_kind(kind)
        elif (combat := table.combat) and table.stage != "over":
            parts = pictures.combat_panel(self.box, combat, w, h)
            name = f"{words.rolled(self.box, combat)} {pictures.result(combat)}."
            about = "Each adds its bonus to its die. If the attacker is higher, the margin is the damage."
        else:
            title, name = self.standing()
            lines = prose([(name, "#f3e7cf")], 40 - h / 2, w - 24, 13.5)
            parts = [slate(w, h), Label(title, 0, 22 - h / 2, 17, GOLD, w=w - 16, bold=True), *lines]
            if (room := min(72, h - 52 - 16 * len(lines))) >= 36:
                winners = self.view.outcome.winners if self.view.outcome else ()
                parts += pictures.debaters(h / 2 - room / 2 - 6, room, next(iter(winners), None))
        return self.put(parts, at, w, h, name=name, about=about, key="panel")

    def standing(self) -> tuple[str, str]:
        table, outcome = self.table, self.view.outcome
        if outcome:
            winner = next(iter(outcome.winners), None)
            title = "Nobody wins" if winner is None else f"{who(winner)} wins"
            return title, f"{outcome.reason.capitalize()}. {words.debt(table, winner)}".strip()
        if len(table.trick) < len(SEATS):
            title, advice = ADVICE[table.stage]
            return title, advice.format(army=counted(self.options.army, "unit"), budget=self.options.budget)
        spoils = words.spoils(self.box, table.trick)
        return f"{who(table.taker)} took the trick", spoils

    def boons(self) -> str:
        said = []
        for seat, boons in enumerate(self.table.boons):
            if gains := [
                f"+{count} {name}" for name, count in zip(boons._fields, boons, strict=True) if count
            ]:
                said.append(f"{who(seat)}: {listed(gains)}.")
        return " ".join(said) or "No boons this round."

    def hand(self) -> list[Drawn]:
        """The first slot holds the card that was led, or a note."""
        table, view = self.table, self.view
        if table.stage != "trick":
            first = self.put(note("This round", self.boons()), self.slot(0))
        elif len(table.trick) == 1:
            first = self.card(
                table.trick[0][1], self.slot(0), [box(0, 0, TILE_W, TILE_H, 8, stroke=GOLD, weight=5)]
            )
            first.name, first.angle = f"Led by {who(table.trick[0][0])}: {first.name}", -4
        else:
            first = self.put(
                note("The trick", "Its taker gets the boon of the suit led, and all on both cards."),
                self.slot(0),
            )
        things: list[Drawn] = [first]
        for index, held in enumerate(view.sight.hand, 1):
            barred = table.stage == "trick" and bool(view.moves) and f"play {held}" not in view.moves
            thing = self.card(
                held, self.slot(index), [box(0, 0, TILE_W, TILE_H, 8, fill="#10140d88")] * barred
            )
            thing.choice, thing.mark = f"play {held}", "lift"
            things.append(thing)
        if len(table.trick) == 1:
            x, y = first.x + 22 * self.scale, first.y - 45 * self.scale
            things.append(slip("Led", x, y, 12 * self.scale, GOLD))
        return things

    def card(self, card: str, at: Point, marks: list[Drawn]) -> Group:
        name, about = words.spoken(self.box, card), words.about_card(self.box, card)
        answered = card in [played for _, played in self.table.trick[1:]]
        return self.put(
            [*pictures.card_face(self.box, card, boon=not answered), *marks],
            at,
            key=f"card {card}",
            name=name,
            about=about,
        )

    def chips(self) -> list[Drawn]:
        y = self.top + 160
        things: list[Drawn] = [Group(prose([(self.boons(), PALE)], -21, 146), 80, y, name=self.boons())]
        for index, held in enumerate(self.view.sight.hand):
            name, about = words.spoken(self.box, held), words.about_card(self.box, held)
            things.append(
                self.put(
                    pictures.card_chip(self.box, held), (184 + 44 * index, y), 40, 46, name=name, about=about
                )
            )
        return things

    def claims(self) -> list[Drawn]:
        ours, theirs = (
            argument.truths(self.box, self.options, self.table, it) for it in (self.seat, 1 - self.seat)
        )
        things: list[Drawn] = [
            self.put(
                note("The argument", "Both pick in secret. The stronger claim changes the blow."),
                self.slot(0),
            )
        ]
        for index, (word, claim) in enumerate(CLAIMS.items(), 1):
            parts = pictures.claim_face(word, ours[word], theirs[word], self.options.answer)
            parts += [box(0, 0, TILE_W, TILE_H, 8, stroke=GOLD, weight=5)] * (word == self.view.sight.claim)
            beaten = CLAIMS[claim.answers].title
            name = f"{claim.title}: {ours[word]} for you, {theirs[word]} for them; answers {beaten}"
            about = f"“{claim.speech}” It counts your {claim.counts}, up to {argument.WHOLLY_TRUE}."
            things.append(
                self.put(parts, self.slot(index), name=name, about=about, choice=f"claim {word}", mark="lift")
            )
        return things

    def promises(self) -> list[Drawn]:
        things: list[Drawn] = [
            self.put(
                note("Nulla", "Norren stake no money, but a favour that they are known for."), self.slot(0)
            )
        ]
        for index, nulla in enumerate(muster.USUAL_NULLA, 1):
            things.append(
                self.put(
                    pictures.promise(nulla),
                    self.slot(index),
                    name=f"Stake {nulla}",
                    about=f"If you lose, you will owe {nulla}. It makes no difference to the play.",
                    choice=f"stake {nulla}",
                    mark="lift",
                )
            )
        return things

    def heap(self) -> list[Drawn]:
        things: list[Drawn] = []
        for row, (tile, left) in enumerate(muster.tiles_left(self.options, self.table.land).items()):
            parts = [
                slate(TILE_W, TILE_H),
                Sprite(tile, -22, 0, 64, 64),
                Label(f"×{left}", 34, 0, 20, GOLD, bold=True),
            ]
            pile = self.put(
                parts,
                self.slot(row * self.columns),
                name=f"{tile.title()}, {left} left",
                about=words.TILE_RULES[tile],
                choice=f"lay {tile}",
            )
            pile.opacity, pile.mark = 1 if left else 0.35, "glow"
            things += [
                pile,
                self.put(note(tile.title(), words.TILE_RULES[tile]), self.slot(row * self.columns + 1)),
            ]
        return things

    def recruits(self) -> list[Drawn]:
        kinds, things = self.box.kinds, list[Drawn]()
        columns = max(self.columns, ceil(len(kinds) * self.columns / 6))
        w = (self.width + GAP) / columns
        for index, (word, kind) in enumerate(kinds.items()):
            barred = muster.bad_buy(self.box, self.options, self.table, self.seat, word)
            thing = self.put(pictures.recruit(kind, self.seat, w), self.slot(index, columns), w - 3)
            thing.name, thing.about = (
                f"{kind.name}, cost {kind.cost}",
                words.about_kind(kind),
            )
            thing.choice, thing.opacity = f"buy {word}", 0.4 if barred else 1
            things.append(thing)
        return things
