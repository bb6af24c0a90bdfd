"""All about a table but its moves. It is stored as one JSON document, so new fields need defaults."""

import secrets
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from fabletop.hall.refusal import Refused
from fabletop.hall.visitors import OWNER, Visitor

MONTH = 31 * 86_400
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 6


class Clock(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    seconds: float | None = Field(None, gt=0, le=MONTH)
    increment: float = Field(0, ge=0, le=MONTH)
    per_move: float | None = Field(None, gt=0, le=MONTH)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.seconds is None) == (self.per_move is None):
            raise ValueError("a clock has either seconds or per_move")
        return self


class Seat(BaseModel):
    """A person's, a bot's or open. With both a holder and a level, the bot stands in for the person."""

    holder: str | None = None
    level: str | None = None
    """A level, or the short name of one of the server's own bots."""
    name: str = ""

    @property
    def player(self) -> str | None:
        """The person who makes this seat's moves now."""
        return None if self.level else self.holder

    @property
    def bot_name(self) -> str:
        level = self.level or ""
        return f"{level[:1].upper()}{level[1:]} bot"

    @property
    def is_open(self) -> bool:
        return not (self.holder or self.level)


class Offer(BaseModel):
    kind: Literal["takeback", "draw"]
    seat: int
    waiting: list[int]
    """The seats whose consent is still needed."""


class Line(BaseModel):
    name: str
    text: str


class Standing(BaseModel):
    name: str
    wins: int = 0
    games: int = 0


class Transfer(BaseModel):
    secret: str
    """Hashed."""
    expires: float


class Room(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(10))
    version: int = 1
    """Counts changes to the room alone, so it betrays no unseen move."""
    game: str
    options: dict[str, Any]
    roles: list[str]
    seats: list[Seat]
    status: Literal["lobby", "playing", "over", "study"] = "lobby"
    host: str
    personal: bool = False
    """Opened at a personal server's own computer."""
    code: str | None = None
    """Given when the table is first shared."""
    clock: Clock | None = None
    hints: bool = False
    """The host allows them, though several people play."""
    opening: dict[str, Any] | None = None
    """The record that a lobby will play on from."""
    carriers: list[str] = []
    """Those who brought their keepsakes to this game, and so take new ones from it."""
    next: str | None = None
    offer: Offer | None = None
    people: dict[str, str] = {}
    """Names, by visitor."""
    chat: list[Line] = []
    standings: dict[str, Standing] = {}
    transfers: dict[str, Transfer] = {}
    """By giver."""
    notices: list[str] = []
    tags: dict[str, str] = {}
    verdict: str | None = None

    @property
    def shared(self) -> bool:
        return self.code is not None

    @property
    def gives_hints(self) -> bool:
        return self.hints or len({seat.holder for seat in self.seats if seat.holder}) <= 1

    @property
    def names(self) -> list[str]:
        return [seat.name or role for seat, role in zip(self.seats, self.roles, strict=True)]

    @property
    def members(self) -> frozenset[str]:
        """Those whose list of games has this table."""
        holders = {self.host, *(seat.holder for seat in self.seats if seat.holder)}
        return frozenset({*holders, OWNER} if self.personal and not self.shared else holders)

    def who(self, visitor: Visitor) -> str:
        """Who the visitor counts as here."""
        return self.host if visitor.owner and self.personal and not self.shared else visitor.id

    def admits(self, visitor: Visitor) -> bool:
        return self.shared or self.who(visitor) == self.host

    def held_by(self, who: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.holder == who]

    def seat(self, index: int) -> Seat:
        if index >= len(self.seats):
            raise Refused("invalid", f"There is no seat {index}: they run from 0 to {len(self.seats) - 1}.")
        return self.seats[index]

    def own_seat(self, index: int, who: str) -> Seat:
        if self.seat(index).holder != who:
            raise Refused("forbidden", f"{self.names[index]}'s seat is not yours.")
        return self.seats[index]

    def require_host(self, who: str) -> None:
        if who != self.host:
            raise Refused("forbidden", "Only the host can do that.")

    def require(self, status: str) -> None:
        if self.status != status:
            raise Refused("conflict", _WHY_NOT[self.status if status != "lobby" else "begun"])

    def draft(self) -> Self:
        """A copy to change. The room itself changes only once the store has the copy."""
        return self.model_copy(deep=True, update={"version": self.version + 1})

    def notice(self, text: str) -> None:
        self.notices = [*(old for old in self.notices[-9:] if old != text), text]


_WHY_NOT = {
    "lobby": "The game has not started yet.",
    "begun": "The game has started already.",
    "playing": "The game is still going on.",
    "over": "The game is over.",
    "study": "This is a replay. Play on from a move to make it a game.",
}


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
