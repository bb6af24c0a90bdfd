"""What lies beside the cloth: Kettle's purse, the stone just drawn, and a card for each quarry."""

from typing import NamedTuple

from fabletop.core import View, counted, who
from fabletop.games.farseer_stones.kernels import BLACK, QUARRY, RED, WHITE
from fabletop.games.farseer_stones.notation import COLOURS, SEATS, piece_name
from fabletop.games.farseer_stones.rules import Facts
from fabletop.scene import Drawn, Group, Label, Point, Sprite, box, disc

GOLD = "#f0b45c"
DYES = ("#2f68ad", "#d2731f")
ART = {WHITE: "white-stone", RED: "red-stone", BLACK: "black-stone", QUARRY: "buck", QUARRY + 1: "fox"}
ABOUT = {
    WHITE: "The weakest stone: red and black can kick it.",
    RED: "Red kicks white, and only black can kick it.",
    BLACK: "The strongest stone: nothing can kick it.",
}
PURSE = "Each turn's stone is drawn from here at random. When it is empty, the wider range wins."
RANGES = "Ways out are the empty points round a quarry. Its range is the empty points that it is nearer to."


class Places(NamedTuple):
    width: float
    height: float
    purse: Point
    tallies: tuple[Point, ...]
    hand: Point
    near: Point
    far: Point
    card: tuple[float, float]


WIDE = Places(
    1120, 770, purse=(88, 125), tallies=((88, 262), (88, 332), (88, 402)), hand=(88, 590),
    near=(1032, 570), far=(1032, 200), card=(166, 300),
)  # fmt: skip
TALL = Places(
    770, 1090, purse=(80, 1008), tallies=((225, 1012), (350, 1012), (475, 1012)), hand=(660, 1008),
    near=(195, 80), far=(575, 80), card=(366, 140),
)  # fmt: skip


def purse(facts: Facts, at: Places) -> list[Drawn]:
    things: list[Drawn] = [Sprite("purse", *at.purse, 160, 160, name="The purse", about=PURSE)]
    for (colour, name), place in zip(COLOURS.items(), at.tallies, strict=True):
        left = int(facts.board["purse"][colour])
        parts: list[Drawn] = [
            box(0, 0, 118, 62, 31, fill="#d9c59a30", stroke="#d9c59a40"),
            Sprite(ART[colour], -27, 0, 58, 58),
            Label(str(left), 27, 0, 32, bold=True),
        ]
        words = f"{counted(left, f'{name} stone')} in the purse"
        things.append(
            Group(
                parts, *place, 118, 62, key=name, name=words, about=ABOUT[colour], opacity=1 if left else 0.4
            )
        )
    return things


def in_hand(view: View[Facts], at: Places) -> list[Drawn]:
    colour, (x, y) = int(view.sight.board["hand"]), at.hand
    if not colour:
        return []
    key, name = f"hand {view.sight.board['purse'].sum()}", f"In hand: {piece_name(colour)}"
    return [
        disc(x, y - 14, 62, fill="url(#firelit)", stroke=GOLD, weight=3),
        Sprite(
            ART[colour],
            x,
            y - 14,
            112,
            112,
            key=key,
            origin=at.purse,
            delay=0.4,
            name=name,
            about=ABOUT[colour],
        ),
        Label("in hand", x, y + 64, 24, GOLD, italic=True),
    ]


def quarry_card(
    view: View[Facts], seat: int, at: Point, size: tuple[float, float], note: str, reach: int
) -> Group:
    (w, h), lit = size, seat in view.to_act
    (art_x, art_y), (x, y) = ((0, -68), (0, 62)) if h > w else ((-112, 0), (62, 0))
    parts: list[Drawn] = [
        box(0, 0, w, h, 20, fill="#0a0f15cc", stroke=GOLD if lit else f"{DYES[seat]}88", weight=3),
        Sprite(ART[QUARRY + seat], art_x, art_y, 140, 140),
        Label(who(seat), x, y - 38, 28, w=150 if h > w else 220, bold=True),
        Label(note, x, y + 2, 27, GOLD, w=150),
        Label(f"range {reach}", x, y + 38, 24, "#c5cfdb"),
    ]
    return Group(
        parts, *at, w, h, key=f"card {seat}", name=f"The {SEATS[seat]}: {note}, range {reach}", about=RANGES
    )
