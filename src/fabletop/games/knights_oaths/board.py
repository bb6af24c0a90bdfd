"""The map: a loop of 32 squares round the castle, and the knights on it."""

from functools import cache

from fabletop.core import View, counted, who
from fabletop.games.knights_oaths.cards import Cards
from fabletop.games.knights_oaths.facts import CENTRE, CHALLENGE, ITEM, LOOP, PLAIN, TRAP, Quest
from fabletop.games.knights_oaths.panels import MIDDLE
from fabletop.games.knights_oaths.pictures import TONES, crest, portrait
from fabletop.kit.layout import abreast
from fabletop.scene import Drawn, Group, Point, Sprite, Zone, box

SIZE, STEP, WIDE = 700, 76, 1130
FURTHEST = 12
"""The squares ahead of a knight that may be tried, and say why they are out of reach."""
_LOOKS = {
    PLAIN: ("#e6d3a3", "hoofprints", "Nothing happens here."),
    ITEM: ("#efc75a", "chest", "Land here to find an item."),
    TRAP: ("#7c7a86", "trap", "Land here to spring a trap."),
    CHALLENGE: ("#b8443a", "swords", "Land or stop here to meet a challenge."),
}


def place(square: int) -> Point:
    """Clockwise from the bottom left corner."""
    side, step = divmod(square, 8)
    across, down = [(-4, 4 - step), (step - 4, -4), (4, step - 4), (4 - step, 4)][side]
    return MIDDLE + across * STEP, MIDDLE + down * STEP


def draw(cards: Cards, view: View[Quest]) -> list[Drawn | Zone]:
    quest, standing = view.sight, dict(view.sight.standing)
    ahead = range(1, FURTHEST + 1) if quest.stage == "halt" and view.moves else ()
    goes = {(quest.knight.square + far) % len(LOOP): f"go {far}" for far in ahead}
    squares = []
    for square in range(len(LOOP)):
        card = cards.challenges[standing[square]] if square in standing else None
        waiting = card and (portrait(card), f"A set challenge: {card.name}. {card.flavour}")
        squares.append(_square(square, square in quest.vanished, waiting, goes.get(square)))
    return [Sprite("realm", MIDDLE, MIDDLE, SIZE, SIZE), *squares, Zone("Knights", _knights(quest))]


@cache
def _square(square: int, vanished: bool, waiting: tuple[str, str] | None, choice: str | None) -> Group:
    fill, art, about = _LOOKS[LOOP[square]]
    if square == 0:
        fill, art, about = "#9cc3e0", "pavilion", "The start. Pass it again, and the centre is open to you."
    elif vanished:
        fill, art, about = "#d8dcae", "laurel", "This challenge was resolved, and is gone."
    elif waiting:
        fill, (art, about) = "#f0b79a", waiting
    side = 66 if waiting else 58
    parts: list[Drawn] = [
        box(0, 0, STEP - 5, STEP - 5, 9, fill=fill, stroke="#3a2812", weight=2),
        box(0, 0, STEP - 5, STEP - 5, 9, fill="url(#sheen)"),
        Sprite(art, 0, 0, side, side, angle=90 * (square // 8) if art == "hoofprints" else 0),
    ]
    name = f"Square {square}. {about}"
    return Group(parts, *place(square), STEP, STEP, name=name, about=about, choice=choice, mark="glow")


def _knights(quest: Quest) -> list[Drawn]:
    things: list[Drawn] = []
    for seat, knight in enumerate(quest.knights):
        company = [at for at, other in enumerate(quest.knights) if other.square == knight.square]
        (x, y), size = place(knight.square), 84 - 7 * (len(company) - 1)
        x += abreast(company.index(seat), len(company)) * 44 / max(1.4, len(company) - 1)
        if seat == quest.seat and quest.encounter and quest.encounter.square == CENTRE:
            x, y = MIDDLE, MIDDLE - 4 * STEP
        shield = Sprite(crest(seat), 0, 0, size, size, TONES[seat])
        lit = seat == quest.seat and quest.stage != "over"
        name = f"{who(seat)} on square {knight.square}, with {counted(knight.marks, 'mark')}"
        lap = (
            "may enter the centre"
            if knight.lapped
            else f"{counted(len(LOOP) - knight.square, 'square')} of the lap to ride"
        )
        marks = [Sprite("wound", size / 2 - 14, 17 * n - size / 2 + 20, 24, 24) for n in range(knight.marks)]
        things.append(
            Group(
                [shield, *marks],
                x,
                y - 2,
                20,
                20,
                key=f"knight {seat}",
                name=name,
                about=f"{who(seat)} has {knight.honour} honour, and {lap}.",
                effect="float" if lit else None,
            )
        )
    return things
