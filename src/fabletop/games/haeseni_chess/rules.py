"""Haeseni Chess: bring your pieces in on a six, race them round the cross, and fill your home row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import Field

from fabletop.core import BadPosition, Move, OpenGame, Options, Outcome, Turn, listed, quoted, who
from fabletop.games.haeseni_chess import notation, track
from fabletop.games.haeseni_chess.track import OUT, SIX, START, TRACK, Pieces, Step
from fabletop.kit.tavern import REGULARS

TRIES = 3
HOP = 0.17
"""The seconds that a piece is seen to take over each square."""


class ChessOptions(Options):
    pieces: int = Field(4, ge=1, le=4, description="The pieces that each player must bring home.")
    three_tries: bool = Field(False, description="With no piece on the track, you have three tries at a six.")
    exact_home: bool = Field(False, description="A piece needs the exact roll for a free home tile.")
    six_rolls_again: bool = Field(False, description="A six earns another roll.")
    auto_move: bool = Field(True, description="When a roll allows only one move, it is made for you.")


@dataclass(frozen=True)
class Race:
    pieces: Pieces
    seat: int = 0
    roll: int | None = None
    """The number that the seat must now move by. None while it has yet to roll."""
    tries: int = 0
    """The rolls that it has had in vain this turn."""
    throws: int = 0
    thrown: tuple[int, int] | None = None
    """Who threw the die last, and the face that it shows."""
    last: Step | None = None
    cast_out: Step | None = None
    """What the last step did to another player's piece."""


