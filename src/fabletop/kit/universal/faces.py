"""The faces of the cards, with an index that can be read in a crowded hand on a phone."""

from fabletop.kit.tricks import Card, Suit
from fabletop.kit.universal.deck import SUITS, UNIVERSALS, spoken
from fabletop.scene import Drawn, Label, Sprite, Tone

BACK = Tone("#2c2a63", "#171540", "#e6c36a")
TONES = {
    "A": Tone("#e0a516", "#8a5c00", "#fff3c4"),
    "W": Tone("#2470cc", "#14468f", "#d5ecff"),
    "F": Tone("#d8321f", "#a51b12", "#ffe0c2"),
    "E": Tone("#26221f", "#14110f", "#e4ddcf"),
}


def rune(suit: Suit, x: float, y: float, size: float) -> Sprite:
    return Sprite(f"rune-{suit}", x, y, size, size, TONES[suit])


def face(card: Card, trump: bool = False) -> list[Drawn]:
    crown: list[Drawn] = [Sprite("trump-crown", -33, -2, 21, 15)] * trump
    if card in UNIVERSALS:
        return [
            Sprite(f"universal-{card}", 0, 0, 100, 140),
            rune(card[0], -33, -52, 24),
            rune(card[1], -33, -25, 24),
            *crown,
        ]
    suit, number = card[0], card[1:]
    return [
        Sprite(f"element-{suit}", 0, 0, 100, 140),
        Label(number, -32, -51, 31, TONES[suit].edge, w=31, bold=True),
        rune(suit, -33, -24, 22),
        *crown,
    ]


def standing(card: Card, trump: Suit | None) -> str:
    """What the card is good for in this hand."""
    if card in UNIVERSALS:
        place = (
            "one of the two highest trumps"
            if not trump
            else f"the {'' if trump in card else 'second '}highest trump"
        )
        return f"The {spoken(card)}: {place}. It follows as a trump, whatever its colours."
    if card[0] == trump:
        return f"The {spoken(card)}, a trump: it beats any card of another suit."
    return f"The {spoken(card)}. {SUITS[card[0]]} runs from 1 up to 13."
