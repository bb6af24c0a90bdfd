"""Drazaniy on paper: the clues as cards, and a slate for the shrinking dice."""

from fabletop.games.drazaniy.clues import Clue
from fabletop.games.drazaniy.rules import Drazaniy
from fabletop.kit.printables import SMALL_CARD, Chart, Deck, Kit, Picture, Piece, Prose, Words
from fabletop.kit.stationery import FAINT, NAME, card
from fabletop.scene import Drawn, Sprite, box, line

CURTAIN = "#8c2420"
DRINKS = 12
FACE = 124
"""The height that a card's clues share."""


def kit(game: Drazaniy) -> Kit:
    options, clues = game.options, game.deck
    count = -(-len(clues) // options.offered)
    offers = [clues[first::count] for first in range(count)]
    cards = [Piece(" / ".join(it.text for it in offer), _card(list(offer), options.hint)) for offer in offers]
    back = card([*_border(), Sprite("dz-masks", 0, 0, 80, 56)])
    rows = [(NAME, str(options.ceiling), *[""] * DRINKS) for _ in range(max(game.entry.players))]
    note = "Write down each roll: it is the size of that player's next die."
    columns = ("Name", "Start", *(str(it + 1) for it in range(DRINKS)))
    return Kit(
        [
            Deck("The clues", cards, back, SMALL_CARD, "The actor draws a card, and chooses a clue from it."),
            Chart("The slate", columns, rows, note, 9, 2),
        ],
        needs=[
            "Two ten-sided dice",
            f"A timer, for {options.seconds} seconds",
            "A pencil, and any drink you like",
        ],
        notes=[
            "To roll out of a number, roll a ten-sided die for each of its digits, and roll again if the "
            "result is too high or is nothing. Out of 100, two dice will do: 00 is 100."
        ],
    )


def _border() -> list[Drawn]:
    return [
        box(0, 0, 92, 132, 5, stroke=CURTAIN, weight=1.2),
        box(0, 0, 88, 128, 3.5, stroke="#c8962e", weight=0.5),
    ]


def _card(offer: list[Clue], hint: bool) -> Picture:
    each = FACE / len(offer)
    middles = [each * (at + 0.5) - FACE / 2 for at in range(len(offer))]
    rules = [
        line([(-26, y + each / 2), (26, y + each / 2)], stroke="#c8962e", weight=0.5) for y in middles[:-1]
    ]
    prose = [
        Prose(
            [Words(clue.text, 11, bold=True), Words(clue.kind * hint, 7, FAINT, italic=True)],
            0,
            y,
            80,
            each - 6,
        )
        for clue, y in zip(offer, middles, strict=True)
    ]
    return Picture([*_border(), *rules], 100, 140, prose)
