"""Exploding Snap: who is asked what, for how long, and who wins. The variants are in races and patience."""

from collections.abc import Hashable, Sequence
from random import Random

from fabletop.core import Game, IllegalMove, Move, Outcome, Timer, Turn, counted, quoted, who
from fabletop.games.exploding_snap import patience, races
from fabletop.games.exploding_snap.table import SnapOptions, Table
from fabletop.kit.tuples import replaced

SEALED = "sealed"
PAUSE_SECONDS = 0.6
"""Between a result and the next card, which is not drawn until then."""


class ExplodingSnap(Game[SnapOptions, Table, Table]):
    options_type = SnapOptions

    def setup(self, turn: Turn) -> Table:
        options = self.options
        table = Table("ready", (0,) * self.players, (None,) * self.players, (), (None,) * options.ring)
        if options.variant == "classical":
            deck = sorted([*range(options.pictures)] * options.copies)
            return table._replace(deck=tuple(deck), cards=(None,) * options.piles)
        if options.variant == "patience":
            deck = sorted([*range(options.pictures)] * 2)
            return table._replace(deck=tuple(deck), cards=(None,) * len(deck), fuses=(0,) * len(deck))
        return table

    def acting(self, table: Table) -> tuple[int, ...]:
        if table.stage == "try":
            return (table.seat,)
        return tuple(seat for seat, answer in enumerate(table.answers) if answer is None)

    def legal(self, table: Table, seat: int) -> Sequence[Move]:
        match table.stage:
            case "ready":
                return ("ready",)
            case "try":
                return [f"turn {place + 1}" for place in patience.face_down(table)]
            case "race":
                return ("wait", *races.untimed_taps(self.options))
        return ("wait",)

    def open_form(self, table: Table, seat: int, text: str) -> Move | None:
        """A listed tap, followed by the milliseconds from when the card was shown."""
        tap, _, ms = text.lower().rpartition(" ")
        found = races.TAP.fullmatch(text.lower())
        if not (found and found[2]):
            return None
        if tap not in self.legal(table, seat):
            raise IllegalMove(self.refusal(table, seat, tap))
        return f"{tap} {int(ms)}"

    def apply(self, table: Table, seat: int, move: Move, turn: Turn) -> Table:
        if table.stage == "try":
            return patience.turn_over(table, int(move.split()[1]) - 1, self.options, turn)
        table = table._replace(answers=replaced(table.answers, seat, move))
        waiting = None in table.answers
        turn.tell(f"{who(seat)} was ready." if move == "ready" else "", reveals=not waiting)
        if waiting:
            return table
        if self.options.variant == "patience":
            table = table._replace(stage="try")
        elif table.stage == "race":
            table = races.settle_race(table, self.options, turn)
        else:
            table = races.next_card(table, self.options, turn)
        return table._replace(beat=table.beat + 1, answers=(None,) * self.players)

    def timer(self, table: Table) -> Timer | None:
        """Only a card that ought to be tapped waits for taps on their way: the rest keep the pace."""
        options, nobody_taps = self.options, dict.fromkeys(self.acting(table), "wait")
        match table.stage:
            case "race":
                return Timer(races.time_allowed(table, options), nobody_taps, strict=not races.twins(table))
            case "pause":
                return Timer(options.paced(PAUSE_SECONDS), nobody_taps, strict=True)
            case "try":
                place = (patience.unseen(table) or patience.face_down(table))[0]
                return Timer(options.paced(options.thinking), {table.seat: f"turn {place + 1}"})
        return None

    def phase(self, table: Table) -> Hashable:
        return table.beat

    def judge(self, table: Table) -> Outcome | None:
        """Most points win. Alone, you must score more than the pairs that exploded."""
        if table.stage != "over":
            return None
        best = max(table.scores)
        if self.players == 1:
            reason = f"{counted(best, 'point')}, and {counted(table.exploded, 'pair')} exploded"
            if best == table.exploded:
                return Outcome.drawn(1, reason, table.scores)
            return Outcome.won([0] if best > table.exploded else [], 1, reason, table.scores)
        leaders = [seat for seat, score in enumerate(table.scores) if score == best]
        if len(leaders) == self.players:
            return Outcome.drawn(self.players, f"level on {counted(best, 'point')}", table.scores)
        return Outcome.won(leaders, self.players, counted(best, "point"), table.scores)

    def scores(self, table: Table) -> Sequence[float]:
        return table.scores

    def sight(self, table: Table, seat: int | None) -> Table:
        """Everything that has been turned was turned for all. Only the others' answers are hidden."""
        answers = (answer if at == seat else answer and SEALED for at, answer in enumerate(table.answers))
        return table._replace(answers=tuple(answers))

    def suppose(self, sight: Table, seat: int | None, rng: Random) -> Table:
        def guess(other: int) -> Move:
            move = rng.choice(self.legal(sight, other))
            return f"{move} {rng.randrange(300, 1000)}" if move.startswith("tap") else move

        return sight._replace(
            answers=tuple(guess(at) if it == SEALED else it for at, it in enumerate(sight.answers))
        )

    def refusal(self, table: Table, seat: int, move: Move) -> str:
        match table.stage:
            case "ready":
                return "Nothing is turned until everyone has said 'ready'."
            case "pause":
                return "There is nothing to tap until the next card is turned."
            case "try":
                example = self.legal(table, seat)[0]
                return f"Turn a card that lies face down, as in {example!r}, not {quoted(move)}."
        if self.options.variant == "classical":
            return "Tap the match, as in 'tap 450' with your time in milliseconds, or 'wait'."
        last = races.LETTERS[self.options.ring - 1]
        return f"Tap a card from a to {last}, as in 'tap c 900' with your time in milliseconds, or 'wait'."
