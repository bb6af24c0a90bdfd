"""The table before the screen is lifted."""

from collections.abc import Sequence
from random import Random

from fabletop.core import View, who
from fabletop.games.cyvasse import homes
from fabletop.games.cyvasse.board import NAMES, TILE_NAMES, TILE_SIGNS
from fabletop.games.cyvasse.draft import Draft
from fabletop.games.cyvasse.field import Field
from fabletop.games.cyvasse.home import (
    ARMY,
    CELLS,
    GRASS,
    Home,
    faults,
    square_of,
    still_to_lay,
    stock,
    title_of,
    word_for,
)
from fabletop.games.cyvasse.lore import TILE_LORE
from fabletop.games.cyvasse.rules import PIECE_BY_PIECE, Table
from fabletop.games.cyvasse.stage import FADED, GOLD, RED, SCREEN, TONES, Stage, panel
from fabletop.scene import Badge, Button, Desk, Drawn, Element, Group, Label, Scene, Shape, Spot, Sprite, box


def draw(view: View[Table], desk: Desk) -> Scene:
    table, seat = view.sight, view.seat
    stage = Stage(desk, seat or 0, view.game.options)
    home = None if seat is None else table.homes[seat]
    whim = table.whims[stage.near] or 0
    if home is None:
        scene = _scene(stage, [stage.screen(), stage.screen(far=False)])
    elif not view.moves:
        scene = _waiting(stage, home, bool(view.outcome))
    elif home == Home() and not desk.chosen:
        scene = _arranging(stage, Draft.read(desk.draft, stage.options, whim))
    else:
        scene = _laying(stage, home, whim)
    scene.private = home is not None
    notes = ["home finished" if ready else "laying a home" for ready in table.ready]
    scene.badges = [Badge(note=note, art="king", tone=tone) for note, tone in zip(notes, TONES, strict=True)]
    if stage.tall:
        tray, far = stage.tray(far=True), 1 - stage.near
        news = f"{who(far)} {'has finished' if table.ready[far] else 'is laying a home'} behind the screen."
        scene.elements = [tray, Label(news, tray.x, tray.y, 28, FADED, w=800, italic=True), *scene.elements]
    return scene


def _arranging(stage: Stage, draft: Draft) -> Scene:
    """A whole home, to accept or to change by touch."""
    seat, (home, grip) = stage.near, draft
    field, broken = _field(stage, home), list(faults(home, stage.options, seat))
    wrong = sorted({square_of(cell, seat) for fault in broken for cell in fault.cells})
    marks = [stage.outline(square, RED, "#ff5a3c44") for square in wrong]
    prompt = "Accept this home, or touch a piece or a tile to move it."
    if broken:
        prompt = broken[0].why
    if grip:
        marks.append(stage.spotlight(square_of(grip.cell, seat)))
        prompt = f"Touch the tile that is to change places with this {title_of(home.tiles[grip.cell])}."
    lifted = None
    if grip and grip.layer == "piece":
        lifted = square_of(grip.cell, seat)
        piece = title_of(home.pieces[grip.cell])
        prompt = f"Touch a square for your {piece}, or touch it again to move the tile beneath it."
    cells = {square_of(cell, seat): cell for cell in CELLS}

    def spot(square: int) -> Spot:
        return stage.spot(field, square, draft=str(draft.touched(cells[square])), mark="none")

    things = [*_home(stage, field, marks, lifted), *_presets(stage, home), stage.board(cells, spot)]
    scene = _scene(stage, things, prompt)
    accept = [] if broken else [Button("Accept home", move=f"home {home}", primary=True)]
    others = [Button("Random", draft=draft.another()), Button("Piece by piece", PIECE_BY_PIECE)]
    scene.buttons = [*accept, *others]
    return scene


