"""The table of Ludus: a marble ground board, and a glass sky board through which the ground shows."""

from math import hypot
from typing import cast

from fabletop.core import View, counted
from fabletop.games.ludus import panels
from fabletop.games.ludus.board import (
    BLACK,
    COLOURS,
    FIRST_SKY,
    FLIES,
    GAP,
    KIND,
    LEGIONARY,
    LETTERS,
    LINKED,
    NAMES,
    SIDE,
    TITLES,
    WHITE,
    ZENITH,
    spoken,
)
from fabletop.games.ludus.kernels import CRAFT, rest_left
from fabletop.games.ludus.position import resting
from fabletop.games.ludus.rules import LORD_TAKEN, SKY_HELD, Ludus
from fabletop.games.ludus.stage import AZURE, CELL, FIRE, TONES, Stage, furniture, laid_out
from fabletop.kit.board_table import RED, Occupant, Squares, near_seat, pass_button, victory
from fabletop.kit.compiled import NO_MOVE, Position
from fabletop.kit.from_to import PASS, TAKE
from fabletop.kit.kernels import Board
from fabletop.kit.rays import OFF, parts_of
from fabletop.scene import Badge, Desk, Drawn, Element, Label, Scene, Shape, Spot, disc

AMBER = "#f08c00"
"""For the last move: gold is lost on the sky."""
ENDINGS = {LORD_TAKEN: "{loser}'s First Lord has fallen", SKY_HELD: "the centre of the sky is held"}


def draw(view: View[Position], desk: Desk) -> Scene:
    stage, board = laid_out(desk.shape == "tall", near_seat(view, desk)), view.sight.board
    chosen = [NAMES.index(it) for it in desk.chosen]
    offers = _offers(view, *chosen) if chosen else []
    hunted = not view.outcome and _is_hunted(board)
    elements: list[Element] = [
        *furniture(stage, bool(board["goal"])),
        *(panels.muster(stage, board, side, side in view.to_act) for side in (WHITE, BLACK)),
        *_last_move(stage, view.sight),
        *([stage.outline(board["lord"][board["mover"]], RED, effect="pulse")] if hunted else ()),
        *(_scope(stage, board, chosen[0]) if chosen else ()),
        *(stage.sprite("fire-ring", at, 1.25, effect="spin") for at, deed in offers if deed == CRAFT),
        *_armies(stage, board),
        *_links(stage, board),
        *_rests(stage, board),
        *_fury(stage, view.sight),
        *(stage.sprite("gladius", at, 0.5, -0.28, effect="pop") for at, deed in offers if deed == TAKE),
        *_spots(stage, board),
        *(panels.means(stage, board, *chosen) if len(chosen) == 2 else ()),
    ]
    badges = [
        Badge(counted(points, "point") if board["goal"] else "", art="first-lord", tone=tone)
        for points, tone in zip(board["points"].tolist(), TONES, strict=True)
    ]
    prompt = _guidance(board, chosen, offers) if chosen else _prompt(view, hunted)
    return Scene(*stage.size, elements, prompt, pass_button(view), badges=badges, previews=True)


def _offers(view: View[Position], source: int, target: int | None = None) -> list[tuple[int, int]]:
    """Where the chosen piece can act, and by which kind of move."""
    moves = map(parts_of, cast(Ludus, view.game).engine.codes(view.sight))
    return [(to, deed) for start, to, deed in moves if start == source and target in (None, to)]


def _is_hunted(board: Board) -> bool:
    """Whether the mover's First Lord could be taken on the next turn."""
    lord, enemy = board["lord"][board["mover"]], 1 - board["mover"]
    return any(
        cell
        and SIDE[cell] == enemy
        and GAP[square, lord] <= max(board["reach"][KIND[cell]], int(lord < FIRST_SKY or FLIES[KIND[cell]]))
        and not rest_left(board, square)
        for square, cell in enumerate(board["cells"].tolist())
    )


def _prompt(view: View[Position], hunted: bool) -> str:
    board = view.sight.board
    if not view.moves:
        return victory(view, ENDINGS)
    if "pass" in view.moves:
        return "None of your pieces can act, so you must pass."
    if hunted:
        return "Your turn, and your First Lord is under attack: touch a piece to answer."
    if board["goal"] and SIDE[board["cells"][ZENITH]] == 1 - board["mover"]:
        return "Your turn, and the enemy is scoring from the sky's centre: touch a piece."
    return "Your turn: touch a piece to move or craft with."


def _guidance(board: Board, chosen: list[int], offers: list[tuple[int, int]]) -> str:
    title = TITLES[KIND[board["cells"][chosen[0]]]]
    if len(chosen) == 2:
        return f"Choose how your {title} takes the {TITLES[KIND[board['cells'][chosen[1]]]]}."
    if any(deed == CRAFT for _, deed in offers):
        return f"Touch a square for your {title}, or an enemy ringed with fire."
    if any(target == LINKED.get(chosen[0]) for target, _ in offers):
        flight = "in the sky to rise" if chosen[0] < FIRST_SKY else "on the ground to land"
        return f"Touch a square for your {title}, or the linked one {flight}."
    return f"Touch a square for your {title}."


