"""Pskany Skasyat on paper: Haeseni Chess, and a place to keep each player's drink."""

from fabletop.games.haeseni_chess import printing
from fabletop.games.pskany_skasyat.rules import PskanySkasyat
from fabletop.kit.printables import Chart, Kit

ROLLS = 14


def kit(game: PskanySkasyat) -> Kit:
    sober, options = printing.kit(game), game.options
    note = (
        f"When you drink, write the roll in your next {options.drink_lasts} boxes, adding to what is there. "
        "Take a box's number off each roll, and cross it out."
    )
    rows = [(colour, *[""] * ROLLS) for colour in printing.FIGURES.values()]
    slate = Chart("The slate", ("Side", *[""] * ROLLS), rows, note, row_height=10)
    dice = [f"A d{options.drink_die} for the drinks"] * (options.drink_die != 6)
    return Kit(
        [*sober.parts, slate],
        [*sober.needs, *dice, "A pencil"],
        ["Any drink will do, or none.", "The sober rules in full: fabletop print haeseni-chess."],
    )
