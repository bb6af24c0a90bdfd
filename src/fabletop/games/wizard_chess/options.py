"""The options of Wizard Chess."""

import re
from typing import Literal

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from fabletop.core import Options

FULL_TRUST = 9


class ChessOptions(Options):
    temper: Literal["wilful", "unruly", "obedient"] = Field(
        "wilful",
        description="Wilful pieces refuse until you insist; unruly ones will not be overruled; "
        "obedient ones play plain chess.",
    )
    trust: int = Field(
        3, ge=0, le=FULL_TRUST, description="Each piece's trust in a stranger. At 9 it never refuses."
    )
    remember: bool = Field(
        True, description="The hall brings each player's own set, with its trust. If not, all are strangers."
    )
    rancour: int = Field(2, ge=0, le=FULL_TRUST, description="The trust that a piece loses when you insist.")
    repetitions: int = Field(3, ge=2, le=5, description="A position that stands this often draws.")
    quiet_plies: int = Field(
        100, ge=2, le=150, description="So many plies without a capture or a pawn's move draw."
    )
    # What a player has earned is no setting to pick from a form.
    white_trust: SkipJsonSchema[str] = ""
    black_trust: SkipJsonSchema[str] = ""

    @field_validator("white_trust", "black_trust")
    @classmethod
    def _a_digit_a_piece(cls, digits: str) -> str:
        if not re.fullmatch(r"([0-9]{16})?", digits):
            raise ValueError("it should be 16 digits: the back rank from a to h, and then the pawns")
        return digits

    def trust_of(self, seat: int) -> tuple[int, ...]:
        return tuple(map(int, (self.white_trust, self.black_trust)[seat] or str(self.trust) * 16))
