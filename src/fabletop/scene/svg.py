"""A scene as a still picture."""

from collections.abc import Sequence
from html import escape

from fabletop.core import AnyGame, named
from fabletop.scene.art import SVG, needed
from fabletop.scene.elements import Drawn, Group, Label, Shape, Sprite
from fabletop.scene.model import Scene
from fabletop.scene.typeset import printable

TYPEFACES = "'Iowan Old Style', 'Palatino Linotype', Palatino, P052, 'Book Antiqua', Georgia, serif"
LINE_HEIGHT = 1.18
_LETTER = 0.48
"""The mean width of a letter, as a share of the size. A still picture cannot measure its text."""


def to_svg(scene: Scene, game: AnyGame, names: Sequence[str] | None = None) -> str:
    """A complete SVG document, with the art that it uses."""
    body = "".join(_placed(thing, names or game.seat_names) for thing in scene.things())
    room = f'<rect width="100%" height="100%" fill="{game.entry.theme.room}"/>'
    return (
        f'<svg xmlns="{SVG}" viewBox="0 0 {scene.width:g} {scene.height:g}" font-family="{TYPEFACES}">'
        f"{needed(game.entry, body)}{room}{body}</svg>"
    )


def _placed(thing: Drawn, names: Sequence[str]) -> str:
    look = _look(thing, names)
    place = f"translate({thing.x:g} {thing.y:g})"
    if thing.angle or thing.scale != 1:
        place += f" rotate({thing.angle:g}) scale({thing.scale:g})"
    fade = f' opacity="{thing.opacity:g}"' if thing.opacity != 1 else ""
    return f'<g transform="{place}"{fade}>{look}</g>' if look else ""


def _look(thing: Drawn, names: Sequence[str]) -> str:
    match thing:
        case Sprite(art, _, _, w, h, tone):
            colours = f"--body:{tone.body};--edge:{tone.edge};--trim:{tone.trim}" if tone else ""
            frame = f'x="{-w / 2:g}" y="{-h / 2:g}" width="{w:g}" height="{h:g}"'
            return f'<use href="#{escape(art)}" {frame} style="{escape(colours)}"/>'
        case Shape():
            dash = f' stroke-dasharray="{thing.dash:g}"' if thing.dash else ""
            return (
                f'<path d="{escape(thing.d)}" fill="{escape(thing.fill)}" stroke="{escape(thing.stroke)}" '
                f'stroke-width="{thing.weight:g}" stroke-linecap="round" stroke-linejoin="round"{dash}/>'
            )
        case Label():
            return _text(thing, named(thing.text, names).split("\n"))
        case Group():
            return "".join(_placed(part, names) for part in thing.parts)
    return ""


def _text(label: Label, lines: Sequence[str]) -> str:
    face = ' font-weight="bold"' * label.bold + ' font-style="italic"' * label.italic
    first = 0.34 - LINE_HEIGHT * (len(lines) - 1) / 2
    spans = "".join(
        f'<tspan x="0" y="{first + LINE_HEIGHT * row:.2f}em">{escape(printable(line))}</tspan>'
        for row, line in enumerate(lines)
    )
    widest = max(map(len, lines)) * _LETTER
    size = min(label.size, label.w / widest) if label.w and widest else label.size
    look = f'font-size="{size:g}" fill="{escape(label.fill)}" text-anchor="{label.align}"{face}'
    return f"<text {look}>{spans}</text>"
