"""A journey laid out as a test needs it, and played on loaded dice."""

import fabletop
from fabletop.core import Turn
from fabletop.games.knights_oaths.facts import Encounter, Knight, Quest

GAME = fabletop.load("knights-oaths")
CARDS = GAME.cards


class Loaded(Turn):
    """The dice show these faces, the last one for ever, and a deck gives `card` if it can."""

    def __init__(self, faces, card=None):
        super().__init__(b"")
        self.faces, self.card = list(faces), card

    def roll(self, sides=6):
        return self.faces.pop(0) if len(self.faces) > 1 else self.faces[0]

    def pick(self, items):
        return self.card if self.card in items else items[0]


def knight(*oaths, **fields):
    return Knight(oaths=oaths, kept=(0,) * len(oaths), **fields)


def quest(mine=None, theirs=None, **fields):
    return Quest((mine or knight(), theirs or knight()), 0, 0, **{"stage": "ride", **fields})


def meeting(card, mine=None, theirs=None):
    start = quest(mine, theirs, stage="approach", standing=((3, card),))
    return start._replace(encounter=Encounter(card, 3, (0, 0, 0)))


def play(facts, *moves, dice=(6,), card=None, game=GAME, passing=True):
    """A move is text, or a seat and text. Those asked for an item pass, unless the next move is theirs."""
    turn = Loaded(dice, card)
    for move in (*moves, None):
        seat, move = move if isinstance(move, tuple) else (None, move)
        while seat is None and None in facts.answers and passing and not game.laden(facts):
            facts = game.apply(facts, facts.answers.index(None), "pass", turn)
        if move:
            seat = game.acting(facts)[0] if seat is None else seat
            assert move in game.legal(game.sight(facts, seat), seat)
            facts = game.apply(facts, seat, move, turn)
    return facts


def state(facts, game=GAME):
    return fabletop.State.imagined(game, facts, b"")
