"""What there is to know at a party: the charade in hand, and how near each drinker is to going out."""

from typing import Literal, NamedTuple

OUT = 1
Stage = Literal["choose", "mime", "act", "verdict", "drink"]


class Guess(NamedTuple):
    """A wrong guess, and how many pictures had been shown by then."""

    seat: int
    words: str
    seen: int


class Charade(NamedTuple):
    actor: int
    stage: Stage = "choose"
    offer: tuple[int, ...] = ()
    clue: int | None = None
    """In a sight, None until the seat knows it."""
    kind: str = ""
    pictures: tuple[str, ...] = ()
    done: bool = False
    """The actor will show no more."""
    wrong: tuple[Guess, ...] = ()
    solved: tuple[int, ...] = ()
    stumped: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    guessed: bool = False


class Roll(NamedTuple):
    seat: int
    sides: int
    face: int


class Party(NamedTuple):
    charade: Charade
    ceilings: tuple[int, ...]
    drinks: tuple[int, ...]
    solves: tuple[int, ...]
    out: tuple[int, ...] = ()
    """In the order of their going. The first is the loser."""
    used: tuple[int, ...] = ()
    round: int = 1
    rolls: tuple[Roll, ...] = ()
    """Those of the last charade that was drunk to."""

    @property
    def standing(self) -> list[int]:
        """Those still in, clockwise from the actor's left."""
        count = len(self.ceilings)
        seats = ((self.charade.actor + step) % count for step in range(1, count + 1))
        return [seat for seat in seats if seat not in self.out]

    @property
    def audience(self) -> list[int]:
        return [seat for seat in self.standing if seat != self.charade.actor]

    @property
    def guessing(self) -> list[int]:
        return [seat for seat in self.audience if seat not in self.charade.solved + self.charade.stumped]
