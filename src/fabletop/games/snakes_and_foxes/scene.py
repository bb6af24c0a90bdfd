"""The table: the web on its cloth, the dice, and the four words of the rhyme."""

from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from fabletop.core import View, counted, who
from fabletop.games.snakes_and_foxes.chase import CHEATS, hunted, paces, stride
from fabletop.games.snakes_and_foxes.cloth import SIDE, cloth, place
from fabletop.games.snakes_and_foxes.rules import STEP_SECONDS, SnakesAndFoxes
from fabletop.games.snakes_and_foxes.table import RHYME, Table
from fabletop.games.snakes_and_foxes.web import KINDS, STACK, Trail, Web
from fabletop.kit.dice import die
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Scene,
    Sprite,
    Zone,
    box,
    disc,
    line,
    verdict,
)

GOLD, PALE, INK = "#f2c879", "#f3e7cf", "#2b1710"
DISCS = ("disc-star", "disc-moon")
TRAILS = {"disc": "#ffe2a8", "fox": "#ff9a3d", "snake": "#8fe0a2"}
POWERS = {
    "courage": "Your pips count double",
    "fire": "The hunters miss a turn",
    "music": "The hunters go half as far",
    "iron": "One hunter stays put",
}
ABOUT = {
    "fox": "Triangles move the nearest fox, by the shortest way to its disc.",
    "snake": "Waves move the nearest snake, by the shortest way to its disc.",
}


class _Layout(NamedTuple):
    width: int
    height: int
    tray: Point
    tray_size: Point
    dice_in_a_row: int
    words: tuple[Point, ...]
    word_size: Point


WIDE = _Layout(
    1110, SIDE, (944, 160), (324, 304), 3, tuple((944, 380 + 107 * n) for n in range(4)), (324, 98)
)
TALL = _Layout(
    SIDE, 1100, (380, 838), (750, 148), 8, tuple((96 + 189 * n, 1010) for n in range(4)), (182, 172)
)


def draw(view: View[Table], desk: Desk) -> Scene:
    game, table, layout = view.game, view.sight, WIDE if desk.shape == "wide" else TALL
    assert isinstance(game, SnakesAndFoxes)
    cheat = next((choice for choice in reversed(desk.chosen) if choice in CHEATS), table.cheat)
    opening = table.stage in ("sign", "rhyme")
    choosing = table.stage == "run" and bool(view.moves) and desk.chosen != ("iron",)
    elements = [
        *cloth(game.web),
        *_trails(game.web, table),
        Zone("Corners", _stacks(game.web, table)),
        Zone("Discs", _discs(game, table)),
        Zone("Hunters", _hunters(game, table)),
        Zone("Within reach", _reach(game, table, cheat) if choosing else []),
        *_tray(game, table, cheat, layout),
        Zone("The rhyme", [_word(game, table, word, layout) for word in RHYME]),
        *(_opening(table) if opening else ()),
    ]
    buttons = [
        Button("Trace the sign", "sign", primary=True),
        Button("Say the rhyme", "rhyme", primary=True),
        Button("Throw the dice", "roll", primary=True),
        *(Button(f"Bind the {kind}", f"iron-{kind}", art=kind) for kind in KINDS),
    ]
    badges = [_badge(game, table, seat) for seat in range(game.players)]
    prompt = _prompt(view, game, desk, cheat)
    return Scene(layout.width, layout.height, elements, prompt, buttons, badges=badges, previews=True)


def _prompt(view: View[Table], game: SnakesAndFoxes, desk: Desk, cheat: str) -> str:
    table, name = view.sight, game.disc_name(view.sight.mover)
    if view.outcome and not view.outcome.winners and all(it.touched for it in table.discs):
        return "The snakes and the foxes have won. Surely next time…"
    if view.outcome:
        cheated = view.outcome.winners and table.spoken
        return "Home! You cheated, but is there any other way?" if cheated else verdict(view.outcome)
    if not view.moves or view.seat is None:
        return ""
    if desk.chosen == ("iron",):
        return "Iron to bind: choose the fox or the snake."
    goal = "home to the hub" if table.discs[table.mover].homeward else "out to the rim"
    steps = stride(table.roll, cheat)
    run = (
        f"run {name} up to {counted(steps, 'step')}, {goal}" if steps else f"no pips, so touch {name} to stay"
    )
    deeds = {"sign": "begin by tracing the sign", "rhyme": "now say the rhyme", "roll": f"throw for {name}"}
    return f"{who(view.seat)}: {deeds.get(table.stage, run)}."