def _spots(stage: Stage, board: Board) -> list[Element]:
    cells, tired, goal = board["cells"].tolist(), resting(board), int(board["goal"])
    known = {it: Occupant(_name(it), LETTERS[it], panels.about(board, KIND[it])) for it in set(cells) if it}

    def spot(square: int) -> Spot:
        occupant = known.get(cells[square])
        words = [spoken(square), occupant.name if occupant else "empty"]
        if square in tired:
            words.append(f"resting {counted(tired[square], 'turn')}")
        if square in LINKED:
            side, nothing = ("under", "open sky") if square < FIRST_SKY else ("over", "bare ground")
            other = known.get(cells[LINKED[square]])
            words.append(f"{side} {other.name if other else nothing}")
        found = Squares.spot(*stage.find(square), occupant, name=", ".join(words))
        found.about = " ".join(filter(None, (found.about, _about(square, goal, tired)))) or None
        return found

    return [stage.sky.board(lambda at: spot(FIRST_SKY + at)), stage.ground.board(spot)]


def _about(square: int, goal: int, tired: dict[int, int]) -> str:
    """What is to be said of a square, after its piece."""
    if square in tired:
        return f"It is resting, for {counted(tired[square], 'more turn')}."
    if square == ZENITH and goal:
        return f"Each turn that you begin with a piece here scores a point, and {goal} win."
    if square in LINKED:
        return (
            f"A flier can {'rise' if square < FIRST_SKY else 'land'} from here, to {spoken(LINKED[square])}."
        )
    return ""


def _name(cell: int) -> str:
    return f"{COLOURS[SIDE[cell]].lower()} {TITLES[KIND[cell]]}"


def _armies(stage: Stage, board: Board) -> list[Drawn]:
    cells, tired = board["cells"].tolist(), resting(board)
    standing = stage.from_the_back(it for it, cell in enumerate(cells) if cell)
    return [stage.piece(it, cells[it], opacity=0.78 if it in tired else 1) for it in standing]


def _links(stage: Stage, board: Board) -> list[Drawn]:
    """A flier is marked on the ground beneath it, and the ground's pieces are seen, small, from the sky."""
    cells = board["cells"].tolist()
    marks: list[Drawn] = []
    for square, linked in LINKED.items():
        if (cell := cells[linked]) and square < FIRST_SKY:
            marks.append(stage.sprite("overhead", square, 0.5, -0.26, tone=TONES[SIDE[cell]], slides=True))
        elif cell:
            below = stage.piece(square, cell, 0.52, -0.22, opacity=0.8)
            below.x -= 0.27 * CELL
            marks.append(below)
    return marks


def _rests(stage: Stage, board: Board) -> list[Drawn]:
    """An hourglass, and the turns left if there are several."""
    marks: list[Drawn] = []
    for square, turns in resting(board).items():
        glass = stage.sprite("hourglass", square, 0.48, 0.28, delay=0.3)
        marks.append(glass)
        if turns > 1:
            x, y = glass.x, glass.y + 0.46 * CELL
            marks += [disc(x, y, 13, fill="#1a2233"), Label(str(turns), x, y, 22, bold=True)]
    return marks


def _scope(stage: Stage, board: Board, source: int) -> list[Drawn]:
    """The chosen piece's linked square, and how far its furycraft reaches on both boards."""
    reach = board["reach"][KIND[board["cells"][source]]]
    reached = [stage.find(it) for it in range(len(NAMES)) if 0 < GAP[source, it] <= reach]
    marks: list[Drawn] = [
        squares.patch([at for on, at in reached if on == squares], f"{FIRE}4d", 2)
        for squares in (stage.ground, stage.sky)
    ]
    if source in LINKED and KIND[board["cells"][source]] != LEGIONARY:
        marks.append(stage.outline(LINKED[source], AZURE, weight=4))
        marks.append(Shape(_arc(stage, source, LINKED[source]), stroke=AZURE, weight=3.5, dash=8))
    return marks


def _arc(stage: Stage, source: int, target: int) -> str:
    (x0, y0), (x, y) = stage.centre(source), stage.centre(target)
    bow = min(0.3, 50 / hypot(x - x0, y - y0)) * (1 if x >= x0 else -1)
    return (
        f"M{x0:g} {y0:g}Q{(x0 + x) / 2 + bow * (y - y0):.1f} {(y0 + y) / 2 - bow * (x - x0):.1f} {x:g} {y:g}"
    )


def _last_move(stage: Stage, position: Position) -> list[Drawn]:
    if position.last in (NO_MOVE, PASS):
        return []
    source, target, deed = parts_of(position.last)
    if deed == CRAFT:
        return [stage.outline(source, FIRE), stage.sprite("scorch", target, delay=0.3)]
    return [
        stage.outline(source, AMBER, weight=3, dash=7),
        stage.outline(target, RED if deed == TAKE else AMBER, weight=3),
    ]


def _fury(stage: Stage, position: Position) -> list[Drawn]:
    """The fire flies from the crafter, and burns where it struck until the next move."""
    if position.last == NO_MOVE or parts_of(position.last)[2] != CRAFT:
        return []
    source, target, _ = parts_of(position.last)
    arc, key, last = _arc(stage, source, target), f"fury {position.seen[-1]:x}", OFF in position.board["lord"]
    return [
        Shape(arc, stroke="#ff5a1466", weight=11),
        Shape(arc, stroke="#ffd66b", weight=3.5),
        stage.sprite(
            "flame", target, 1.5 if last else 1, key=key, origin=stage.centre(source), effect="sway"
        ),
    ]
