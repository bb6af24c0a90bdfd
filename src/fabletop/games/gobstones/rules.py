"""Gobstones. Two variants are won by knocking stones out of the ring, and two by lying nearest its heart."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf, sqrt
from typing import Literal, NamedTuple

from pydantic import Field

from fabletop.core import Move, OpenGame, Options, Outcome, Turn, counted, who
from fabletop.games.gobstones import ring
from fabletop.games.gobstones.ring import Stone
from fabletop.kit.discs import Place, Shot, settle
from fabletop.kit.shots import Stroke, StrokeGrid, read_stroke
from fabletop.kit.tuples import replaced

SQUIRT_SECONDS = 1.5

_NEARING = (300, 340, 370, 395, 420, 445, 475, 510, 560, 650, 850, 1300)
ROLLS: dict[str, Sequence[int]] = {
    "classic": range(360, 1201, 120),
    "standard": range(380, 1501, 160),
    "jack-stone": _NEARING,
    "snake-pit": _NEARING,
}
"""How far each strength would roll on empty ground. Harder shots favour Classic's first player."""


class GobstonesOptions(Options):
    variant: Literal["classic", "standard", "jack-stone", "snake-pit"] = Field(
        "classic", description="Knock out seven, capture all fifteen, or lie nearest the jack or the pit."
    )
    target: int = Field(
        7, ge=1, le=9, description="Classic: the stones to knock out, of one fewer than twice that."
    )
    stones: int = Field(15, ge=1, le=15, description="Standard: each player's stones.")
    shots: int = Field(4, ge=1, le=8, description="Jack Stone and Snake Pit: each player's shots.")
    turns: int = Field(
        60, ge=2, le=200, description="Classic and Standard: the turns after which the leader wins."
    )
    wobble: float = Field(1.5, ge=0, le=4, description="The most that a hard shot strays, in notches of aim.")


class Snap(NamedTuple):
    """A shot that was taken."""

    seat: int
    shot: Shot
    struck: tuple[Stone, ...]
    """What lay in the ring before it."""
    rest: tuple[Place, ...]
    """The shot stone's place, and then theirs."""
    lost: tuple[Stone, ...]
    """What left the ring, or fell in the pit."""
    squirted: tuple[int, ...] = ()


class Yard(NamedTuple):
    stones: tuple[Stone, ...]
    seat: int = 0
    shots: tuple[int, ...] = (0, 0)
    turns: int = 0
    taken: tuple[tuple[Stone, ...], ...] = ((), ())
    """The stones that count for each player, in the games of knocking."""
    squirts: tuple[int, ...] = (0, 0)
    last: Snap | None = None
    showing: Literal["rest", "roll", "squirt"] = "rest"


def nearest(stones: Sequence[Stone], seat: int) -> float:
    """How far the seat's best stone lies from the jack, or from the pit."""
    x, y = next((stone.place for stone in stones if stone.owner is None), (0, 0))
    own = (stone.place for stone in stones if stone.owner == seat)
    return min((sqrt((a - x) ** 2 + (b - y) ** 2) for a, b in own), default=inf)


def lies_nearest(stones: Sequence[Stone]) -> int | None:
    first, second = nearest(stones, 0), nearest(stones, 1)
    return None if first == second else int(second < first)


def scorer(stone: Stone, shooter: int) -> int:
    """A stone that is knocked out counts against its owner, whoever shot; with no owner, for the shooter."""
    return shooter if stone.owner is None else 1 - stone.owner


