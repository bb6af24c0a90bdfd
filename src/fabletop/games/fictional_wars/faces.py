"""The faces of cards: small on the table, and large to be read."""

from collections.abc import Mapping, Sequence
from functools import cache
from textwrap import wrap
from typing import get_args

from fabletop.games.fictional_wars.cards import Card, Character, Source
from fabletop.games.fictional_wars.vocabulary import KEYWORDS, STATISTICS, Prop
from fabletop.kit.layout import abreast
from fabletop.scene import Drawn, Group, Label, Sprite, Tone, box, disc, paragraph

INK, PAPER, GOLD, ALARM = "#24161a", "#f6ecd3", "#f2c46b", "#ff9d8a"
GENRE_COLOURS = {
    "comedy": "#e0902a",
    "fantasy": "#47995c",
    "mystery": "#7d63c4",
    "science": "#3596c0",
    "romance": "#d4517b",
}
COLOURS = {
    "fair": "#f3cba6", "olive": "#d6a370", "dark": "#9a6540", "pale": "#e4e6e4", "black": "#35303d",
    "white": "#f5f1e6", "grey": "#9ba3ad", "brown": "#75492b", "tan": "#c39a62", "gold": "#e9bd4f",
    "ginger": "#d4772f", "red": "#c5353b", "pink": "#ec94ae", "purple": "#7a4ba8", "blue": "#36589f",
    "teal": "#3aa3a0", "green": "#5c9c4c",
}  # fmt: skip
LARGE = 330, 470
"""The size of a card that is being read."""
NAMED_FROM, DETAILED_FROM = 60, 84
"""The widths from which a small card has room for its name, and for its statistics."""
_PROPS = get_args(Prop)


@cache
def tone(colour: str) -> Tone:
    def towards(goal: int, share: float) -> str:
        return "#" + "".join(f"{round(it + (goal - it) * share):02x}" for it in bytes.fromhex(colour[1:]))

    return Tone(colour, towards(0, 0.27), towards(255, 0.35))


def hue(card: Card) -> str:
    return GENRE_COLOURS[card.genres[0]]


def picture(card: Card, x: float, y: float, size: float) -> Group:
    """A Character's portrait in its genre's frame, or a Source's book."""
    genre, book = card.genres[0], isinstance(card, Source)
    parts: list[Drawn] = [Sprite(f"scene-{genre}", 0, 0, 100, 100)]
    if book:
        parts.append(Sprite("book", 1, 4, 84, 84, tone(tone(hue(card)).edge)))
    held: list[Drawn] = []
    for layer in card.look:
        art, colours = f"part-{layer.part}", tone(COLOURS[layer.colour])
        if book:
            parts.append(Sprite(art, 2, 1, 36, 36, colours))
        elif layer.part in _PROPS:
            held.append(Sprite(art, 31, 31, 34, 34, colours))
        else:
            parts.append(Sprite(art, 0, 0, 100, 100, colours))
    return Group([*parts, Sprite(f"frame-{genre}", 0, 0, 100, 100), *held], x, y, scale=size / 100)


def seal(card: Card, x: float, y: float, radius: float) -> list[Drawn]:
    """Its cost on a round seal, or its points on a square one, with a bead for each further genre."""
    beads = [
        disc(x, y + radius * (0.5 + 0.8 * at), radius * 0.42, fill=GENRE_COLOURS[genre], stroke=PAPER)
        for at, genre in enumerate(card.genres[1:], 1)
    ]
    number = card.points if isinstance(card, Source) else getattr(card, "cost", 0)
    corner = radius / 4 if isinstance(card, Source) else radius
    return [
        *beads,
        box(x, y, 2 * radius, 2 * radius, corner, fill=tone(hue(card)).edge, stroke=PAPER, weight=radius / 8),
        Label(str(number), x, y, radius * 1.65, "#fff", bold=True),
    ]


def small(card: Card, width: float, values: Mapping[str, int] | None = None) -> list[Drawn]:
    """100 by 140, with as much as can be read at this width. `values` are its statistics as they stand."""
    parts: list[Drawn] = [
        box(0, 0, 100, 140, 7, fill=tone(hue(card)).edge, stroke=INK, weight=1.5),
        picture(card, 0, -20, 92),
        box(0, 47, 92, 39, 4, fill=PAPER),
    ]
    name = card.name.removeprefix("The ")
    if width >= DETAILED_FROM and isinstance(card, Character):
        parts.append(Label(name, 0, 37, 13.5, INK, w=88, bold=True))
        for at, statistic in enumerate(STATISTICS):
            value, x = (values or {}).get(statistic, card.scores[statistic].value), 22.5 * at - 39
            parts += [
                Sprite(statistic, x, 56, 11, 11),
                Label(str(value), x + 9.5, 56, 14, INK, w=10, bold=True),
            ]
    elif width >= NAMED_FROM:
        lines = wrap(name, 11, break_long_words=False)
        lines = lines if len(lines) < 3 else [lines[0], " ".join(lines[1:])]
        parts.append(Label("\n".join(lines), 0, 47, 16.5, INK, w=90, bold=True))
    else:
        parts[1:] = [picture(card, 0, -2, 96)]
    return [*parts, *seal(card, -35, -55, 13 if width >= NAMED_FROM else 18)]


