"""Pskany Skasyat as numbers: those of Haeseni Chess, and the drinks."""

from fabletop.games.haeseni_chess import learning as sober
from fabletop.games.pskany_skasyat.rules import PskanySkasyat
from fabletop.kit.learning import Encoding, Row


def encoding(game: PskanySkasyat) -> Encoding:
    owed, drinking = Row(game.players, Row(game.options.drink_lasts)), (None, Row(game.options.pieces))
    return sober.encoding(game, {"owed": owed, "drinks": Row(game.players), "drinking": drinking})
