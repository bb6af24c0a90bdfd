"""What may be agreed before a game of Ludus."""

from pydantic import Field

from fabletop.games.ludus.board import LONGEST_REACH
from fabletop.kit.compiled import BoardOptions

LONGEST_REST = 4


class LudusOptions(BoardOptions):
    points: int = Field(
        20, ge=0, le=60, description="The points that win, from the sky's centre. With 0 it scores nothing."
    )
    knight_reach: int = Field(1, ge=1, le=LONGEST_REACH, description="The radius of a Knight's furycraft.")
    high_lord_reach: int = Field(1, ge=1, le=LONGEST_REACH, description="The radius of a High Lord's.")
    first_lord_reach: int = Field(2, ge=1, le=LONGEST_REACH, description="The radius of the First Lord's.")
    knight_rest: int = Field(1, ge=0, le=LONGEST_REST, description="The turns a Knight rests after crafting.")
    high_lord_rest: int = Field(1, ge=0, le=LONGEST_REST, description="The turns a High Lord rests.")
    first_lord_rest: int = Field(2, ge=0, le=LONGEST_REST, description="The turns the First Lord rests.")
    steadholder_worth: int = Field(
        2, ge=1, le=9, description="A Steadholder's worth in Legionaries, when the move limit is reached."
    )
    knight_worth: int = Field(3, ge=1, le=9, description="A Knight's worth at the move limit.")
    high_lord_worth: int = Field(5, ge=1, le=9, description="A High Lord's worth at the move limit.")