class Gobstones(OpenGame[GobstonesOptions, Yard]):
    options_type = GobstonesOptions
    seat_names = ("Ruby", "Sapphire")

    @property
    def knocking(self) -> bool:
        return self.options.variant in ("classic", "standard")

    @property
    def goal(self) -> int:
        return self.options.target if self.options.variant == "classic" else self.options.stones

    @cached_property
    def grid(self) -> StrokeGrid:
        rolls, notches = ROLLS[self.options.variant], 30 if self.knocking else 15
        return StrokeGrid(
            notches, 2, tuple(sqrt(2 * ring.FRICTION * roll) for roll in rolls), self.options.wobble
        )

    def setup(self, turn: Turn) -> Yard:
        match self.options.variant:
            case "classic":
                return Yard(ring.cross(2 * self.options.target - 1))
            case "standard":
                return Yard(ring.whorl(self.options.stones))
            case "jack-stone":
                return Yard((Stone(0, None, (0, 0)),))
        return Yard(())

    def acting(self, yard: Yard) -> tuple[int, ...]:
        return (yard.seat,)

    def legal(self, yard: Yard, seat: int) -> Sequence[Move]:
        return self.grid.moves

    def apply(self, yard: Yard, seat: int, move: Move, turn: Turn) -> Yard:
        shot = self.shot(yard, read_stroke(move), turn.below)
        after = self.come_to_rest(yard, shot, settle(turn, shot))
        assert after.last
        rolling = yard._replace(last=after.last, showing="roll")
        turn.tell(f"{who(seat)} shot {move}.", show=rolling, hold=shot.seconds + 0.15)
        if not after.last.squirted:
            turn.tell(self._news(after, after.last))
            return after
        soaked = " and ".join(map(who, after.last.squirted))
        news = f"{self._news(after, after.last)} {soaked} got a faceful."
        turn.tell(news, show=after._replace(showing="squirt"), hold=SQUIRT_SECONDS)
        return after

    def shot(self, yard: Yard, stroke: Stroke, below: Callable[[int], int]) -> Shot:
        ahead = ring.heading(yard.seat, yard.shots[yard.seat])
        return ring.shot_at(yard.stones, self.options.variant, ahead, *self.grid.release(stroke, below))

    def come_to_rest(self, yard: Yard, shot: Shot, rest: tuple[Place, ...]) -> Yard:
        """A shooter is picked up again; in the games of nearness the shot stone stays where it stops."""
        seat, pit = yard.seat, self.options.variant == "snake-pit"
        stones = [stone._replace(place=place) for stone, place in zip(yard.stones, rest[1:], strict=True)]
        if not self.knocking:
            stones.append(Stone(1 + sum(yard.shots), seat, rest[0]))
        lost = tuple(stone for stone in stones if ring.is_out(stone) or ring.is_sunk(stone, pit))
        yard = yard._replace(
            stones=tuple(stone for stone in stones if stone not in lost),
            shots=replaced(yard.shots, seat, yard.shots[seat] + 1),
            last=Snap(seat, shot, yard.stones, rest, lost),
        )
        return self._after_knocking(yard, lost) if self.knocking else self._after_nearing(yard, lost)

    def _after_knocking(self, yard: Yard, lost: tuple[Stone, ...]) -> Yard:
        won = [tuple(stone for stone in lost if scorer(stone, yard.seat) == seat) for seat in (0, 1)]
        yard = yard._replace(taken=(yard.taken[0] + won[0], yard.taken[1] + won[1]))
        if not (self.options.variant == "standard" and won[yard.seat]):
            yard = yard._replace(seat=1 - yard.seat, turns=yard.turns + 1)
        return _squirt(yard, [seat for seat in (0, 1) if won[1 - seat]])

    def _after_nearing(self, yard: Yard, lost: tuple[Stone, ...]) -> Yard:
        """Whoever does not lie nearest shoots next, while they have a stone in hand."""
        leader = lies_nearest(yard.stones)
        trailing = 1 - (yard.seat if leader is None else leader)
        yard = yard._replace(seat=trailing if yard.shots[trailing] < self.options.shots else 1 - trailing)
        outcome = self.judge(yard)
        losers = [1 - outcome.winners[0]] if outcome and outcome.winners else []
        return _squirt(yard, losers or sorted({stone.owner for stone in lost if stone.owner is not None}))

    def judge(self, yard: Yard) -> Outcome | None:
        return self._judge_knocking(yard) if self.knocking else self._judge_nearing(yard)

    def _judge_knocking(self, yard: Yard) -> Outcome | None:
        scores = [len(taken) for taken in yard.taken]
        high, low = max(scores), min(scores)
        if high < self.goal and yard.turns < self.options.turns:
            return None
        reason = f"{counted(high, 'stone')} to {low}" + f" after {yard.turns} turns" * (high < self.goal)
        if high == low:
            return Outcome.drawn(2, reason, scores)
        return Outcome.won([scores.index(high)], 2, reason, scores)

    def _judge_nearing(self, yard: Yard) -> Outcome | None:
        if yard.last and any(stone.owner is None for stone in yard.last.lost):
            return Outcome.won([1 - yard.last.seat], 2, "the jack was knocked out")
        if min(yard.shots) < self.options.shots:
            return None
        leader = lies_nearest(yard.stones)
        if leader is None:
            return Outcome.drawn(2, "neither lies nearer")
        return Outcome.won([leader], 2, f"nearest to the {self.heart}")

    @property
    def heart(self) -> str:
        return "jack" if self.options.variant == "jack-stone" else "pit"

    def _news(self, after: Yard, snap: Snap) -> str:
        if self.knocking:
            own = sum(stone.owner == snap.seat for stone in snap.lost)
            out = f"{who(snap.seat)} knocked out {counted(len(snap.lost), 'stone')}"
            return f"{out}{f', {own} of their own' * bool(own)}." if snap.lost else "Nothing left the ring."
        if any(stone.owner is None for stone in snap.lost):
            return f"{who(snap.seat)} knocked the jack out."
        losses = [
            f"{who(stone.owner or 0)}'s stone {'left the ring' if ring.is_out(stone) else 'fell in the pit'}."
            for stone in snap.lost
        ]
        leader = lies_nearest(after.stones)
        return " ".join([*losses, f"{'Nobody' if leader is None else who(leader)} lay nearest."])

    def scores(self, yard: Yard) -> Sequence[float] | None:
        return [len(taken) for taken in yard.taken] if self.knocking else None

    def path(self, yard: Yard, seat: int, move: Move) -> tuple[str, ...]:
        return tuple(move.split())

    def respell(self, text: str) -> Move:
        return str(read_stroke(text))

    def refusal(self, yard: Yard, seat: int, move: Move) -> str:
        return self.grid.refusal(move)


def _squirt(yard: Yard, seats: Sequence[int]) -> Yard:
    assert yard.last
    squirts = tuple(count + (seat in seats) for seat, count in enumerate(yard.squirts))
    return yard._replace(squirts=squirts, last=yard.last._replace(squirted=tuple(seats)))
