"""Werheg: two balls a round at a triangle of Herzenz, for twelve rounds."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import Field

from fabletop.core import Move, OpenGame, Options, Outcome, Turn, counted, who
from fabletop.games.werheg import scoring
from fabletop.games.werheg.alley import Alley, alley_for
from fabletop.games.werheg.scoring import Round
from fabletop.kit.discs import Place, Shot, settle
from fabletop.kit.shots import Stroke, StrokeGrid, read_stroke
from fabletop.kit.tavern import REGULARS
from fabletop.kit.tuples import replaced

DICE_SECONDS = 2.0


class WerhegOptions(Options):
    herzenz: Literal[6, 10, 15, 21, 28] = Field(10, description="The Herzenz in the triangle.")
    rounds: int = Field(12, ge=1, le=24, description="The rounds in a game.")
    throw: Literal["aim", "dice"] = Field("aim", description="Aim each ball, or roll a die for it.")
    wobble: float = Field(3, ge=0, le=8, description="The most that a hard ball strays, in notches of aim.")
    extra_rounds: int = Field(
        10, ge=0, le=20, description="The most rounds that may be played to break a tie."
    )


class Ball(NamedTuple):
    """A ball that was rolled. One rolled by a die has no shot."""

    seat: int
    stood: tuple[int, ...]
    toppled: tuple[int, ...]
    shot: Shot | None = None
    rest: tuple[Place, ...] = ()


class Match(NamedTuple):
    sheets: tuple[tuple[Round, ...], ...]
    standing: tuple[int, ...]
    waiting: tuple[int, ...]
    """The seats that have this round still to finish, from the one who is rolling."""
    round: int = 0
    last: Ball | None = None
    showing: Literal["rest", "roll", "fallen"] = "rest"


class Werheg(OpenGame[WerhegOptions, Match]):
    options_type = WerhegOptions

    @property
    def seat_names(self) -> tuple[str, ...]:
        return REGULARS[: self.players]

    @property
    def alley(self) -> Alley:
        return alley_for(self.options.herzenz)

    @cached_property
    def grid(self) -> StrokeGrid:
        return self.alley.grid(self.options.wobble)

    def setup(self, turn: Turn) -> Match:
        return Match(((),) * self.players, tuple(range(self.options.herzenz)), tuple(range(self.players)))

    def acting(self, match: Match) -> tuple[int, ...]:
        return match.waiting[:1]

    def legal(self, match: Match, seat: int) -> Sequence[Move]:
        return self.grid.moves if self.options.throw == "aim" else ("roll",)

    def apply(self, match: Match, seat: int, move: Move, turn: Turn) -> Match:
        ball = (
            self._roll_die(match, turn) if move == "roll" else self._roll_ball(match, read_stroke(move), turn)
        )
        match = match._replace(last=ball)
        seconds = ball.shot.seconds + 0.2 if ball.shot else DICE_SECONDS
        rolled = move if ball.shot else f"a {len(ball.toppled)} on the die"
        turn.tell(f"{who(seat)} rolled {rolled}.", show=match._replace(showing="roll"), hold=seconds)
        match = self._write_down(match, ball)
        balls = match.sheets[seat][-1]
        hold = 0.6 if match.standing else 1.3
        turn.tell(f"{who(seat)} {self._feat(balls)}.", show=match._replace(showing="fallen"), hold=hold)
        return self._next_player(match, turn) if scoring.is_finished(balls, self.options.herzenz) else match

    def shot(self, match: Match, stroke: Stroke, below: Callable[[int], int]) -> Shot:
        return self.alley.shot(match.standing, *self.grid.release(stroke, below))

    def _roll_ball(self, match: Match, stroke: Stroke, turn: Turn) -> Ball:
        shot = self.shot(match, stroke, turn.below)
        rest = settle(turn, shot)
        return Ball(match.waiting[0], match.standing, self.alley.toppled(match.standing, rest), shot, rest)

    def _roll_die(self, match: Match, turn: Turn) -> Ball:
        """From none to all of those standing, each as likely. Those nearest the middle go first."""
        inmost = sorted(match.standing, key=lambda number: abs(self.alley.places[number][0]))
        return Ball(match.waiting[0], match.standing, tuple(sorted(inmost[: turn.below(len(inmost) + 1)])))

    def _write_down(self, match: Match, ball: Ball) -> Match:
        sheet = match.sheets[ball.seat]
        balls = (*(sheet[-1] if len(sheet) > match.round else ()), len(ball.toppled))
        return match._replace(
            sheets=replaced(match.sheets, ball.seat, (*sheet[: match.round], balls)),
            standing=tuple(number for number in match.standing if number not in ball.toppled),
        )

    def _feat(self, balls: Round) -> str:
        if scoring.is_trazk(balls, self.options.herzenz):
            return "made a Trazk"
        if scoring.is_lauldtrazk(balls, self.options.herzenz):
            return "made a Lauldtrazk"
        return f"knocked down {balls[-1] or 'nothing'}"

    def _next_player(self, match: Match, turn: Turn) -> Match:
        """After the last round, those who share the lead play another, until one leads alone."""
        options, match = self.options, match._replace(waiting=match.waiting[1:])
        if not match.waiting:
            played, leaders = match.round + 1, self.leaders(match)
            if played < options.rounds:
                match = match._replace(waiting=tuple(range(self.players)), round=played)
            elif len(leaders) > 1 and played < options.rounds + options.extra_rounds:
                turn.tell("The lead was shared, so there was an extra round.")
                match = match._replace(waiting=leaders, round=played)
        return match._replace(standing=tuple(range(options.herzenz))) if match.waiting else match

    def points(self, match: Match, seat: int) -> list[int]:
        return scoring.points(match.sheets[seat], self.options.herzenz, self.options.rounds)

    def scores(self, match: Match) -> Sequence[int]:
        return [sum(self.points(match, seat)) for seat in range(self.players)]

    def leaders(self, match: Match) -> tuple[int, ...]:
        scores = self.scores(match)
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def judge(self, match: Match) -> Outcome | None:
        if match.waiting:
            return None
        scores, leaders = self.scores(match), self.leaders(match)
        if len(leaders) == self.players > 1:
            return Outcome.drawn(self.players, f"level on {counted(max(scores), 'point')}", scores)
        return Outcome.won(leaders, self.players, counted(max(scores), "point"), scores)

    def path(self, match: Match, seat: int, move: Move) -> tuple[str, ...]:
        return tuple(move.split())

    def respell(self, text: str) -> Move:
        return str(read_stroke(text)) if self.options.throw == "aim" else text

    def refusal(self, match: Match, seat: int, move: Move) -> str:
        if self.options.throw == "dice":
            return "At this table a die decides each ball, so the only move is 'roll'."
        return self.grid.refusal(move)
