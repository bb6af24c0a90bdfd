"""The board of painted tiles, the armies on it, and what is said over it."""

from math import atan2, degrees

from fabletop.core import View, counted, who
from fabletop.games.nulladoon import battle, muster, pictures, words
from fabletop.games.nulladoon.land import BESIDE, DISTANCE, GRASS, GRID, ICE, NAMES, TILES, WATER
from fabletop.games.nulladoon.pictures import GOLD, TILE_H, TILE_W, TONES
from fabletop.games.nulladoon.table import SEATS, Sight, Unit
from fabletop.games.nulladoon.tray import Tray
from fabletop.kit.board_table import RED, Occupant, Squares, near_seat
from fabletop.kit.card_table import slip
from fabletop.kit.dice import die
from fabletop.scene import (
    Ask,
    Badge,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Scene,
    Sheet,
    Spot,
    Sprite,
    Tone,
    box,
    line,
    plate,
)


def draw(view: View[Sight], desk: Desk) -> Scene:
    return Field(view, desk).scene()


class Field(Tray):
    def __init__(self, view: View[Sight], desk: Desk) -> None:
        super().__init__(view, desk)
        x, y, cell = (200, 218, 44.5) if self.tall else (382, 370, 86)
        self.squares = Squares(GRID, x, y, cell, turned=near_seat(view, desk) == 1)
        path = [square for square in map(GRID.find, desk.chosen) if square is not None]
        self.picked = self.table.unit_on(path[0]) if path and self.table.stage == "order" else None
        self.bound_for = path[-1] if path else 0
        """Where the picked unit would stand."""

    def scene(self) -> Scene:
        squares, table = self.squares, self.table
        elements: list[Element] = [
            *self.land(),
            *(squares.last_move(table.last[0], table.last[1]) if table.last else ()),
        ]
        standing = {self.place(unit): unit for unit in table.units}
        elements += [self.piece(standing[square], square) for square in squares.from_the_back(standing)]
        elements += [*self.blow(), squares.board(self.spot), *self.odds(), *self.elements(), *self.overlay()]
        width, height = (390, 600) if self.tall else (1100, 760)
        scene = Scene(width, height, elements, self.prompt(), self.buttons(), previews=True)
        scene.sheets, scene.private = self.sheets(), bool(self.view.sight.hand or self.view.sight.claim)
        scene.badges = [
            Badge(str(table.points[it]), counted(len(table.army(it)), "unit"), "norren", TONES[it])
            for it in SEATS
        ]
        if table.stage == "stake" and self.view.moves:
            scene.ask = Ask("Or name your own nulla", "stake ", "Stake")
        return scene

    def land(self) -> list[Drawn]:
        squares = self.squares
        frame = (195, 222, 388, 376, 8) if self.tall else (374, 378, 744, 744, 14)
        things: list[Drawn] = [
            box(*frame, fill="url(#table-boards)", stroke="#a9743c", weight=1.5),
            box(squares.x, squares.y, squares.width + 4, squares.height + 4, 3, fill="#1f130a"),
            Sprite("field", squares.x, squares.y, squares.width, squares.height),
            *squares.coordinates(11 if self.tall else 17, "#f0dcae", 8 if self.tall else 18),
        ]
        return things + [self.tile(square) for square, tile in enumerate(self.table.land) if tile != GRASS]

    def tile(self, square: int) -> Group:
        """Water and ice have a shore wherever they meet dry land."""
        land, cell, (x, y) = self.table.land, self.squares.cell, self.squares.centre(square)
        parts = [Sprite(TILES[land[square]], 0, 0, cell, cell)]
        for near in BESIDE[square]:
            if land[square] in (WATER, ICE) and land[near] not in (WATER, ICE):
                across, down = self.squares.centre(near)
                parts.append(
                    Sprite("shore", 0, 0, cell, cell, angle=round(degrees(atan2(across - x, y - down))))
                )
        return Group(parts, x, y, key=f"tile {square}", effect="pop")

    def place(self, unit: Unit) -> int:
        return self.bound_for if unit == self.picked else unit.square

    def piece(self, unit: Unit, square: int) -> Group:
        kind, (x, y) = self.box.kinds[unit.kind], self.squares.centre(square)
        parts = [
            *pictures.figure(kind, unit.seat, 0, -4, 102),
            *pictures.heart(unit.health, unit.health == kind.health, 31, 31, 37),
        ]
        resting = unit.spent and self.table.stage == "order"
        piece = Group(parts, x, y, 100, 100, scale=self.squares.cell / 100, key=f"unit {unit.number}")
        piece.opacity, piece.effect = 0.72 if resting else 1, "shake"
        return piece

    def spot(self, square: int) -> Spot:
        unit, tile = self.table.unit_on(square), self.table.land[square]
        ground = "" if tile == GRASS else f"{TILES[tile].title()}: {words.TILE_RULES[TILES[tile]]}"
        if unit is None:
            spot = self.squares.spot(square, None, TILES[tile], glyph=tile, about=ground or None)
            spot.mark = "glow" if self.table.stage == "withdraw" else "dot"
            return spot
        kind = self.box.kinds[unit.kind]
        name = f"{battle.called(self.box, unit)}, health {unit.health}{', spent' * unit.spent}"
        glyph = kind.word[0] if unit.seat else kind.word[0].upper()
        spot = self.squares.spot(
            square, Occupant(name, glyph, f"{words.about_kind(kind)} {ground}".strip()), TILES[tile]
        )
        spot.mark = "ring" if self.chosen else "glow"
        return spot

    def blow(self) -> list[Drawn]:
        """The last attack: its line, and the dice over the two units until it is settled."""
        combat, cell = self.table.combat, self.squares.cell
        if combat is None or self.picked:
            return []
        units = combat.attacker, combat.defender
        ends = [self.squares.centre(unit.square) for unit in units]
        things: list[Drawn] = [
            line(ends, stroke=RED, weight=cell / 16, dash=cell / 8),
            self.squares.outline(units[1].square, RED, fill="none"),
        ]
        if combat.damage is not None:
            text, (x, y) = f"−{combat.damage}" if combat.damage else "miss", ends[1]
            return [*things, slip(text, x, y - cell * 0.42, max(11.5, cell / 4), "#ff9d85", key="damage")]
        for unit, face, (x, y) in zip(units, combat.dice, ends, strict=True):
            tone = Tone(TONES[unit.seat].body, TONES[unit.seat].edge, "#fff8e4")
            things.append(
                die(
                    face,
                    6,
                    x - cell * 0.28,
                    y - cell * 0.3,
                    cell * 0.5,
                    tone,
                    key=f"die {unit.seat}",
                    effect="tumble",
                    name=None,
                )
            )
        return things

    def odds(self) -> list[Drawn]:
        """The chance of a hit on each enemy that the picked unit could attack from where it would stand."""
        if self.picked is None:
            return []
        table, unit, cell = self.table, self.picked.at(self.bound_for), self.squares.cell
        things: list[Drawn] = []
        for foe in battle.targets(self.box, table, unit, unit.square):
            attack, defence = battle.modifiers(
                self.box, table, unit, foe, DISTANCE[self.picked.square][unit.square]
            )
            x, y = self.squares.centre(foe.square)
            chance = f"{battle.odds(attack - defence, foe.health).hit:.0%}"
            things.append(
                slip(chance, x, y - cell * 0.42, max(11.5, cell / 4.5), GOLD, key=f"odds {NAMES[foe.square]}")
            )
        return things

    def overlay(self) -> list[Drawn]:
        """A finished trick, or both claims, held over the board."""
        table, (x, y), scale = self.table, (self.squares.x, self.squares.y), 1.0 if self.tall else 1.75
        things: list[Drawn] = []
        if table.stage == "trick" and len(table.trick) == len(SEATS):
            for way, (seat, card) in zip((-1, 1), table.trick, strict=True):
                thing = self.card(
                    card,
                    (x + way * 88 * scale, y),
                    [box(0, 0, TILE_W, TILE_H, 8, stroke=GOLD, weight=5)] * (seat == table.taker),
                )
                thing.scale, thing.angle, thing.origin = 1.3 * scale, 3 * way, (x, 0)
                things += [thing, plate(self.view, seat, thing.x, y + 78 * scale, 120 * scale, 26 * scale)]
        if table.stage == "claim" and table.fight.claims:
            for side, way in enumerate((-1, 1)):
                bubble = pictures.bubble(table.fight, side)
                bubble.x, bubble.y, bubble.scale = x + way * 16 * scale, y + way * 56 * scale, scale
                bubble.key, bubble.effect, bubble.delay = f"speech {side}", "pop", 0.6 * side
                things.append(bubble)
        return things

    def prompt(self) -> str:
        table, view = self.table, self.view
        if view.moves:
            return f"Your turn: {self.task()}."
        if view.outcome or view.to_act:
            return ""
        if table.stage == "trick":
            return f"{who(table.taker)} took the trick."
        return words.argued(table.fight) if table.fight.claims else words.rolled(self.box, table.fight)

    def task(self) -> str:
        table = self.table
        match table.stage:
            case "stake":
                return "pick the favour that you will owe if you lose"
            case "lay":
                return "touch the square for it" if self.chosen else "pick water or elevation, then a square"
            case "muster":
                left = muster.purse(self.box, self.options, table, self.seat)
                more = counted(self.options.army - len(table.army(self.seat)), "more unit")
                return (
                    "place it on your home rank, or pick another"
                    if self.chosen
                    else f"pick a unit to buy; you have {left} for {more}"
                )
            case "trick":
                return self.card_task()
            case "dispute":
                cause = (
                    "you missed" if table.fight.attacker.seat == self.seat else "your unit is about to fall"
                )
                return f"{cause}, so accept the dice or argue ({table.arguments[self.seat]} left)"
            case "claim":
                return "pick your claim in secret"
            case "withdraw":
                return "touch a square to move away, or stay"
        if len(self.chosen) > 1:
            return "touch the enemy to attack, or hold there"
        orders = counted(table.orders[self.seat], "order")
        return (
            "touch a square to move to, or an enemy in range"
            if self.chosen
            else f"pick a unit to move or attack with ({orders} left)"
        )

    def card_task(self) -> str:
        if not self.table.trick:
            return "lead a card, whose suit sets this round's boon"
        led = self.box.suit_of(self.table.trick[0][1])
        if any(self.box.suit_of(card) is led for card in self.view.sight.hand):
            return f"follow {led.name}, and the higher card takes both"
        return f"you have no {led.name}, so give {who(1 - self.seat)} any card"

    def buttons(self) -> list[Button]:
        return [
            Button("Argue", "argue", art="speech"),
            Button("Accept", "accept"),
            Button("Hold there", "hold"),
            Button("Stay", "stay"),
            Button("Pass", "pass"),
        ]

    def sheets(self) -> list[Sheet]:
        staked = [(who(seat), nulla) for seat, nulla in enumerate(self.table.nulla) if nulla]
        played = [[card.title() for _, card in trick] for trick in self.table.tricks]
        both = (
            Sheet("Nulla", ("Player", "Stake"), staked),
            Sheet("Since the deal", ("Led", "Answered"), played),
        )
        return [sheet for sheet in both if sheet.rows]