def volume(source: Source, w: float, h: float, size: float, busy: int, lit: bool) -> list[Drawn]:
    """A Source on the table: a bound book, with a bead for each point that is dark while it is `busy`."""
    spine, stripe = min(9, w * 0.16), (w - 3) / len(source.genres)
    x, room = spine / 2 - 1.5, w - spine - 7
    parts: list[Drawn] = [box(1, 1.5, w - 2, h - 1, 2, fill=PAPER, stroke=INK)]
    parts += [
        box(stripe * (at + 0.5) - w / 2, -1, stripe, h - 2, fill=tone(GENRE_COLOURS[genre]).edge)
        for at, genre in enumerate(source.genres)
    ]
    parts += [
        box((spine - w) / 2, -1, spine, h - 2, fill="#00000055"),
        *(box((spine - w) / 2, h * at - 1, spine, 1.5, fill=GOLD) for at in (-0.32, -0.24, 0.24, 0.32)),
        box(-1.5, -1, w - 3, h - 2, 2, fill="url(#sheen)", stroke=GOLD if lit else INK, weight=1 + lit),
    ]
    emblem, title = source.look[0], source.name.removeprefix("The ")
    titled, side = room >= 58 and h >= 34, min(h * 0.52, room)
    if (pictured := not titled or room >= 110) and h >= 26:
        at = x + (side - room) / 2 * titled
        parts.append(Sprite(f"part-{emblem.part}", at, -h * 0.17, side, side, tone(COLOURS[emblem.colour])))
    if titled:
        space = room - side * pictured
        lines = wrap(title, int(space / size / 0.45), max_lines=2, placeholder="…", break_long_words=False)
        small_print = size * (0.84 if len(lines) > 1 else 1)
        parts.append(Label("\n".join(lines), x + (room - space) / 2, -h * 0.17, small_print, "#fff", w=space))
    step = min(h * 0.27, (room + 3) / source.points)
    for point in range(source.points):
        at, fill = x + step * abreast(point, source.points), INK if point < busy else "#ffe9a3"
        parts.append(disc(at, h * 0.28 * (h >= 26), step * 0.38, fill=fill, stroke=PAPER))
    return parts


def large(card: Card, values: Mapping[str, int] | None = None) -> list[Drawn]:
    w, h = LARGE
    top = -h / 2
    parts: list[Drawn] = [
        box(3, 6, w + 6, h + 4, 16, fill="#00000077"),
        box(0, 0, w, h, 14, fill=tone(hue(card)).edge, stroke=GOLD, weight=2),
    ]
    if not isinstance(card, Character):
        return [
            *parts,
            picture(card, 0, -58, 236),
            *seal(card, -141, top + 26, 17),
            Label(card.name, 0, top + 23, 22, "#fff", w=236, bold=True),
            Label(card.kind, 0, top + 46, 13, GOLD),
            box(0, 130, w - 16, 124, 8, fill=PAPER),
            paragraph(card.rule, 0, 130, w - 36, 16, fill=INK),
            paragraph(card.flavour, 0, 212, w - 30, 13, fill=PAPER, italic=True),
        ]
    parts += [
        box(0, 82, w - 16, h - 180, 8, fill=PAPER),
        picture(card, -78, top + 86, 156),
        *seal(card, -143, top + 22, 17),
        paragraph(card.name, 82, top + 38, 140, 20, fill="#fff", bold=True),
        Label(card.kind, 82, top + 80, 13, GOLD, w=150),
        paragraph(card.flavour, 82, top + 128, 150, 13, fill=PAPER, italic=True),
    ]
    for at, (statistic, score) in enumerate(card.scores.items()):
        value = (values or {}).get(statistic, score.value)
        parts += score_row(statistic, value, score.rule, 0, top + 196 + 43 * at, w - 24, at % 2 == 0)
    used = {deed.do for deeds in card.abilities.values() for deed in deeds}
    reminders = " ".join(words for keyword, words in KEYWORDS.items() if keyword in used)
    if card.rule:
        parts.append(paragraph(card.rule, 0, 142 if reminders else 168, w - 30, 13, fill=INK, bold=True))
    return [
        *parts,
        paragraph(reminders, 0, 200 if card.rule else 168, w - 10, 11.5, fill="#6a5540", italic=True),
    ]


def score_row(
    statistic: str, value: int, rule: str, x: float, y: float, w: float, tinted: bool = False
) -> Sequence[Drawn]:
    left = x - w / 2
    return [
        box(x, y, w, 42, 6, fill="#e9d9b0" if tinted else PAPER),
        Sprite(statistic, left + 19, y - 7, 22, 22),
        Label(str(value), left + 44, y - 6, 22, INK, bold=True),
        Label(statistic.title(), left + 31, y + 13, 11.5, "#6a5540"),
        paragraph(rule or "Nothing.", left + 66, y, w - 62, 12.5, fill=INK, align="start"),
    ]


def reading(card: Card, x: float, y: float, scale: float, values: Mapping[str, int] | None = None) -> Group:
    """A large card. Touching it puts it down."""
    name = f"{card.name}, {card.kind}. {card.text}"
    return Group(large(card, values), x, y, *LARGE, scale=scale, name=name, key="reading", mark="none")
