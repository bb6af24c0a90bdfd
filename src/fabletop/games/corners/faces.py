"""The faces of the cards, with an index large enough for a phone."""

from fabletop.games.corners.deck import SUITS
from fabletop.kit.tricks import Card, Suit
from fabletop.scene import Drawn, Label, Sprite, Tone, disc

BACK = Tone("#7d2420", "#4a110f", "#e9c46f")
INKS = {"C": "#17301f", "D": "#c93d12", "S": "#181a30", "H": "#bd1a2c"}
COURTS = {
    "C": Tone("#2f6b45", "#a8352b", "#6b4020"),
    "D": Tone("#d2621f", "#27568f", "#e9bd55"),
    "S": Tone("#2b4a8c", "#7c3a86", "#3a3340"),
    "H": Tone("#b9252f", "#2f6b55", "#c8622b"),
}
"""Each suit's robes, linings and hair."""


def pip(suit: Suit, x: float, y: float, size: float, angle: float = 0) -> Sprite:
    return Sprite(SUITS[suit], x, y, size, size, ink(suit), angle=angle)


def ink(suit: Suit) -> Tone:
    return Tone(INKS[suit], INKS[suit], "#fdf7e7")


def face(card: Card) -> list[Drawn]:
    rank, suit = card[0], card[1]
    parts: list[Drawn] = [Sprite("card-paper", 0, 0, 100, 140)]
    if rank in "JQK":
        parts.append(Sprite(f"court-{rank}", 0, 0, 100, 140, COURTS[suit]))
    elif rank == "A":
        parts += [Sprite("wreath", 0, 2, 84, 84), pip(suit, 0, 0, 46)]
    else:
        parts.append(Sprite(f"pips-{card}", 0, 0, 100, 140, ink(suit)))
    for way, angle in ((-1, 0), (1, 180)):
        index = Label(
            rank.replace("T", "10"), 35 * way, 53 * way, 25, INKS[suit], w=26, bold=True, angle=angle
        )
        parts += [index, pip(suit, 36 * way, 30 * way, 19, angle)]
    return parts


def seal(trump: Suit) -> list[Drawn]:
    """A mark for every trump, so that the left bower is seen for what it is."""
    return [disc(-35, 54, 11.5, fill="#f3cd6b", stroke="#8a6218", weight=1.5), pip(trump, -35, 54, 14)]
