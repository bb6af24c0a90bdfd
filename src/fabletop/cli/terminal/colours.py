"""Colours for a scene's text. They only add to it: all that a player needs is in the words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from colorsys import rgb_to_hsv

from fabletop.core import named
from fabletop.scene import Drawn, Group, Label, Scene, Spot, Sprite
from fabletop.scene.legend import address, legend, squares

ROLES = {"plain": "", "heading": "bold", "faint": "dim", "square": "", "prompt": "bold"}
KEY, REFUSAL = "bold green", "red"

# The terminal's own six hues, which its owner has made legible on its background.
_WHEEL = ((25, "red"), (70, "yellow"), (165, "green"), (195, "cyan"), (255, "blue"), (335, "magenta"))
_SEATS = ("yellow", "cyan", "magenta", "green", "red", "blue")

# A board is painted, so that white and black pieces both show whatever the background.
_WOOD, _SHADES = "color(137)", {"white": "color(180)", "black": "color(137)"}
_CHOSEN, _OPEN, _CHANGED = "color(172)", "color(71)", "color(67)"
_LIGHT, _DARK, _GROUND = "bold color(231)", "bold color(16)", "color(58)"
_INKS = {
    "white|ivory": _LIGHT,
    "black|onyx": _DARK,
    "red|ruby": "bold color(88)",
    "blue|sapphire|water": "bold color(19)",
    "green|jade|forest": "bold color(22)",
    "amber|gold": "bold color(226)",
}
_NAMED = {"red|ruby|gules": "red", "blue|sapphire|azure": "blue", "green|jade|vert": "green"}


def seat_colour(seat: int, names: Sequence[str]) -> str:
    """By its name if that is a colour's, and otherwise by its place."""
    own = [_by_word(name, _NAMED) for name in names]
    spare = [colour for colour in _SEATS if colour not in own] or list(_SEATS)
    return own[seat] or spare[seat % len(spare)]


def thing_colour(thing: Drawn) -> str:
    """The hue nearest to its lettering, such as a card's suit, or with none to its own colour."""
    parts = list(_parts(thing))
    inks = [part.fill for part in parts if isinstance(part, Label)]
    for paint in inks[:1] or [part.tone.body for part in parts if isinstance(part, Sprite) and part.tone]:
        if re.fullmatch(r"#[0-9a-fA-F]{6}", paint):
            hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(paint[1:])))
            if saturation > 0.45 and value > 0.3:
                return next((name for limit, name in _WHEEL if 360 * hue < limit), "red")
    return ""


class BoardColours:
    def __init__(
        self,
        scene: Scene,
        names: Sequence[str],
        before: Scene | None,
        chosen: Sequence[str],
        open: Sequence[str],
    ) -> None:
        meanings = legend(list(squares(scene)))
        self._inks = {sign: _by_word(named(words, names), _INKS) for sign, words in meanings.items()}
        self._before = {address(spot): spot.glyph for spot in squares(before)} if before else {}
        self._chosen, self._open = set(chosen), set(open)

    def ground(self, spot: Spot) -> str:
        if spot.glyph.isspace():
            return ""
        if spot.choice in self._open:
            return f"on {_OPEN}"
        if address(spot) in self._chosen or spot.choice in self._chosen:
            return f"on {_CHOSEN}"
        if self._before.get(address(spot), spot.glyph) != spot.glyph:
            return f"on {_CHANGED}"
        return f"on {_SHADES.get((spot.name or '').rpartition(', ')[2], _WOOD)}"

    def ink(self, sign: str) -> str:
        """As the legend says, or else as diagrams have it: capitals and 1 are light, and the rest dark."""
        usual = _GROUND if not sign.isalnum() else _LIGHT if sign.isupper() or sign == "1" else _DARK
        return self._inks.get(sign) or usual


def _by_word(words: str, colours: Mapping[str, str]) -> str:
    return next((it for word, it in colours.items() if re.search(rf"\b({word})\b", words, re.I)), "")


def _parts(thing: Drawn) -> Iterator[Drawn]:
    yield thing
    for part in thing.parts if isinstance(thing, Group) else ():
        yield from _parts(part)
