"""The key to a board drawn as text, worked out from its squares' names: "g3, forest, Ivory Dragon"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fabletop.scene.elements import Board, Drawn, Spot
from fabletop.scene.model import Scene

SHADES = ("black", "white")
_BLANK = ". "
_ELSEWHERE = ("over ", "under ")
"""Said of what another board shows."""


def squares(scene: Scene) -> Iterator[Spot]:
    boards = (element for element in scene.elements if isinstance(element, Board))
    return (spot for board in boards for row in board.rows for spot in row)


def address(thing: Drawn) -> str:
    """What a thing is called, without what is said of it."""
    return (thing.name or "").partition(", ")[0]


def legend(spots: Sequence[Spot]) -> dict[str, str]:
    """What each sign most often stands for. Tiles come first, so that a piece is not named for its tile."""
    meanings: dict[str, str] = {}
    for sign in sorted({sign for spot in spots for sign in spot.glyph}, key=lambda it: (it.isalnum(), it)):
        having = [spot for spot in spots if sign in spot.glyph]
        alone = [parts[0] for spot in having if spot.glyph == sign and (parts := _said(spot))]
        known = {meanings.get(other) for spot in having for other in spot.glyph}
        shared = [it for it in _said(having[0]) if it not in known and all(it in _said(s) for s in having)]
        if meaning := _usual(alone) if alone else next(iter(shared), None):
            meanings[sign] = meaning
    return {sign: meaning for sign, meaning in meanings.items() if sign not in _BLANK}


def footnotes(spots: Sequence[Spot]) -> dict[str, list[str]]:
    """What the signs leave unsaid, such as a piece's health, with the squares of which it is true."""
    meanings = legend(spots)
    bare = [spot for spot in spots if spot.glyph == "."]
    ground = Counter(part for spot in bare for part in _said(spot))
    usual = {part for part, count in ground.items() if count > 0.9 * len(bare)}
    places = {*ground, *(meaning for sign, meaning in meanings.items() if not sign.isalnum())}
    notes: dict[str, list[str]] = {}
    for spot in (spot for spot in spots if spot.glyph.strip()):
        said = [part for part in _said(spot) if part not in usual]
        told = [meanings.get(sign) for sign in spot.glyph]
        piece = [part for part in said if part not in places]
        # A stack's signs spell out all that its first words say.
        news = [part for part in piece[len(spot.glyph) > 1 :] if part not in told]
        for note in [", ".join(piece)] * bool(news) + [it for it in said if it in places and it not in told]:
            notes.setdefault(note, []).append(spot.choice or address(spot))
    return notes


def _usual(names: Sequence[str]) -> str:
    """What most are called, or else the first word that all share: "Red's …"."""
    name, count = Counter(names).most_common(1)[0]
    firsts = {it.partition(" ")[0] for it in names}
    return name if 2 * count > len(names) else f"{firsts.pop()} …" if len(firsts) == 1 else ""


def _said(spot: Spot) -> list[str]:
    parts = (spot.name or "").split(", ")[1:]
    return [part for part in parts if part not in ("empty", *SHADES) and not part.startswith(_ELSEWHERE)]
