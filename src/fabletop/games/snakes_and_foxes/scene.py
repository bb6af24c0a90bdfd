"""The table: the web on its cloth, and the discs and hunters that run on it."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from fabletop.core import View, counted, who
from fabletop.games.snakes_and_foxes.chase import CHEATS, hunted, paces, stride
from fabletop.games.snakes_and_foxes.cloth import SIDE, cloth, place
from fabletop.games.snakes_and_foxes.panel import DISCS, GOLD, TALL, WIDE, panel
from fabletop.games.snakes_and_foxes.rules import STEP_SECONDS, SnakesAndFoxes
from fabletop.games.snakes_and_foxes.table import RHYME, Table
from fabletop.games.snakes_and_foxes.web import KINDS, STACK, Trail, Web
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Pose,
    Scene,
    Spot,
    Sprite,
    Zone,
    disc,
    line,
    verdict,
)

PALE = "#f3e7cf"
TRAILS = {"disc": "#ffe2a8", "fox": "#ff9a3d", "snake": "#8fe0a2"}
ABOUT = {
    "fox": "Triangles move the nearest fox, by the shortest way to its disc.",
    "snake": "Waves move the nearest snake, by the shortest way to its disc.",
    "outward": "Pips move it. It must reach the rim untouched, and then come back to the hub.",
    "homeward": "It has been to the rim, and wins at the hub. But now its pips move its hunters too.",
    "touched": "A hunter has touched it, and it is out of the game.",
    "safe": "The disc can run here, and its hunters cannot reach it this turn.",
    "doomed": "The disc can run here, but a hunter would touch it.",
}


def draw(view: View[Table], desk: Desk) -> Scene:
    game, table, layout = view.game, view.sight, WIDE if desk.shape == "wide" else TALL
    assert isinstance(game, SnakesAndFoxes)
    cheat = next((choice for choice in reversed(desk.chosen) if choice in CHEATS), table.cheat)
    opening = table.stage in ("sign", "rhyme")
    choosing = table.stage == "run" and bool(view.moves) and desk.chosen != ("iron",)
    won = bool(view.outcome and view.outcome.winners)
    elements = [
        *cloth(game.web),
        *_trails(game.web, table),
        *[Sprite("homecoming", SIDE / 2, SIDE / 2, 560, 560, effect="pulse")] * won,
        *_beyond(game, table, cheat, choosing),
        Zone("Corners", _stacks(game.web, table)),
        Zone("Discs", _discs(game, table)),
        Zone("Hunters", _hunters(game, table)),
        Zone("Within reach", _reach(game, table, cheat) if choosing else []),
        *panel(game, table, cheat, layout),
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


def _walking(web: Web, trail: Trail) -> dict[str, Any]:
    """A piece at the end of its trail, which hops there point by point and rests on each."""
    stops = [place(web, point) for point in trail]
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
        elif index == table.mover and not game.judge(table):
            parts.insert(0, disc(shift, 0, 35, stroke=GOLD, weight=4))
        state = "touched" if it.touched else "homeward" if it.homeward else "outward"
        name = f"{game.disc_name(index).capitalize()} on {game.point_name(it.at)}, {state}"
        about = ABOUT[state]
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
        point = Sprite(art, *place(web, end), 62, 62, name=name, choice=web.names[end], mark="none")
        things.append(replace(point, about=ABOUT["safe" if safe else "doomed"]))
    return things


def _beyond(game: SnakesAndFoxes, table: Table, cheat: str, choosing: bool) -> list[Zone]:
    """The points that the disc cannot run to, so that a touch on one can be told why."""
    if not choosing:
        return []
    web, ways = game.web, game.ways(table, cheat)
    spots = [
        Spot(*place(web, point), 56, 56, name=name, choice=name, mark="none")
        for point, name in enumerate(web.names)
        if point not in ways
    ]
    return [Zone("Out of reach", spots)]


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
