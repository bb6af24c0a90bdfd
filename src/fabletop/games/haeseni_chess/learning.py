"""Haeseni Chess as numbers. An action is `roll`, or the place of the piece to move."""

from collections.abc import Mapping

from fabletop.core import View
from fabletop.games.haeseni_chess.notation import places_by_label
from fabletop.games.haeseni_chess.rules import HaeseniChess
from fabletop.games.haeseni_chess.track import DEEPEST, OUT, SIX
from fabletop.kit.learning import Encoding, OneOf, Row, derived
from fabletop.kit.learning.codecs import Declared


def encoding(game: HaeseniChess, more: Mapping[str, Declared] | None = None) -> Encoding:
    """A variant declares its further fields in `more`."""
    fields = {
        "pieces": Row(game.players, Row(game.options.pieces, OneOf(range(OUT, DEEPEST + 1)))),
        "seat": OneOf(range(game.players)),
        "roll": OneOf(range(SIX + 1)),
        **(more or {}),
    }
    return derived(game, ["roll", *places_by_label(game.players, 0)], fields, steps=View.path)
