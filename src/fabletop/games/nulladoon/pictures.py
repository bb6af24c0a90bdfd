"""The things that lie beside the board, each drawn about its own centre at the size that a phone shows it."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from fabletop.core import who
from fabletop.games.nulladoon import argument
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.box import Box, Kind
from fabletop.games.nulladoon.muster import USUAL_NULLA
from fabletop.games.nulladoon.table import Combat
from fabletop.games.nulladoon.vocabulary import LEXICON, Bruise, Spoil
from fabletop.kit.dice import die
from fabletop.kit.effects import Lose, printed
from fabletop.scene import Drawn, Group, Label, Sprite, Tone, box, disc

TONES = (Tone("#c43a2a", "#7c1d14", "#ffd98a"), Tone("#2f66c4", "#1a3a7c", "#dcecff"))
BANDS = {"axes": "#96331f", "shields": "#3d566e", "tracks": "#80591f", "herbs": "#35682f"}
FAVOURS = dict(
    zip(USUAL_NULLA, ("herbs", "silverwork", "arrow-points", "bearskin", "empty-bowl"), strict=True)
)
GOLD, PALE, INK, GOOD, BAD = "#f0c15e", "#d8cfb8", "#33240f", "#1c6130", "#a3241c"
HALE, HURT = Tone("#fbf3dc", INK, INK), Tone("#ffb03a", INK, INK)
TILE_W, TILE_H = 122, 88
"""A card, a claim or a note."""
SMALL = 11.5


def figure(kind: Kind, seat: int, x: float, y: float, size: float) -> list[Drawn]:
    return [Sprite(art, x, y, size, size, TONES[seat]) for art in (f"stand-{seat}", kind.figure)]


def heart(health: int, whole: bool, x: float, y: float, size: float) -> list[Drawn]:
    number = Label(str(health), x, y - size * 0.04, size * 0.72, INK, w=size * 0.8, bold=True)
    return [Sprite("heart", x, y, size, size, HALE if whole else HURT), number]


def slate(w: float, h: float, edge: str = "#e3b56066") -> Drawn:
    return box(0, 0, w, h, 8, fill="#101a14f2", stroke=edge, weight=1.5)


def prose(
    texts: Sequence[tuple[str, str]], top: float, w: float, size: float = SMALL, **look: Any
) -> list[Label]:
    """Texts, each in its colour, wrapped and set from the top down."""
    rows = [(line, fill) for text, fill in texts for line in wrap(text, int(w / (size * 0.47)))]
    return [
        Label(line, 0, top + size * (0.5 + 1.16 * row), size, fill, w=w, **look)
        for row, (line, fill) in enumerate(rows)
    ]


def note(title: str, text: str) -> list[Drawn]:
    heading = Label(title, 0, -31, 13, GOLD, w=TILE_W - 8, bold=True)
    return [slate(TILE_W, TILE_H), heading, *prose([(text, PALE)], -20, TILE_W - 8)]


def _sheet() -> list[Drawn]:
    return [
        box(1, 2, TILE_W, TILE_H, 8, fill="#00000066"),
        box(0, 0, TILE_W, TILE_H, 8, fill="#f8efd8", stroke="#5d4828"),
        box(0, 0, TILE_W, TILE_H, 8, fill="url(#card-age)"),
    ]


def _paper(band: str, title: str, emblem: str) -> list[Drawn]:
    return [
        *_sheet(),
        Sprite(emblem, 0, 13, 56, 56, opacity=0.045),
        box(0, -30, TILE_W - 5, 23, 6, fill=band),
        Sprite(emblem, 46, -30, 20, 20),
        Label(title, -54, -30, 15, "#fff8e4", w=86, align="start", bold=True),
    ]


def card_face(kit: Box, card: str, boon: bool = True) -> list[Drawn]:
    """Its name, its suit's boon, and what it brings to whoever takes it: red if that is unwelcome."""
    data, suit = kit.cards[card], kit.suit_of(card)
    lines = [(f"Boon: {suit.boon.words(LEXICON)}", "#6b5836")] * boon
    lines += [(printed([it], LEXICON), GOOD if _is_welcome(it) else BAD) for it in data.taken]
    name = Label(data.name, 0, -9, 12, INK, w=TILE_W - 6, bold=True)
    band = BANDS[suit.emblem]
    return [*_paper(band, f"{data.rank}  {suit.name}", suit.emblem), name, *prose(lines, 0, TILE_W - 3, 11)]


def _is_welcome(spoil: Spoil) -> bool:
    return isinstance(spoil, Lose | Bruise) != (spoil.whom == "you")


def card_chip(kit: Box, card: str) -> list[Drawn]:
    emblem = kit.suit_of(card).emblem
    return [
        box(0, 0, 40, 46, 6, fill=BANDS[emblem], stroke="#f8efd8", weight=2),
        Label(str(kit.cards[card].rank), 0, -11, 16, "#fff8e4", bold=True),
        Sprite(emblem, 0, 10, 20, 20),
    ]


def claim_face(claim: str, ours: int, theirs: int, answer: int) -> list[Drawn]:
    beaten = CLAIMS[CLAIMS[claim].answers].title
    return [
        *_paper("#5a3d78", CLAIMS[claim].title, "speech"),
        Label(str(ours), -34, 1, 28, INK, bold=True),
        Label(f"for you\n{theirs} for them", -16, 1, SMALL, "#6b5836", align="start"),
        Label(f"+{answer} v {beaten}", 0, 29, 12, GOOD, w=TILE_W - 8, bold=True),
    ]


