"""A reaction race: one sealed simultaneous decision a round, under a timer, with an open form."""

import re
from typing import NamedTuple

from pydantic import Field

from fabletop.core import Game, IllegalMove, Options, Outcome, Timer, who

NEVER = 10_000


class QuickdrawOptions(Options):
    rounds: int = Field(3, ge=1, le=1000, description="Rounds to play.")
    seconds: float = Field(30, ge=0.05, le=600, description="Time to react.")


class Race(NamedTuple):
    round: int
    scores: tuple
    taps: tuple  # None until a seat has answered; in a sight, "sealed" for another's answer


class Quickdraw(Game):
    options_type = QuickdrawOptions

    def setup(self, turn):
        return Race(0, (0,) * self.players, (None,) * self.players)

    def acting(self, race):
        return tuple(seat for seat, tap in enumerate(race.taps) if tap is None)

    def phase(self, race):
        return race.round

    def timer(self, race):
        return Timer(self.options.seconds, dict.fromkeys(self.acting(race), "wait"))

    def sight(self, race, seat):
        taps = tuple(tap if tap is None or at == seat else "sealed" for at, tap in enumerate(race.taps))
        return Race(race.round, race.scores, taps)

    def suppose(self, sight, seat, rng):
        return sight._replace(
            taps=tuple(rng.randrange(100, 999) if it == "sealed" else it for it in sight.taps)
        )

    def legal(self, sight, seat):
        return ("wait", "tap 300", "tap 600")

    def open_form(self, sight, seat, text):
        tap = re.fullmatch(r"tap ([0-9]{1,4})", text)
        if tap and int(tap[1]) < 100:
            raise IllegalMove("Nobody reacts in under 100 ms.")
        return tap and f"tap {int(tap[1])}"

    def apply(self, race, seat, move, turn):
        tap = NEVER if move == "wait" else int(move.split()[1])
        taps = (*race.taps[:seat], tap, *race.taps[seat + 1 :])
        turn.tell(f"You answered {move}.", to=(seat,), others=f"{who(seat)} answered.")
        if None in taps:
            return race._replace(taps=taps)
        scores = tuple(
            score + (tap == min(taps) < NEVER) for score, tap in zip(race.scores, taps, strict=True)
        )
        turn.tell(
            f"The quickest took {min(taps)} ms.", reveals=True, show=race._replace(scores=scores), hold=0.1
        )
        return Race(race.round + 1, scores, (None,) * self.players)

    def judge(self, race):
        if race.round < self.options.rounds:
            return None
        if len(set(race.scores)) == 1:
            return Outcome.drawn(self.players, "level", race.scores)
        best = [seat for seat, score in enumerate(race.scores) if score == max(race.scores)]
        return Outcome.won(best, self.players, "quickest", race.scores)
