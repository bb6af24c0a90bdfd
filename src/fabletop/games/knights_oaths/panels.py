"""The cards as they are drawn: in the middle of the board, and as strips in the hand and the draft."""

from typing import Any

from fabletop.core import counted, who
from fabletop.games.knights_oaths.cards import Card, Cards, Final, Item, Oath
from fabletop.games.knights_oaths.facts import Encounter, Feat, Quest, Threat
from fabletop.games.knights_oaths.honour import SUCCESSES, deeds_of, met, pool, stakes
from fabletop.games.knights_oaths.pictures import portrait, seal
from fabletop.games.knights_oaths.vocabulary import WAYS, Way
from fabletop.kit.dice import BONE, die
from fabletop.kit.words import capital, signed
from fabletop.scene import Drawn, Group, Label, Sprite, Tone, box, paragraph

INK, FADED, GOOD, BAD, VELLUM = "#2c1b10", "#6a5238", "#1f6a34", "#a3231c", "#f6ebcf"
SMALL = 20
"""The least type in the middle of the board: 11 pixels on a phone."""
MIDDLE, SIDE = 350, 528
LEFT, TOP = MIDDLE - SIDE / 2, MIDDLE - SIDE / 2
HIT = Tone("#f3cf5e", "#9a7420", "#3a2606")
TINTS = {"face": "#dce6f2", "flee": "#e3ecd0", "fell": "#f3d9cd"}
BARS = {"face": "#4f7fc0", "flee": "#6f9a3c", "fell": "#c0533a"}
MEANINGS = {
    "face": "Make peace. If you succeed, the challenge is gone.",
    "flee": "Slip past. The challenge stays here, set for whoever comes next.",
    "fell": "Fight. If you succeed, the challenge is gone.",
}
DEFEAT = "Face it, Flee or Fell it. If the dice fail, you take a mark or give up an item."
PORTRAIT, ROW = 158, 114


def oaths_at_stake(cards: Cards, quest: Quest, seat: int, feats: list[Feat]) -> list[tuple[str, int]]:
    return [
        (f"{signed(points)} {cards.oaths[id].name}", points)
        for id, points in stakes(cards, quest, seat, feats)
    ]


def encounter_panel(cards: Cards, quest: Quest, encounter: Encounter) -> list[Drawn]:
    card = cards.challenges[encounter.card]
    kind = "Final Challenge" if isinstance(card, Final) else "Challenge"
    things = _heading(card, portrait(card), f"{kind} · {', '.join(card.traits)}", "#7a1f1a")
    return things + [
        _way(cards, quest, encounter, way, TOP + 233 + ROW * row) for row, way in enumerate(WAYS)
    ]


