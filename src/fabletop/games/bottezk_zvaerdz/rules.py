"""Bottezk Zvaerdz: all loose their tops at once, and the highest roll knocks the rest down, or out."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import Field

from fabletop.core import Move, OpenGame, Options, Outcome, Turn, counted, listed, quoted, who
from fabletop.kit.tavern import REGULARS
from fabletop.kit.tuples import replaced, without

CRY = "Zvas supae vy!"


class BottezkOptions(Options):
    target: int = Field(10, ge=1, le=100, description="The score that wins.")
    die: int = Field(20, ge=4, le=100, description="The die's sides.")
    gap: int = Field(10, ge=0, le=99, description="A top beaten by more than this is knocked out.")
    knockdown: int = Field(1, ge=1, le=10, description="The points for a top knocked down.")
    knockout: int = Field(2, ge=1, le=10, description="The points for a top knocked out.")


class Arena(NamedTuple):
    scores: tuple[int, ...]
    winding: tuple[int, ...]
    """The seats whose tops are not yet ready."""
    throws: int = 0
    rolls: tuple[int, ...] = ()
    """Each seat's, in the last throw."""
    moment: Literal["rest", "count", "clash"] = "rest"
    """The last two are only shown, never rested on."""


def champion(rolls: Sequence[int]) -> int | None:
    """The highest roll wins the round. A tie for highest has no winner."""
    return rolls.index(max(rolls)) if rolls and rolls.count(max(rolls)) == 1 else None


class BottezkZvaerdz(OpenGame[BottezkOptions, Arena]):
    options_type = BottezkOptions

    @property
    def seat_names(self) -> tuple[str, ...]:
        return REGULARS[: self.players]

    def setup(self, turn: Turn) -> Arena:
        return Arena((0,) * self.players, tuple(range(self.players)))

    def acting(self, facts: Arena) -> tuple[int, ...]:
        return facts.winding

    def legal(self, sight: Arena, seat: int) -> Sequence[Move]:
        return ("roll",)

    def refusal(self, sight: Arena, seat: int, move: Move) -> str:
        return f"{quoted(move)} is not a move in Bottezk Zvaerdz: say 'roll' to wind your top."

    def apply(self, facts: Arena, seat: int, move: Move, turn: Turn) -> Arena:
        """The tops are loosed together, when the last is wound."""
        arena = facts._replace(winding=without(facts.winding, seat))
        if arena.winding:
            turn.tell(f"{who(seat)} was ready.")
            return arena
        turn.tell(f"Three, two, one: “{CRY}”", show=arena._replace(moment="count"), hold=1.9)
        rolls = tuple(turn.roll(self.options.die) for _ in range(self.players))
        arena = arena._replace(rolls=rolls, throws=arena.throws + 1)
        thrown = listed(f"{who(each)} {roll}" for each, roll in enumerate(rolls))
        turn.tell(f"The tops clashed: {thrown}.", show=arena._replace(moment="clash"), hold=2.1)
        return self.score(arena._replace(winding=tuple(range(self.players))), turn)

    def score(self, arena: Arena, turn: Turn) -> Arena:
        winner = champion(arena.rolls)
        if winner is None:
            turn.tell("The best tops were evenly matched, so all spin again.", show=arena, hold=1.4)
            return arena
        points = self.points(arena.rolls)
        arena = arena._replace(scores=replaced(arena.scores, winner, arena.scores[winner] + points))
        deeds = [
            f"{listed(map(who, seats))} {fate}"
            for fate in ("down", "out")
            if (seats := [it for it, met in enumerate(self.fates(arena.rolls)) if met == fate])
        ]
        words = f"{who(winner)} knocked {', and '.join(deeds)}, for {counted(points, 'point')}."
        turn.tell(words, show=arena, hold=1.8)
        return arena

    def fates(self, rolls: Sequence[int]) -> list[Literal["spinning", "down", "out"]]:
        """A top beaten by more than ten leaves the arena; otherwise it only falls."""
        gaps = [max(rolls) - roll for roll in rolls]
        if champion(rolls) is None:
            return ["spinning" for _ in rolls]
        return ["out" if gap > self.options.gap else "down" if gap else "spinning" for gap in gaps]

    def points(self, rolls: Sequence[int]) -> int:
        fates = self.fates(rolls)
        return self.options.knockdown * fates.count("down") + self.options.knockout * fates.count("out")

    def scores(self, facts: Arena) -> tuple[int, ...]:
        return facts.scores

    def judge(self, facts: Arena) -> Outcome | None:
        best, target = max(facts.scores), self.options.target
        if best < target:
            return None
        reason = f"first to {counted(target, 'point')}"
        return Outcome.won([facts.scores.index(best)], self.players, reason, facts.scores)
