"""Beside the web: the dice in their tray, and the four words of the rhyme."""

from dataclasses import replace
from typing import NamedTuple

from fabletop.games.snakes_and_foxes.chase import paces, stride
from fabletop.games.snakes_and_foxes.cloth import SIDE
from fabletop.games.snakes_and_foxes.rules import SnakesAndFoxes
from fabletop.games.snakes_and_foxes.table import RHYME, Table
from fabletop.games.snakes_and_foxes.web import KINDS
from fabletop.kit.dice import die
from fabletop.kit.layout import abreast
from fabletop.scene import Drawn, Group, Label, Point, Sprite, Zone, box

GOLD, INK = "#f2c879", "#2b1710"
DISCS = ("disc-star", "disc-moon")
POWERS = {
    "courage": "Your pips count double",
    "fire": "The hunters miss a turn",
    "music": "The hunters go half as far",
    "iron": "One hunter stays put",
}
FACES = {
    "pip": "A pip is one step for your disc. On the way home, it is a step for its hunters too.",
    "triangle": "A triangle is one step for the fox.",
    "wave": "A wave is one step for the snake.",
}


class Layout(NamedTuple):
    width: int
    height: int
    tray: Point
    tray_size: Point
    dice_in_a_row: int
    words: tuple[Point, ...]
    word_size: Point


WIDE = Layout(1110, SIDE, (944, 160), (324, 304), 3, tuple((944, 380 + 107 * n) for n in range(4)), (324, 98))
TALL = Layout(
    SIDE, 1100, (380, 838), (750, 148), 8, tuple((96 + 189 * n, 1010) for n in range(4)), (182, 172)
)


def panel(game: SnakesAndFoxes, table: Table, cheat: str, layout: Layout) -> list[Drawn | Zone]:
    words = [_word(game, table, word, layout) for word in RHYME]
    return [*_tray(game, table, cheat, layout), Zone("The rhyme", words)]


def _tray(game: SnakesAndFoxes, table: Table, cheat: str, layout: Layout) -> list[Drawn | Zone]:
    (x, y), (w, h), count = layout.tray, layout.tray_size, game.options.dice
    wide, across = layout is WIDE, min(count, max(layout.dice_in_a_row, -(-count // 2)))
    size, throw = min(84 if wide else 76, (w - 40) / across - 8), table.turns + (table.stage == "run")
    dice: list[Drawn] = []
    for index, face in enumerate(table.faces or ("pip", "triangle", "wave") * 3):
        row, column = divmod(index, across)
        at = x + abreast(column, across) * (size + 12), y - h / 2 + (66 if wide else 50) + row * 94
        tilt = (index * 37 + throw * 23) % 21 - 10
        blank = die(
            None, 6, *at, size, angle=tilt, key=f"die {index} {throw}", name=f"A {face}", choice="roll"
        )
        blank.about = FACES[face]
        parts = [*blank.parts, Sprite(f"face-{face}", 0, -3, 74, 74)]
        dice.append(replace(blank, parts=parts, effect="tumble" if table.faces else None, mark="none"))
    frame = box(x, y, w, h, 18, fill="#24140f", stroke="#6d4a2b", weight=4)
    return [frame, Zone("Dice", dice[:count]), *_tally(table, cheat, layout)]


def _tally(table: Table, cheat: str, layout: Layout) -> list[Drawn]:
    """How far the throw moves each piece."""
    (x, y), (w, h) = layout.tray, layout.tray_size
    y += h / 2 - (52 if layout is WIDE else 29)
    if not table.faces:
        return [Label("Pips for you, the rest for them", x, y, 23, GOLD, w=w - 30, italic=True)]
    index = table.mover if table.ran is None else table.ran
    runner = table.discs[index]
    roused = runner.homeward if table.ran is None else table.roused
    steps = (stride(table.roll, cheat), *paces(table.roll, roused, cheat))
    gap, things = 98 if layout is WIDE else 150, list[Drawn]()
    for column, (art, count) in enumerate(zip((DISCS[index], *KINDS), steps, strict=True), -1):
        name = f"The {art.partition('-')[0]} moves {count}"
        parts: list[Drawn] = [Sprite(art, -18, 0, 46, 46), Label(str(count), 24, 0, 38, GOLD, bold=True)]
        things.append(Group(parts, x + column * gap, y, 90, 46, name=name))
    if roused and layout is WIDE:
        things.append(Label("Pips move the hunters too", x, y + 35, 17, "#ff9a7a", italic=True))
    return things


def _word(game: SnakesAndFoxes, table: Table, word: str, layout: Layout) -> Group:
    (w, h), spent = layout.word_size, word in table.spoken
    usable = word in game.unspent(table)
    idle = "Lost heart" if game.options.cheats else "Only a rhyme"
    power = "Spoken" if spent else POWERS[word] if usable else idle
    parts: list[Drawn] = [
        box(0, 0, w, h, 12, fill="#e9d8b0", stroke="#8a6636", weight=3),
        box(0, 0, w, h, 12, fill="url(#sheen)"),
        box(0, 0, w - 12, h - 12, 8, stroke="#9c2c24", weight=1.5, dash=5),
    ]
    if layout is WIDE:
        parts += [
            Sprite(f"word-{word}", -112, 0, 72, 72),
            Label(f"{word.capitalize()} {RHYME[word]}", -68, -15, 21, INK, w=216, align="start", bold=True),
            Label(power, -68, 17, 18, "#7a241c", w=216, align="start", italic=True),
        ]
    else:
        halves = power.split()
        cut = len(halves) // 2
        parts += [
            Sprite(f"word-{word}", 0, -48, 62, 62),
            Label(word.capitalize(), 0, 0, 29, INK, bold=True),
            Label(
                f"{' '.join(halves[:cut])}\n{' '.join(halves[cut:])}".strip(), 0, 46, 22, "#7a241c", w=w - 18
            ),
        ]
    about = f"A cheat, once a game, after the throw. {POWERS[word]}."
    name = f"{word.capitalize()} {RHYME[word]}: {power.lower()}"
    at = layout.words[list(RHYME).index(word)]
    fade = 1 if usable else 0.35
    return Group(parts, *at, w, h, key=word, name=name, about=about, choice=word, mark="ring", opacity=fade)
