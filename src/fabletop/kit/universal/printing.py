"""The universal deck on paper."""

from fabletop.kit.card_table import back
from fabletop.kit.printables import Deck, Piece
from fabletop.kit.stationery import card
from fabletop.kit.universal.deck import DECK, spoken
from fabletop.kit.universal.faces import BACK, face


def universal_deck() -> Deck:
    cards = [Piece(spoken(it), card(face(it))) for it in DECK]
    return Deck("The universal deck", cards, card(back(BACK)), note="It serves for both Elements and Unity.")
