"""A game as numbers, for programs that learn. `docs/learning.md` describes it.

A game's learning.py has one function, `encoding(game)`, which most often returns `derived(...)`. The compiled
games use `boards`, which is not imported here because it needs Numba.
"""

from fabletop.kit.learning.codecs import Bag, Cells, Each, Index, OneOf, Packed, Row, Shown, Square, pile
from fabletop.kit.learning.encoding import Encoding
from fabletop.kit.learning.forms import BadEncoding
from fabletop.kit.learning.sights import derived, encoding_of

__all__ = [
    "BadEncoding",
    "Bag",
    "Cells",
    "Each",
    "Encoding",
    "Index",
    "OneOf",
    "Packed",
    "Row",
    "Shown",
    "Square",
    "derived",
    "encoding_of",
    "pile",
]
