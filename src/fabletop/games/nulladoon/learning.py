"""Nulladoon as numbers. An order is its path: the unit, where it goes, and its target or `hold`.

A withdrawal is the square that it ends on. Any other move is one action.
"""

from itertools import product
from operator import attrgetter

from fabletop.core import Move, View
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.land import HOMES, MIDLAND, NAMES, SIDE, TILES
from fabletop.games.nulladoon.muster import LAID, USUAL_NULLA
from fabletop.games.nulladoon.rules import Nulladoon
from fabletop.games.nulladoon.table import SEATS, Sight
from fabletop.kit.learning import Bag, Cells, Encoding, Index, OneOf, Packed, Row, Square, derived

LONGEST_ORDER = 3


def encoding(game: Nulladoon) -> Encoding:
    box, pair = game.box, Row(len(SEATS))
    fields = {
        "land": Cells(OneOf(TILES)),
        "units": Cells(place=attrgetter("square")),
        "units.kind": OneOf(box.kinds),
        "units.seat": OneOf(SEATS),
        "arguments points boons orders strengths": pair,
        "nulla": Packed(Row(len(SEATS), Index(["", *USUAL_NULLA, ...]))),
        "tricks": Packed(Row(game.options.hand, Row(len(SEATS), (None, Index(box.cards))))),
        "trick": Packed(Row(len(SEATS), (None, OneOf(box.cards)))),
        "last": Row(2, Square(range(len(NAMES)))),
        "combat": Packed(),
        "kind": Index(box.kinds),
        "claims": Row(len(SEATS), Index(CLAIMS)),
        "undecided": Bag(SEATS),
        "hand": Packed(Bag(box.cards)),
        "claim": Packed(OneOf(["", *CLAIMS])),
        "chosen": Row(LONGEST_ORDER - 1, Square(NAMES)),
    }
    actions = [
        *(*NAMES, "hold", "pass", "stay", "accept", "argue"),
        *(f"claim {claim}" for claim in CLAIMS),
        *(f"stake {nulla}" for nulla in USUAL_NULLA),
        *(f"lay {tile} {NAMES[square]}" for tile, square in product(LAID, MIDLAND)),
        *(f"buy {kind} {NAMES[square]}" for kind, home in product(box.kinds, HOMES) for square in home),
        *(f"play {card}" for card in box.cards),
    ]
    return derived(game, actions, fields, board=(SIDE, SIDE), steps=_steps, longest=LONGEST_ORDER)


def _steps(view: View[Sight], move: Move) -> tuple[str, ...]:
    return view.path(move) if view.sight.table.stage in ("order", "withdraw") else (move,)