def _way(cards: Cards, quest: Quest, encounter: Encounter, way: Way, y: float) -> Group:
    """One way's dice and odds, what success brings, and what the challenger's oaths make of it."""
    card, dice, w = cards.challenges[encounter.card], pool(cards, encounter, way), SIDE - 24
    trying = deeds_of(cards, quest._replace(stage="approach"), quest.seat, way) if not encounter.way else []
    moments = [
        ("", trying),
        (" on success", [met(cards, quest, SUCCESSES[way])]),
        (" on defeat", [met(cards, quest, "defeated")]),
    ]
    sworn = [
        (text + when, it)
        for when, feats in moments
        for text, it in oaths_at_stake(cards, quest, quest.seat, feats)
    ]
    lines = [
        (" · ".join(text for text, it in sworn if it * sign > 0), ink) for sign, ink in ((1, GOOD), (-1, BAD))
    ]
    lines = [line for line in (*lines, (card.reward(way), FADED)) if line[0]]
    odds = f"{counted(dice.dice, 'die', 'dice')}, need {dice.need}"
    chosen, head, h = encounter.way == way, -12 * len(lines) + (1 if len(lines) > 2 else -3), ROW - 4
    edge, bar = INK if chosen else "#00000030", (w - 20) * dice.chance
    parts: list[Drawn] = [
        box(0, 0, w, h, 10, fill=TINTS[way], stroke=edge, weight=4 if chosen else 2),
        box(10 + (bar - w) / 2, h / 2 - 4, bar, 5, fill=BARS[way]),
        Sprite(f"way-{way}", 32 - w / 2, head, 40, 40),
        Label(way.capitalize(), 58 - w / 2, head, 30, INK, align="start", bold=True),
    ]
    if chosen and encounter.rolled:
        parts += [
            die(face, 6, 158 - w / 2 + 45 * n, head, 40, HIT if face >= dice.least else BONE, effect="tumble")
            for n, face in enumerate(encounter.rolled)
        ]
        parts.append(Label(f"need {dice.need}", w / 2 - 14, head, 24, INK, align="end", bold=True))
    else:
        parts.append(Label(odds, 144 - w / 2, head, 24, INK, align="start"))
        parts.append(Label(f"{dice.chance:.0%}", w / 2 - 14, head, 30, INK, align="end", bold=True))
    parts += [
        Label(
            text,
            14 - w / 2,
            head + (28 + 22 * row if len(lines) > 2 else 33 + 24 * row),
            SMALL,
            ink,
            w - 28,
            align="start",
            bold=ink != FADED,
        )
        for row, (text, ink) in enumerate(lines)
    ]
    words = " ".join([f"{way.capitalize()}: {odds}, {dice.chance:.0%}.", *(text for text, _ in lines)])
    faded = 0.4 if encounter.way and not chosen else 1
    about = f"{MEANINGS[way]} Each die succeeds on {dice.least} or more."
    return Group(
        parts, MIDDLE, y, w, h, key=way, name=words, about=about, choice=way, mark="glow", opacity=faded
    )


def threat_panel(cards: Cards, quest: Quest, threat: Threat) -> list[Drawn]:
    if threat.attacker is not None:
        item = cards.items[threat.card]
        heading = _heading(
            item, item.picture, f"{who(threat.attacker)} against {who(threat.victim)}", "#4b2a6b"
        )
        return [*heading, paragraph(item.rule, MIDDLE, MIDDLE + 80, SIDE - 60, 32, fill=INK, name=item.rule)]
    trap = cards.traps[threat.card]
    things = _heading(trap, "trap", f"A trap for {who(threat.victim)}", "#3d3d46")
    if not trap.answers:
        return [*things, paragraph(trap.rule, MIDDLE, MIDDLE + 80, SIDE - 60, 32, fill=INK, name=trap.rule)]
    for row, answer in enumerate(trap.answers):
        sworn = oaths_at_stake(cards, quest, threat.victim, [Feat(answer.manner)])
        oaths, w = " · ".join(text for text, _ in sworn), SIDE - 24
        parts: list[Drawn] = [
            box(0, 0, w, 166, 10, fill=TINTS[WAYS[2 * row]], stroke="#00000030", weight=2),
            Label(f"{answer.says} ({answer.manner})", 0, -54, 28, INK, w - 28, bold=True),
            paragraph(answer.rule, 0, 0, w - 28, 23, fill=INK),
            Label(oaths, 0, 58, 22, GOOD if sum(it for _, it in sworn) > 0 else BAD, w - 28, bold=True),
        ]
        name, choice = f"{answer.says}. {answer.rule} {oaths}", f"answer {answer.manner}"
        things.append(
            Group(parts, MIDDLE, TOP + 261 + 172 * row, w, 166, name=name, choice=choice, mark="glow")
        )
    return things


