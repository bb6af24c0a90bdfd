"""The drawing of dice."""

from typing import Any

from fabletop.scene import Drawn, Group, Label, Sprite, Tone, disc

BONE = Tone("#f1e6cc", "#8d7a55", "#2b1c10")

# Where the pips lie, in steps from the centre.
_DIAGONAL, _OTHER_DIAGONAL, _SIDES = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(-1, 0), (1, 0)]


def die(
    face: int | None, sides: int, x: float, y: float, size: float, tone: Tone = BONE, **look: Any
) -> Group:
    """A die showing a face, or none: a cube with pips up to six sides, and a numbered gem above that.

    To see it thrown, give `effect="tumble"` and a `key` that is new for each throw. For a die with
    pictures, take a blank one and add to its `parts`, which are drawn 100 across.
    """
    parts: list[Drawn] = [Sprite("die-cube" if sides <= 6 else "die-gem", 0, 0, 112, 112, tone)]
    if face is not None and sides <= 6:
        pips = (
            [(0, 0)] * (face % 2)
            + _DIAGONAL * (face > 1)
            + _OTHER_DIAGONAL * (face > 3)
            + _SIDES * (face > 5)
        )
        parts += [disc(23 * across, 23 * down - 2, 9, fill=tone.trim) for across, down in pips]
    elif face is not None:
        parts.append(Label(str(face), 0, 5, 34, tone.trim, w=42, bold=True))
    name = f"A d{sides}" + ("" if face is None else f" showing {face}")
    return Group(parts, x, y, 100, 100, **{"scale": size / 100, "name": name, **look})