class HaeseniChess(OpenGame[ChessOptions, Race]):
    options_type = ChessOptions

    @property
    def seat_names(self) -> tuple[str, ...]:
        return REGULARS[: self.players]

    def setup(self, turn: Turn) -> Race:
        return self.laid_out(((OUT,) * self.options.pieces,) * self.players)

    def laid_out(self, pieces: Pieces) -> Race:
        return Race(pieces)

    def acting(self, facts: Race) -> tuple[int, ...]:
        return (facts.seat,)

    def steps(self, race: Race) -> dict[Move, Step]:
        if not race.roll:
            return {}
        found = track.steps(race.pieces[race.seat], race.seat, race.roll, self.options.exact_home)
        return {notation.written(self.players, step): step for step in found}

    def legal(self, sight: Race, seat: int) -> Sequence[Move]:
        return list(self.steps(sight)) or ["roll"]

    def apply(self, facts: Race, seat: int, move: Move, turn: Turn) -> Race:
        if move != "roll":
            return self.advance(facts, self.steps(facts)[move], turn)
        race = self.throw(facts, turn)
        steps = list(self.steps(race).values())
        if not steps:
            return self.stand_still(race, turn)
        return self.advance(race, steps[0], turn) if len(steps) == 1 and self.options.auto_move else race

    def throw(self, race: Race, turn: Turn) -> Race:
        face, less = turn.roll(SIX), self.deduction(race, race.seat)
        race = replace(race, roll=max(0, face - less), thrown=(race.seat, face), throws=race.throws + 1)
        words = f"{who(race.seat)} rolled {face}" + (f", less {less}, making {race.roll}" if less else "")
        turn.tell(f"{words}{'' if self.steps(race) else ', and could not move'}.", show=race, hold=0.7)
        return race

    def deduction(self, race: Race, seat: int) -> int:
        """What is taken from the seat's next roll: nothing, in a sober game."""
        return 0

    def stand_still(self, race: Race, turn: Turn) -> Race:
        """The turn passes, unless a player with no piece in play has a try left."""
        waiting = not any(map(track.on_track, race.pieces[race.seat]))
        if self.options.three_tries and waiting and OUT in race.pieces[race.seat] and race.tries + 1 < TRIES:
            return replace(race, roll=None, tries=race.tries + 1)
        return self.hand_on(race)

    def advance(self, race: Race, step: Step, turn: Turn) -> Race:
        """Landing on another player's piece returns it to its out area."""
        hit = track.victim(race.pieces, step)
        race = replace(race, pieces=track.taken(race.pieces, step, hit), last=step, cast_out=hit)
        deed = (
            "brought a piece in" if step.source == OUT else f"moved to {self.spoken(step.seat, step.target)}"
        )
        words = f"{who(step.seat)} {deed}" + (f", and cast out {who(hit.seat)}." if hit else ".")
        turn.tell(words, show=race, hold=hopping(step) + (0.9 if hit else 0.1))
        return self.hand_on(self.after_step(race, turn))

    def after_step(self, race: Race, turn: Turn) -> Race:
        """What a variant adds once the piece has landed."""
        return race

    def hand_on(self, race: Race) -> Race:
        return replace(race, seat=self.next_seat(race.seat, race.roll), roll=None, tries=0)

    def next_seat(self, seat: int, roll: int | None) -> int:
        return seat if roll == SIX and self.options.six_rolls_again else (seat + 1) % self.players

    def scores(self, facts: Race) -> tuple[int, ...]:
        return tuple(map(track.at_home, facts.pieces))

    def judge(self, facts: Race) -> Outcome | None:
        """The first with every piece in the home row wins."""
        scores = self.scores(facts)
        if self.options.pieces not in scores:
            return None
        return Outcome.won([scores.index(self.options.pieces)], self.players, "every piece home", scores)

    # Words.

    def spoken(self, seat: int, place: int) -> str:
        return notation.spoken(self.players, seat, place)

    def path(self, sight: Race, seat: int, move: Move) -> tuple[str, ...]:
        """A roll gives each piece one move at most, so touching the piece is enough."""
        return (move.partition("-")[0],)

    def refusal(self, sight: Race, seat: int, move: Move) -> str:
        if sight.roll is None:
            return f"The die comes first: say 'roll', not {quoted(move)}."
        choices = listed(self.steps(sight), "or")
        if move.lower() == "roll":
            return f"You have rolled already: play {choices}."
        place = notation.places_by_label(self.players, seat).get(move.lower().partition("-")[0])
        if place is None:
            return f"{quoted(move)} is not a move: play {choices}."
        return self.hindrance(sight, place) or f"With a {sight.roll} you may play {choices}."

    def hindrance(self, race: Race, place: int) -> str | None:
        """Why the roll cannot move a piece from this place, if it cannot."""
        own, roll, exact = race.pieces[race.seat], race.roll or 0, self.options.exact_home
        if place not in own:
            return f"You have no piece {'in' if place == OUT else 'on'} {self.spoken(race.seat, place)}."
        if any(step.source == place for step in self.steps(race).values()):
            return None
        if place == OUT:
            return "Only a six brings a piece in." if roll != SIX else "Your own piece is on the start."
        if track.landing(own, place, roll, exact) is not None:
            return "While you have pieces out, you must clear your start."
        if place + roll < TRACK or (exact and place + roll in own):
            return "A piece cannot land on one of your own."
        return (
            "That roll would overshoot the home row." if exact else "No free home tile is within its reach."
        )

    def write_position(self, facts: Race) -> str:
        due = facts.roll or "-" * (facts.tries + 1)
        return f"{notation.write_pieces(facts.pieces)} {facts.seat + 1} {due}"

    def read_position(self, text: str) -> Race:
        if len(fields := text.split()) != 3:
            raise BadPosition(
                "A position has three parts: the pieces, the player to act, and the roll or '-'."
            )
        pieces, seat, due = fields
        race = self.laid_out(notation.read_pieces(pieces, self.players, self.options.pieces))
        if self.scores(race).count(self.options.pieces) > 1:
            raise BadPosition("Only one player can have every piece home.")
        if seat not in map(str, range(1, self.players + 1)):
            raise BadPosition(f"The player to act is from 1 to {self.players}, not {quoted(seat)}.")
        race = replace(race, seat=int(seat) - 1)
        if due == "-" or (self.options.three_tries and due in ("--", "---")):
            return replace(race, tries=len(due) - 1)
        if due not in map(str, range(1, SIX + 1)):
            raise BadPosition(f"The roll is from 1 to 6, or '-' before it is made, not {quoted(due)}.")
        race = replace(race, roll=int(due), thrown=(race.seat, int(due)))
        if not self.steps(race):
            raise BadPosition(f"Player {seat} has no move with a {due}, so the turn would have passed.")
        return race


def hopping(step: Step) -> float:
    """The seconds that a step is seen to take."""
    return HOP * (3 if step.target == START else step.target - step.source)