def _badge(game: SnakesAndFoxes, table: Table, seat: int) -> Badge:
    own = table.discs[seat :: game.players]
    free = [it for it in own if not it.touched]
    note = "touched" if not free else "homeward" if any(it.homeward for it in free) else "outward"
    home = any(it.homeward and not it.at for it in free)
    return Badge("home" if home else note, art=DISCS[seat])


def _walking(web: Web, trail: Trail, shift: Point = (0, 0)) -> dict[str, Any]:
    """A piece at the end of its trail, which hops there point by point and rests on each."""
    stops = [(x + shift[0], y + shift[1]) for x, y in (place(web, point) for point in trail)]
    poses = [Pose(*stops[0])]
    for (x0, y0), (x, y) in pairwise(stops):
        poses += [Pose((x0 + x) / 2, (y0 + y) / 2, scale=1.22), Pose(x, y), Pose(x, y)]
    motion = Motion(tuple(poses), STEP_SECONDS * (len(trail) - 1)) if len(trail) > 1 else None
    return {"x": stops[-1][0], "y": stops[-1][1], "motion": motion}


def _trails(web: Web, table: Table) -> list[Drawn]:
    """How the last disc to run, and its hunters, came to be where they are."""
    if table.ran is None:
        return []
    runner = table.discs[table.ran]
    runs = [("disc", runner.trail), *((it.kind, it.trail) for it in runner.hunters)]
    return [
        line([place(web, point) for point in trail], stroke=TRAILS[kind], weight=5, dash=9, opacity=0.75)
        for kind, trail in runs
        if len(trail) > 1
    ]


def _stacks(web: Web, table: Table) -> list[Drawn]:
    stacks: list[Drawn] = []
    for kind in KINDS:
        for lair in web.lairs[kind]:
            count = STACK - sum(hunter.lair == lair for hunter in table.hunters)
            pile = [Sprite(kind, 0, 12 - 7 * level, 68, 68) for level in range(count)]
            name = (
                f"{counted(count, kind, 'foxes' if kind == 'fox' else '')} by {web.names[web.exits[lair][0]]}"
            )
            stacks.append(
                Group(pile, *place(web, lair), 76, 76, key=f"lair {lair}", name=name, about=ABOUT[kind])
            )
    return stacks


def _discs(game: SnakesAndFoxes, table: Table) -> list[Drawn]:
    shown = {at: it for at, it in enumerate(table.discs) if not it.touched or it.hunters or it.at}
    crowded = len({it.at for it in shown.values()}) < len(shown)
    things: list[Drawn] = []
    for index, it in sorted(shown.items(), key=lambda pair: pair[0] == table.mover):
        walk = _walking(game.web, it.trail)
        shift = (34 * index - 17) * crowded
        parts: list[Drawn] = [Sprite(DISCS[index], shift, 0, 62, 62)]
        if it.touched:
            parts.insert(0, Sprite("touched", 0, 0, 130, 130))
        elif index == table.mover:
            parts.insert(0, disc(shift, 0, 35, stroke=GOLD, weight=4))
        state = "touched" if it.touched else "homeward" if it.homeward else "outward"
        name = f"{game.disc_name(index).capitalize()} on {game.point_name(it.at)}, {state}"
        about = "Out to the rim and home to the hub, and never be touched."
        things.append(Group(parts, w=62, h=62, key=f"disc {index}", name=name, about=about, **walk))
    return things