def _heading(card: Card, art: str, kind: str, colour: str) -> list[Drawn]:
    x, w, at = LEFT + PORTRAIT + 24, SIDE - PORTRAIT - 38, (LEFT + 12 + PORTRAIT / 2, TOP + 12 + PORTRAIT / 2)
    parts: list[Drawn] = [
        box(MIDDLE, MIDDLE, SIDE, SIDE, 14, fill=VELLUM, stroke=colour, weight=5),
        box(*at, PORTRAIT, PORTRAIT, 8, fill="url(#dawn)"),
        Sprite(art, at[0], at[1] + 3, PORTRAIT - 6, PORTRAIT - 6),
        box(*at, PORTRAIT, PORTRAIT, 8, stroke=colour, weight=4),
        Label(kind, x, TOP + 24, SMALL, colour, w, align="start"),
        Label(capital(card.name), x, TOP + 54, 29, INK, w, align="start", bold=True),
        paragraph(card.flavour, x, TOP + 120, w + 30, SMALL, fill=FADED, align="start", italic=True),
    ]
    parts[-1].w = w
    frame = Group([Group(parts, -MIDDLE, -MIDDLE)], MIDDLE, MIDDLE, SIDE, SIDE, effect="flip", key="card")
    frame.name, frame.about = f"{kind}: {card.name}. {card.flavour}", getattr(card, "rule", DEFEAT)
    return [frame]


def item_strip(item: Item, x: float, y: float, w: float, h: float, size: float, **look: Any) -> Group:
    tags, left = f"{', '.join(item.tags)} · worth {item.value}", h * 0.8 + 12 - w / 2
    room = w / 2 - left - 10
    parts: list[Drawn] = [
        box(0, 0, w, h, 10, fill=VELLUM, stroke="#b08a3c", weight=2),
        box(h * 0.4 + 5 - w / 2, 0, h * 0.8 - 2, h - 12, 7, fill="#33476b"),
        Sprite(item.picture, h * 0.4 + 5 - w / 2, 0, h * 0.74, h * 0.74),
        Label(item.name, left, size - h / 2, size * 1.12, INK, room * 0.52, align="start", bold=True),
        Label(tags, w / 2 - 10, size - h / 2, size, FADED, room * 0.46, align="end", italic=True),
        paragraph(item.rule, left, size * 0.72, room, size, fill=INK, align="start"),
    ]
    name = f"{item.name} ({tags}): {item.rule}"
    return Group(
        parts,
        x,
        y,
        w,
        h,
        key=item.id,
        name=name,
        about=f"{item.name} is used {item.timing}. {item.flavour}".strip(),
        choice=item.id,
        **look,
    )


def oath_strip(
    oath: Oath, x: float, y: float, w: float, h: float, size: float, note: str, **look: Any
) -> Group:
    """It wears a seal where there is room for one, and otherwise a stripe."""
    sealed, ink = w > 20 * size, GOOD if oath.worth > 0 else BAD
    left, top = (h * 0.9 + 4 if sealed else 20) - w / 2, size * 0.85 - h / 2
    room = w / 2 - left - 8
    rule = paragraph(oath.rule, left, size * 0.6, room + 16, size, fill=ink, align="start")
    rule.w = room
    parts: list[Drawn] = [
        box(0, 0, w, h, 8, fill=VELLUM, stroke="#b08a3c", weight=1.5),
        box(0, 0, w, h, 8, fill="url(#card-age)"),
        *(
            seal(oath, h * 0.47 - w / 2, 1, h * 0.92)
            if sealed
            else [box(8 - w / 2, 0, 8, h - 8, 4, fill=ink)]
        ),
        Label(oath.name, left, top, size * 1.05, INK, room * (0.72 if note else 1), align="start", bold=True),
        Label(note, w / 2 - 8, top, size, FADED, room * 0.26, align="end", italic=True),
        rule,
    ]
    dichotomy = f"Its Dichotomy is {oath.dichotomy}, and you may swear only one of those." * bool(
        oath.dichotomy
    )
    about = " ".join(filter(None, (oath.rule, dichotomy, oath.flavour)))
    return Group(parts, x, y, w, h, name=f"{oath.name}: {oath.rule} {note}", about=about, **look)
