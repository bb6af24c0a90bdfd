"""Exploding Snap on paper, where the cards are mercifully inert."""

from fabletop.games.exploding_snap.rules import ExplodingSnap
from fabletop.games.exploding_snap.table import PICTURES
from fabletop.kit.printables import Counters, Deck, Kit, Picture, Piece
from fabletop.kit.stationery import card, score_sheet
from fabletop.scene import Label, Sprite, disc

GAMES = 8


def kit(game: ExplodingSnap) -> Kit:
    options = game.options
    cards = [Piece(name, _card(name), options.copies) for name in PICTURES[: options.pictures]]
    # A try shows two cards, so no more than two fuses have the same length.
    fuses = [Piece(f"fuse {left}", _fuse(left), 2) for left in range(options.tries, 0, -1)]
    return Kit(
        [
            Deck("The deck", cards, _card("back")),
            Counters("Fuses", fuses, 18, "For Patience: how many tries a card has left."),
            score_sheet("Game", range(1, GAMES + 1), [*[""] * max(game.entry.players), "Exploded"]),
        ],
        needs=["A wand each: a chopstick will do", "A pencil"],
        notes=[
            "In a race, one player deals instead of tapping, counts the time aloud, and cries “Bang!”",
            "Patience and Bavarian take two cards of each picture.",
            "In Patience, lay the longest fuse on a card when it is first seen. After each try, change every "
            "other fuse for the next shorter one.",
        ],
    )


def _card(name: str) -> Picture:
    return card([Sprite(f"snap-{name}", 0, 0, 100, 140)])


def _fuse(left: int) -> Picture:
    coal = disc(0, 0, 25, fill="#fff6dc", stroke="#a8321a", weight=3)
    return Picture(
        [Sprite("snap-blast", 0, 0, 98, 98), coal, Label(str(left), 0, 0, 36, "#5a1622", bold=True)]
    )
