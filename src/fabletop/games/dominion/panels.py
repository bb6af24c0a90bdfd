"""What stands round the tiers: who holds each centre, the extra moves in hand, and the phase."""

from fabletop.core import View, counted, who
from fabletop.games.dominion.field import TIER_NAMES, Field
from fabletop.games.dominion.kernels import AMBER_BEAST, JADE_BEAST, TIERS
from fabletop.games.dominion.options import DominionOptions
from fabletop.games.dominion.rules import Table
from fabletop.games.dominion.stage import BRASS, INKS, PALE, TONES, Stage, art_of
from fabletop.kit.layout import abreast
from fabletop.scene import Drawn, Group, Label, Sprite, box, disc, line

EMBLEMS = (art_of(AMBER_BEAST), art_of(JADE_BEAST))
PHASES = ("Opening", "Battle", "Endgame")
DARK = "#140f24e6"
DIM = "#8d83a8"


def panels(view: View[Table], stage: Stage, field: Field, options: DominionOptions) -> list[Drawn]:
    phase = 1 + (field.turn >= options.endgame_from) if view.sight.battle else 0
    return [
        *(_hold(stage, field, options, tier) for tier in range(TIERS)),
        *(_army(view, stage, field, options, side) for side in (0, 1)),
        _phase(stage, min(field.turn, options.last_turn), options, phase),
    ]


def _hold(stage: Stage, field: Field, options: DominionOptions, index: int) -> Group:
    """A tier's name, and a lamp for each centre square that each side needs there."""
    tier, name = stage.boards[index], TIER_NAMES[index]
    parts: list[Drawn] = [Label(name, 0, 0, 25 if stage.tall else 21, PALE, bold=True, angle=90 * stage.tall)]
    for side, ink in enumerate(INKS):
        for lamp in range(options.centre_squares):
            out = (1 if side == stage.near else -1) * (72 + 30 * lamp if stage.tall else 56 + 20 * lamp)
            lit = lamp < field.held(side, index)
            at = (0, out) if stage.tall else (-out, 0)
            parts.append(
                disc(*at, 11 if stage.tall else 7, fill=ink if lit else DARK, stroke=ink, weight=1.5)
            )
    held = ", ".join(f"{who(side)} {field.held(side, index)}" for side in (0, 1))
    about = f"Begin a turn with {options.goal} to win."
    place = (tier.x + 369, tier.y, 42, 340) if stage.tall else (tier.x, tier.y - 200, 250, 30)
    return Group(parts, *place, name=f"The {name} tier's centre: {held}", about=about)


def _army(view: View[Table], stage: Stage, field: Field, options: DominionOptions, side: int) -> Group:
    """A side's extra moves, as gems. A wide screen has room for its name and numbers too."""
    near, left, tone = side == stage.near, field.extras[side], TONES[side]
    pitch = 36 if stage.tall else min(44, 226 / max(1, options.extra_moves))
    parts: list[Drawn] = []
    if not stage.tall:
        parts += [
            box(
                0,
                0,
                250,
                196,
                16,
                fill=DARK,
                stroke=INKS[side] if side in view.to_act else "#ffffff26",
                weight=2.5,
            ),
            Sprite(EMBLEMS[side], -70, -40, 100, 100, tone),
            Label(who(side), -12, -56, 26, w=126, align="start", bold=True),
            Label(counted(field.pieces(side), "piece"), -12, -24, 20, INKS[side], align="start"),
            Label(counted(left, "extra move"), 0, 76, 17, PALE, italic=True),
        ]
    for gem in range(options.extra_moves):
        along = pitch * abreast(gem, options.extra_moves)
        x, y = (0, along) if stage.tall else (along, 38)
        parts.append(Sprite("gem", x, y, pitch, pitch, tone, opacity=1 if gem < left else 0.18))
    beside = stage.boards[0 if near else -1]
    place = (21, beside.y, 42, 330) if stage.tall else (*((943, 590) if near else (160, 150)), 250, 196)
    about = "Spend an extra move to move again at once. A move that captures or turns ends the turn."
    return Group(parts, *place, name=f"{who(side)} has {counted(left, 'extra move')}", about=about)


def _phase(stage: Stage, turn: int, options: DominionOptions, phase: int) -> Group:
    count = (
        f"turn {turn} of {options.last_turn}" if phase else f"{counted(options.opening_moves, 'order')} each"
    )
    name = f"{PHASES[phase]}: {count}"
    about = f"The endgame runs from turn {options.endgame_from} to {options.last_turn}. Then most pieces win."
    if stage.tall:
        label = Label(name, 0, 0, 23, BRASS, w=340, italic=True, angle=-90)
        return Group([label], 21, stage.boards[1].y, 42, 340, name=name, about=about)
    parts: list[Drawn] = [line([(-86, -32), (86, -32)], stroke=DIM, weight=2)]
    for index, title in enumerate(PHASES):
        x, now = 86 * (index - 1), index == phase
        parts.append(
            disc(x, -32, 10 if now else 6, fill=BRASS if index <= phase else "#140f24", stroke=BRASS)
        )
        parts.append(Label(title, x, -4, 17, BRASS if now else DIM, bold=now))
    parts.append(Label(count.capitalize(), 0, 32, 21, PALE, italic=True))
    return Group(parts, stage.boards[1].x, 676, 250, 110, name=name, about=about)
