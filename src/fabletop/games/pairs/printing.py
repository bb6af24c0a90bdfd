"""Pairs on paper."""

from collections import Counter

from fabletop.games.pairs.faces import LOOKS, face
from fabletop.games.pairs.rules import DECK, Pairs
from fabletop.kit.card_table import back
from fabletop.kit.printables import Deck, Kit, Piece
from fabletop.kit.stationery import card


def kit(game: Pairs) -> Kit:
    look = game.options.deck
    cards = [Piece(str(rank), card(face(look, rank)), count) for rank, count in Counter(DECK).items()]
    return Kit(
        [Deck(f"The {look.title()} deck", cards, card(back(LOOKS[look].back)))],
        notes=["No score sheet is needed: the cards that you have scored lie in front of you."],
    )
