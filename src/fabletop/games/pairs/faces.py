"""The three decks' cards. The art has a frame for each deck and a picture for each of its ranks."""

from typing import NamedTuple

from fabletop.scene import Drawn, Label, Sprite, Tone


class Look(NamedTuple):
    back: Tone
    pictures: tuple[str, ...]
    """What each rank shows, from 1 to 10."""


LOOKS = {
    "commonwealth": Look(
        Tone("#8c2a22", "#561511", "#e9c46f"),
        ("crown", "lute", "sword", "book", "key", "lamp", "wagon", "tankard", "apple", "coins"),
    ),
    "faen": Look(
        Tone("#27306b", "#141738", "#c9d6f2"),
        ("moon", "tree", "waystones", "stag", "owl", "butterfly", "harp", "wisp", "toadstool", "stars"),
    ),
    "modegan": Look(
        Tone("#135a55", "#0a3330", "#ecc873"),
        ("peacock", "mask", "fan", "tower", "dagger", "ring", "goblet", "rose", "bell", "grapes"),
    ),
}

# A rank has one colour in every deck, so that a pair is seen before it is read.
COLOURS = (
    "#a9770c", "#7a3f9d", "#3c6478", "#1f7a6d", "#b4467e",
    "#2b57a8", "#3a3340", "#b8531a", "#4a7a22", "#ab2328",
)  # fmt: skip


def face(deck: str, rank: int) -> list[Drawn]:
    tone = Tone(COLOURS[rank - 1], "#2a1a10", "#ecc873")
    return [
        Sprite(f"{deck}-frame", 0, 0, 100, 140, tone),
        Sprite(f"{deck}-{LOOKS[deck].pictures[rank - 1]}", 0, 21, 78, 78, tone),
        Label(str(rank), -25, -45, 36, "#fffaf0", w=38, bold=True),
    ]
