"""What stands beside the boards of Ludus: each army's muster and points, and the choice of how to strike."""

from fabletop.core import counted, who
from fabletop.games.ludus.board import FIRST_LORD, FLIES, KIND, KINDS, TITLES, cell_of
from fabletop.games.ludus.kernels import CRAFT, material
from fabletop.games.ludus.rules import MEANS
from fabletop.games.ludus.stage import CELL, FIRE, GROUND_SIDE, GUTTER, PALE, SKY_SIDE, TONES, Stage, art_of
from fabletop.kit.from_to import TAKE
from fabletop.kit.kernels import Board
from fabletop.scene import Drawn, Group, Label, Sprite, box

NARROW = (GROUND_SIDE - SKY_SIDE) / 2 - GUTTER
CARD_WIDTH, CARD_HEIGHT = 208, 164


def about(board: Board, kind: int) -> str:
    words = f"{TITLES[kind]}: steps one square, {'and can fly' if FLIES[kind] else 'on the ground only'}."
    if board["reach"][kind]:
        words += f" Furycraft strikes {counted(board['reach'][kind], 'square')} away; {_cost(board, kind)}."
    return f"{words} Lose him and the game is lost." if kind == FIRST_LORD else words


def muster(stage: Stage, board: Board, side: int, active: bool) -> Group:
    """A wreath round the side's points, and its pieces by name and number."""
    (w, h), way = (NARROW, SKY_SIDE) if stage.tall else (SKY_SIDE, NARROW), 1 if side == stage.near else -1
    off = way * (SKY_SIDE / 2 + GUTTER + NARROW / 2)
    x, y = (stage.sky.x - off, stage.sky.y) if stage.tall else (stage.sky.x, stage.sky.y + off)
    (left, top, pitch), (wx, wy) = ((-72, 3, 41), (0, -92)) if stage.tall else ((-8, -70, 35), (-112, 12))
    goal, strength = int(board["goal"]), material(board, side)
    number, note = (board["points"][side], f"of {goal}") if goal else (strength, "strong")
    edge = "#e9c46f" if active else "#e9c46f40"
    parts: list[Drawn] = [
        box(0, 0, w - 2, h - 2, 8, fill="#0b1422d9", stroke=edge, weight=2),
        Label(who(side), wx, wy - (76 if stage.tall else 83), 24, w=150, bold=active),
        Sprite("wreath", wx, wy, 134, 134, TONES[side]),
        Label(str(number), wx, wy - 14, 46, bold=True),
        Label(note, wx, wy + 21, 22, PALE, italic=True),
    ]
    cells = board["cells"].tolist()
    for row, kind in enumerate(reversed(KINDS)):
        count, level = cells.count(cell_of(side, kind)), top + row * pitch
        faded = 1 if count else 0.35
        parts += [
            box(left, level, pitch - 3, pitch - 3, 5, fill="#8793a3", opacity=faded),
            Sprite(art_of(kind), left, level, pitch - 3, pitch - 3, TONES[side], opacity=faded),
            Label(TITLES[kind], left + 23, level, 22, w=116, align="start", opacity=faded),
            Label(str(count), w / 2 - (6 if stage.tall else 14), level, 22, PALE, align="end", opacity=faded),
        ]
    tally = f"{who(side)}'s army is worth {counted(strength, 'Legionary', 'Legionaries')}"
    return Group(parts, x, y, w, h, name=tally, about=f"{tally}. At the move limit, the greater worth wins.")


def means(stage: Stage, board: Board, source: int, target: int) -> list[Drawn]:
    """Two cards, clear of the fight, for a capture that can be made by furycraft or by moving."""
    (x, y), kind = stage.centre(target), KIND[board["cells"][source]]
    width, height = stage.size
    x = min(max(x, CARD_WIDTH + 16), width - CARD_WIDTH - 16)
    y += (1.5 * CELL + CARD_HEIGHT / 2 + 6) * (1 if y < height / 2 else -1)
    cards = {
        CRAFT: (-1, "flame", FIRE, f"stay here;\n{_cost(board, kind)}"),
        TAKE: (1, "gladius", "#dfe6ee", "take its square;\nno rest"),
    }
    return [
        Group(
            [
                box(0, 0, CARD_WIDTH, CARD_HEIGHT, 14, fill="#0b1422f2", stroke=colour, weight=3),
                Sprite(art, 0, -46, 64, 64),
                Label(MEANS[deed].capitalize(), 0, 1, 29, colour, bold=True),
                Label(words, 0, 46, 22, w=CARD_WIDTH - 14),
            ],
            x + way * (CARD_WIDTH / 2 + 6),
            y,
            CARD_WIDTH,
            CARD_HEIGHT,
            name=f"{MEANS[deed].capitalize()}: {' '.join(words.split())}",
            choice=MEANS[deed],
            mark="none",
            effect="pop",
        )
        for deed, (way, art, colour, words) in cards.items()
    ]


def _cost(board: Board, kind: int) -> str:
    return f"then rest {counted(board['rest'][kind], 'turn')}" if board["rest"][kind] else "no rest"