def promise(nulla: str) -> list[Drawn]:
    """One of the usual favours that may be staked."""
    return [
        *_sheet(),
        box(0, 0, TILE_W - 8, TILE_H - 8, 5, stroke="#b98b45"),
        Sprite(FAVOURS[nulla], 0, -11, 50, 50),
        Label(nulla.capitalize(), 0, 27, 14, INK, w=TILE_W - 14, italic=True),
    ]


def debaters(y: float, size: float, winner: int | None = None) -> list[Drawn]:
    """Two norren, and a word between them. One who has lost fades."""
    parts: list[Drawn] = [Sprite("speech", 0, y - size * 0.2, size * 0.45, size * 0.45)]
    for seat, tone in enumerate(TONES):
        norren = [Sprite(art, 0, 0, size, size, tone) for art in (f"stand-{seat}", "norren")]
        parts.append(
            Group(norren, size * 0.8 * (2 * seat - 1), y, opacity=1 if winner in (None, seat) else 0.35)
        )
    return parts


def recruit(kind: Kind, seat: int, w: float) -> list[Drawn]:
    """A unit for sale, and its cost."""
    return [
        slate(w - 3, TILE_H),
        box(0, -14, w - 9, 54, 6, fill="#7e9a50"),
        *figure(kind, seat, 0, -14, min(52, w - 6)),
        Label(kind.name.replace(" ", "\n", 1), 0, 28, 11, w=w - 4),
        disc(w / 2 - 11, -34, 8.5, fill=GOLD, stroke=INK),
        Label(str(kind.cost), w / 2 - 11, -34, 12.5, INK, bold=True),
    ]


def unit_panel(kind: Kind, seat: int, health: int, w: float, h: float) -> list[Drawn]:
    left, top = 8 - w / 2, -h / 2
    rule = prose([(kind.rule, "#f3e7cf")], top + 64, w - 16, 12.5)
    below = top + 67 + 14.5 * len(rule)
    quip = prose([(kind.quip, GOLD)], below, w - 16, 12, italic=True)
    figures = f"Attack {kind.attack}, defence {kind.defence}\n"
    figures += f"Move {kind.move}, range {kind.range}, cost {kind.cost}"
    return [
        slate(w, h, TONES[seat].body),
        box(left + 27, top + 33, 54, 54, 6, fill="#7e9a50"),
        *figure(kind, seat, left + 27, top + 33, 52),
        Label(kind.name, left + 62, top + 16, 16, GOLD, w=w - 108, align="start", bold=True),
        Label(figures, left + 62, top + 43, 12.5, align="start"),
        *heart(health, health == kind.health, w / 2 - 20, top + 19, 24),
        *rule,
        *(quip if below + 14 * len(quip) <= h / 2 else ()),
    ]


def combat_panel(kit: Box, combat: Combat, w: float, h: float) -> list[Drawn]:
    """The two units, their dice and their sums, and what came of it."""
    parts = [slate(w, h)]
    sides = zip((-1, 1), (combat.attacker, combat.defender), combat.dice, combat.modifiers, strict=True)
    for way, unit, face, more in sides:
        kind, x, (body, edge, _) = kit.kinds[unit.kind], way * w * 0.36, TONES[unit.seat]
        parts += [
            box(x, -22, 60, 60, 6, fill="#7e9a50"),
            *figure(kind, unit.seat, x, -22, 58),
            die(face, 6, way * w * 0.125, -22, 44, Tone(body, edge, "#fff8e4"), name=None),
            Label(
                f"{'Attack' if way < 0 else 'Defence'} {face} + {more} = {face + more}",
                way * w / 4,
                21,
                13,
                w=w / 2 - 6,
            ),
        ]
    return [*parts, Label(result(combat), 0, 44, 16, GOLD, w=w - 12, bold=True)]


def result(combat: Combat) -> str:
    damage = max(0, combat.margin) if combat.damage is None else combat.damage
    argued = ", by argument" if combat.damage is not None and damage != max(0, combat.margin) else ""
    if damage >= combat.defender.health:
        return f"A deadly blow of {damage}{argued}"
    return f"A hit for {damage}{argued}" if damage else f"A miss{argued}"


def bubble(combat: Combat, side: int) -> Group:
    """What the attacker (0) or the defender (1) said."""
    seat, claim = (combat.attacker, combat.defender)[side].seat, CLAIMS[combat.claims[side]]
    answered, won = claim.answers == combat.claims[1 - side], argument.victor(combat) == seat
    parts: list[Drawn] = [
        box(
            0,
            0,
            300,
            92,
            20,
            fill="#f8efd8",
            stroke=GOLD if won else TONES[seat].edge,
            weight=6 if won else 2,
        ),
        Label(
            f"{who(seat)}: {claim.title}", -134, -25, 16, TONES[seat].edge, w=200, align="start", bold=True
        ),
        Label(str(combat.strengths[side]), 134, -23, 26, GOOD if won else INK, align="end", bold=True),
        *prose([(f"“{claim.retort if answered else claim.speech}”", INK)], -6, 270, 15, italic=True),
    ]
    return Group(parts, 0, 0, 300, 92)
