"""Weo Ovare on paper: a gallery for each player, and a deck to pick a secret from."""

from fabletop.games.weo_ovare.court import Court
from fabletop.games.weo_ovare.portraits import portrait
from fabletop.games.weo_ovare.rules import WeoOvare
from fabletop.kit.printables import SMALL_CARD, Chart, Deck, Figures, Kit, Picture, Piece, Prose, Words
from fabletop.kit.stationery import FAINT, card
from fabletop.scene import Drawn, Group, Sprite, box


def kit(game: WeoOvare) -> Kit:
    court = game.court
    pieces = [Piece(figure.name, _face(court, at), game.players) for at, figure in enumerate(court.figures)]
    rows = [
        (figure.name, figure.title or "–", ", ".join(court.traits_of(at)) or "–")
        for at, figure in enumerate(court.figures)
    ]
    back = card([Sprite("wo-back", 0, 0, 100, 142)])
    return Kit(
        [
            Figures("The galleries", pieces, 27, "Each player stands up one of every figure."),
            Deck("The secret cards", pieces, back, SMALL_CARD, "Each player takes one of every figure."),
            Chart("The court", ("Name", "Title", "Traits"), rows),
        ],
        notes=[
            "Pick your secret from your own cards, and hide the rest.",
            "Knock over each figure that is ruled out.",
        ],
    )


def _face(court: Court, at: int) -> Picture:
    figure = court.figures[at]
    words = [Words(figure.name, 11, bold=True), Words(figure.title, 7.5, FAINT, italic=True)]
    things: list[Drawn] = [
        Group(portrait(court, at), 0, -13, scale=0.86),
        box(0, -13, 87, 104, stroke="#c8962e", weight=2.5),
    ]
    return Picture(things, 100, 140, [Prose(words, 0, 54, 88, 23)])
