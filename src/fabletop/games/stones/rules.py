"""Stones: surround more of the board. Liberties, captures, repetition and territory are in kernels.py."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from fabletop.core import IllegalMove, Move, OpenGame, Outcome, Turn, counted, who
from fabletop.core.turn import Telling
from fabletop.games.stones import count, notation
from fabletop.games.stones.kernels import BLACK, EMPTY
from fabletop.games.stones.notation import COLOURS, DEAD, DISPUTE, PASS
from fabletop.games.stones.options import StonesOptions
from fabletop.games.stones.points import Points, painted, points
from fabletop.games.stones.referee import COUNTED, MARKING, PLAYING, Ending, Facts, Referee

ACCEPT = "accept"
MOVE_LIMIT = "move limit"


class Stones(OpenGame[StonesOptions, Facts]):
    options_type = StonesOptions

    @property
    def seat_names(self) -> tuple[str, ...]:
        return COLOURS

    @cached_property
    def points(self) -> Points:
        return points(self.options.size)

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.options.size)

    @cached_property
    def move_limit(self) -> int | None:
        return self.options.move_limit

    def setup(self, turn: Turn) -> Facts:
        return self._opening

    @cached_property
    def _opening(self) -> Facts:
        """Black begins. A handicap is Black's first move."""
        empty = bytes([EMPTY]) * self.options.size**2
        if self.options.handicap < 2:
            return self.referee.begin(empty, 0)
        return self.referee.begin(painted(empty, self.points.stars(self.options.handicap), BLACK), 1)

    def acting(self, facts: Facts) -> tuple[int, ...]:
        return (facts.mover,)

    def legal(self, sight: Facts, seat: int) -> Sequence[Move]:
        if sight.ending.stage == MARKING:
            return notation.write_marks(sight.grid, proposed(sight)), DISPUTE
        return sight.moves

    def apply(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        if facts.ending.stage == MARKING:
            return self._marked(facts, seat, move, turn)
        if turn.imported:
            return self._imported(facts, seat, move, turn)
        after = self.referee.play(facts, seat, self.points.named.get(move))
        turn.tellings += _story(seat, move, after.prisoners[seat] - facts.prisoners[seat])
        if after.passes >= 2 or (self.move_limit and after.ply >= self.move_limit):
            return self._stopped(after, turn)
        return after

    def _stopped(self, facts: Facts, turn: Turn) -> Facts:
        """Two passes end the play, and so does the move limit, after which there is no resuming."""
        if self.options.dead_stones == "agree" and not (self.move_limit and facts.ply >= self.move_limit):
            turn.tell("Play stopped, for the dead stones to be marked.")
            return facts._replace(ending=facts.ending._replace(stage=MARKING))
        return facts._replace(ending=Ending(COUNTED, frozenset()))

    def _marked(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        """Each marks the dead in turn. If they differ play resumes, once; then only the agreed come off."""
        first, resumed = facts.ending.dead, facts.ending.resumed
        dead = None if move == DISPUTE else notation.read_marks(facts.grid, move)
        if first is None and dead is not None:
            turn.tell(f"{who(seat)} marked {counted(len(dead), 'stone')} as dead.")
            return facts._replace(mover=1 - seat, ending=Ending(MARKING, dead, resumed))
        facts = facts._replace(mover=seat if first is None else 1 - seat)
        if dead is not None and dead == first:
            turn.tell(f"{who(seat)} agreed, and the board was counted.")
            return facts._replace(ending=Ending(COUNTED, dead, resumed))
        if not resumed:
            turn.tell(f"{who(seat)} disputed which stones were dead, and play resumed.")
            return facts._replace(passes=0, ending=Ending(PLAYING, None, resumed=True))
        turn.tell(f"{who(seat)} disputed the dead, so only stones that both had marked came off.")
        return facts._replace(ending=Ending(COUNTED, frozenset(first or ()) & frozenset(dead or ()), resumed))

    def _imported(self, facts: Facts, seat: int, move: Move, turn: Turn) -> Facts:
        """No imported move ends the game, and its record may rearrange the board after it."""
        name, *edits = move.split()
        played = self.referee.play(facts, seat, self.points.named.get(name))
        turn.tellings += _story(seat, name, played.prisoners[seat] - facts.prisoners[seat])
        after = played._replace(passes=min(played.passes, 1))
        if not edits:
            return after
        changes = notation.read_edits(edits, self.options.size)
        grid = bytes(changes.get(point, content) for point, content in enumerate(after.grid))
        if fault := notation.smothered(grid):
            raise IllegalMove(fault)
        turn.tell(f"The record changed {counted(len(changes), 'point')} of the board.")
        return self.referee.rearranged(after, grid)

    def judge(self, facts: Facts) -> Outcome | None:
        if facts.ending.stage != COUNTED:
            return None
        black, white = scores = self.scores(facts)
        reason = self.options.scoring if facts.passes >= 2 else MOVE_LIMIT
        if black == white:
            return Outcome.drawn(2, reason, scores)
        return Outcome.won([int(white > black)], 2, reason, scores)

    def scores(self, facts: Facts) -> tuple[float, float]:
        dead = facts.ending.dead if facts.ending.stage == COUNTED else None
        return count.scores(facts, self.options, dead or ())

    def result(self, outcome: Outcome) -> str:
        """As SGF has it."""
        if not outcome.winners:
            return "0" if outcome.is_draw else "Void"
        if outcome.scores and outcome.reason in (self.options.scoring, MOVE_LIMIT):
            margin = f"{abs(outcome.scores[0] - outcome.scores[1]):g}"
        else:
            margin = "R" if "resign" in outcome.reason else "T" if "time" in outcome.reason else "F"
        return f"{'BW'[outcome.winners[0]]}+{margin}"

    def respell(self, text: str) -> Move:
        word, space, rest = text.partition(" ")
        if word.lower() in (PASS, DEAD, DISPUTE):
            return word.lower() + space + (rest.lower() if rest.lower() == "none" else rest.upper())
        return text.upper()

    def open_form(self, sight: Facts, seat: int, text: str) -> Move | None:
        if sight.ending.stage != MARKING or text.lower().partition(" ")[0] != DEAD:
            return None
        return notation.write_marks(sight.grid, notation.read_marks(sight.grid, text))

    def foreign(self, facts: Facts, seat: int | None, text: str) -> tuple[int, Move] | None:
        """Elsewhere, either colour may play on any empty point at any time."""
        move = self.respell(" ".join(text.split()))
        name = move.partition(" ")[0]
        empty = name in self.points.named and facts.grid[self.points.named[name]] == EMPTY
        if seat in (None, 0, 1) and (empty or name == PASS):
            return facts.mover if seat is None else seat, move
        return None

    def refusal(self, sight: Facts, seat: int, move: Move) -> str:
        if sight.ending.stage == MARKING:
            return "Play has stopped. Mark the dead, as in 'dead C3 G7' or 'dead none', or else 'dispute'."
        if move.partition(" ")[0] in (DEAD, DISPUTE):
            agreed = self.options.dead_stones == "agree"
            return (
                f"Dead stones {'are marked after two passes' if agreed else 'must be captured'} in this game."
            )
        point = notation.point_named(move, self.points)
        if sight.grid[point] != EMPTY:
            return f"There is a stone on {move} already, and stones are never moved."
        if self.referee.play(sight, seat, point).grid[point] == EMPTY:
            return f"A stone on {move} would have no liberty and capture nothing."
        return f"A stone on {move} would bring back an earlier position. Play elsewhere first."

    def path(self, sight: Facts, seat: int, move: Move) -> tuple[str, ...]:
        return (ACCEPT if move.startswith(DEAD) else move,)

    def read_position(self, text: str) -> Facts:
        return self.referee.begin(*notation.read_position(text, self.options.size))

    def write_position(self, facts: Facts) -> str:
        return notation.write_position(facts.grid, facts.mover)

    def publish(self, sight: Facts) -> object:
        names, ending = self.points.names, sight.ending
        return {
            "position": self.write_position(sight),
            "prisoners": sight.prisoners,
            "ply": sight.ply,
            "passes": sight.passes,
            "last": None if sight.last is None else names[sight.last],
            "seen": sight.keys.hex(" ", 8).split(),
            "stage": ending.stage,
            "dead": None if ending.dead is None else [names[stone] for stone in sorted(ending.dead)],
            "resumed": ending.resumed,
        }

    def prepare(self, progress: Callable[[float], None]) -> None:
        grid = self.start(0).facts.grid
        progress(0.3)
        count.owners(grid)
        count.outlook(grid)
        progress(0.7)
        self.entry.module("strategy").SEARCH.prepare()
        progress(1.0)


def proposed(facts: Facts) -> frozenset[int]:
    """The marks that a player is asked to accept: the other's, or for the first, a suggestion."""
    return count.likely_dead(facts.grid) if facts.ending.dead is None else facts.ending.dead


@lru_cache(maxsize=4096)
def _story(seat: int, move: Move, taken: int) -> tuple[Telling, ...]:
    """Told once, and shared by every game in which it happens."""
    turn = Turn(b"")
    turn.tell(_words(seat, move, taken))
    return turn.tellings


def _words(seat: int, move: Move, taken: int) -> str:
    if move == PASS:
        return f"{who(seat)} passed."
    return f"{who(seat)} played {move}{' and captured ' + counted(taken, 'stone') if taken else ''}."