def _laying(stage: Stage, home: Home, whim: int) -> Scene:
    """One placement at a time, with what comes next shown on the screen."""
    field, waiting = _field(stage, home), still_to_lay(home, stage.options)
    sign, y = waiting[0], stage.y - 220
    more = f", {waiting.count(sign)} to lay" if sign not in ARMY else ""
    shown: list[Drawn] = [
        panel(0, 0, 400, 240),
        Sprite(word_for(sign), 0, -28, 150, 150, TONES[stage.near]),
        Label(f"{title_of(sign).title()}{more}", 0, 84, 32, GOLD, w=370),
    ]
    squares = [square_of(cell, stage.near) for cell in CELLS]
    board = stage.board(squares, lambda square: stage.spot(field, square, choice=NAMES[square], mark="glow"))
    things = [*_home(stage, field), Group(shown, stage.x, y, key="in hand"), board]
    scene = _scene(stage, things, f"Touch a square for {'your' if sign in ARMY else 'the'} {title_of(sign)}.")
    rest = homes.completed(home, stage.options, Random(whim))
    scene.buttons = [Button("Lay the rest at random", move=f"home {rest}")]
    return scene


def _waiting(stage: Stage, home: Home, over: bool) -> Scene:
    field = _field(stage, home)
    squares = [square_of(cell, stage.near) for cell in CELLS]
    board = stage.board(squares, lambda square: stage.spot(field, square))
    prompt = f"Your home is laid, and the screen lifts when {who(1 - stage.near)} has finished."
    return _scene(stage, [*_home(stage, field), board], "" if over else prompt)


def _scene(stage: Stage, things: Sequence[Element], prompt: str = "") -> Scene:
    elements = [*stage.frame(), *stage.ladder(), *_legend(stage), *things]
    return Scene(stage.width, stage.height, elements, prompt, previews=True)


def _field(stage: Stage, home: Home) -> Field:
    return Field.joined((None, home) if stage.near else (home, None))


def _home(
    stage: Stage, field: Field, marks: list[Shape] | None = None, lifted: int | None = None
) -> list[Drawn]:
    """The viewer's half, and the screen behind it."""
    tiles = [stage.tile(field, square_of(cell, stage.near), slides=True) for cell in CELLS]
    pieces = [
        stage.standing(piece, square, scale=1.18 if square == lifted else 1)
        for square, piece in sorted(field.pieces.items(), key=lambda it: it[1])
    ]
    return [*tiles, stage.screen(), *(marks or ()), *pieces]


def _presets(stage: Stage, home: Home) -> list[Drawn]:
    """Each leaf of the screen offers a named home."""
    (w, h), leaves = SCREEN, list[Drawn]()
    for leaf, name in enumerate(homes.PRESETS):
        preset = homes.preset(name, stage.options)
        fill, ink = (GOLD, "#2a130a") if preset == home else ("#24100cf2", GOLD)
        parts: list[Drawn] = [
            box(0, 150, 184, 88, 10, fill=fill, stroke=GOLD, weight=2.5),
            Label(name.replace(" ", "\n"), 0, 150, 28, ink, w=170, bold=preset == home),
        ]
        x, called = stage.x + w * (leaf - 1.5) / 4, f"Lay the {name}"
        leaves.append(Group(parts, x, stage.y - h / 2, w / 4, h, name=called, draft=str(preset), mark="none"))
    return leaves


def _legend(stage: Stage) -> list[Drawn]:
    """The five kinds of tile, and how many a home has of each."""
    counts = stock(stage.options)
    counts[GRASS] = len(CELLS) - sum(counts.values())
    tray = stage.tray(far=False) if stage.tall else panel(68, stage.y, 132, 858)
    things: list[Drawn] = [tray]
    for index, (sign, count) in enumerate(counts.items(), -2):
        tile = TILE_SIGNS.index(sign)
        art, name = TILE_NAMES[tile], f"{TILE_NAMES[tile].title()} ×{count}"
        parts: list[Drawn] = [Sprite(art, 0, -18, 92, 92), Label(name, 0, 50, 18, FADED, w=120)]
        place = (tray.x, tray.y + 166 * index, 120, 150)
        if stage.tall:
            parts = [Sprite(art, -34, 0, 68, 68), Label(f"×{count}", 8, 0, 30, FADED, align="start")]
            place = (tray.x + 166 * index, tray.y, 150, 86)
        things.append(Group(parts, *place, name=name, about=TILE_LORE[tile]))
    return things