def _hunters(game: SnakesAndFoxes, table: Table) -> list[Drawn]:
    things: list[Drawn] = []
    crowd = [it.at for it in table.discs if it.touched and (it.hunters or it.at)]
    for index, quarry in enumerate(table.discs):
        for hunter in sorted(quarry.hunters):
            at = hunter.trail[-1]
            shift = 13 * crowd.count(at)
            crowd.append(at)
            parts = [Sprite(hunter.kind, shift, -shift, 58, 58)]
            if len(table.discs) > 1:
                parts.append(Sprite(DISCS[index], shift + 20, 19 - shift, 26, 26))
            look: dict[str, Any] = {
                "key": f"{hunter.kind} {index} {hunter.lair}",
                "exit": place(game.web, hunter.lair),
                "name": f"A {hunter.kind} on {game.point_name(at)}, after {game.disc_name(index)}",
            }
            things.append(
                Group(parts, w=58, h=58, about=ABOUT[hunter.kind], **look, **_walking(game.web, hunter.trail))
            )
    return things


def _reach(game: SnakesAndFoxes, table: Table, cheat: str) -> list[Drawn]:
    """Each point that the disc can run to: lit where it would outlast this hunt, and crossed where not."""
    web, chase, things = game.web, table.discs[table.mover].chase, list[Drawn]()
    for end in game.ways(table, cheat):
        safe = hunted(web, chase, end, paces(table.roll, chase.homeward, cheat)) is not None
        art = ("stay-" if end == chase.at else "") + ("safe" if safe else "doomed")
        name = f"{web.names[end]}, {'safe for now' if safe else 'where it would be touched'}"
        things.append(Sprite(art, *place(web, end), 62, 62, name=name, choice=web.names[end], mark="none"))
    return things


def _tray(game: SnakesAndFoxes, table: Table, cheat: str, layout: _Layout) -> list[Drawn | Zone]:
    (x, y), (w, h), count = layout.tray, layout.tray_size, game.options.dice
    wide, across = layout is WIDE, min(count, max(layout.dice_in_a_row, -(-count // 2)))
    size, throw = min(84 if wide else 76, (w - 40) / across - 8), table.turns + (table.stage == "run")
    dice: list[Drawn] = []
    for index, face in enumerate(table.faces or ("pip", "triangle", "wave") * 3):
        row, column = divmod(index, across)
        at = x + (column - (across - 1) / 2) * (size + 12), y - h / 2 + (66 if wide else 50) + row * 94
        tilt = (index * 37 + throw * 23) % 21 - 10
        blank = die(
            None, 6, *at, size, angle=tilt, key=f"die {index} {throw}", name=f"A {face}", choice="roll"
        )
        parts = [*blank.parts, Sprite(f"face-{face}", 0, -3, 74, 74)]
        dice.append(replace(blank, parts=parts, effect="tumble" if table.faces else None, mark="none"))
    frame = box(x, y, w, h, 18, fill="#24140f", stroke="#6d4a2b", weight=4)
    return [frame, Zone("Dice", dice[:count]), *_tally(table, cheat, layout)]


def _tally(table: Table, cheat: str, layout: _Layout) -> list[Drawn]:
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


def _word(game: SnakesAndFoxes, table: Table, word: str, layout: _Layout) -> Group:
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


def _opening(table: Table) -> list[Drawn]:
    middle, traced = SIDE / 2, table.stage == "rhyme"
    sign = Sprite("sign", middle, middle, 400, 400, key="sign", name="The sign: a triangle and a wavy line")
    things: list[Drawn] = [disc(middle, middle, 330, fill="url(#hush)", key="hush")]
    if not traced:
        return [*things, replace(sign, choice="sign", mark="none", effect="float")]
    things.append(replace(sign, y=middle - 135, scale=0.5, choice="rhyme", mark="none"))
    for row, (word, deed) in enumerate(RHYME.items()):
        text = f"{word.capitalize() if row == 0 else word} {deed}{',' if row < 3 else '.'}"
        at = middle, middle + 10 + 52 * row
        things.append(Label(text, *at, 42, PALE, italic=True, key=f"line {row}", delay=0.3 + 0.5 * row))
    return things
