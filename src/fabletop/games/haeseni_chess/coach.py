"""Why a piece will not move, and what a move is good for."""

from typing import cast

from fabletop.core import Move, View, who
from fabletop.games.haeseni_chess import notation, track
from fabletop.games.haeseni_chess.rules import HaeseniChess, Race
from fabletop.games.haeseni_chess.track import OUT, SIX, TRACK, Pieces


def why_not(view: View[Race], choices: tuple[str, ...]) -> str | None:
    game, race, choice = cast(HaeseniChess, view.game), view.sight, choices[-1]
    if choice == notation.RIVAL:
        return "You move only your own pieces. Land on a rival's, on the track, to cast it out."
    if choice == "roll" and race.roll:
        return f"You have rolled already: touch a piece to move it {race.roll}."
    place = notation.places_by_label(game.players, race.seat).get(choice)
    if place is None:
        return None
    return game.hindrance(race, place) if race.roll else "Roll the die first: it says how far you move."


def reason(view: View[Race], move: Move) -> str | None:
    game, race = cast(HaeseniChess, view.game), view.sight
    if not (step := game.steps(race).get(move)):
        return None
    if hit := track.victim(race.pieces, step):
        return f"It casts out {who(hit.seat)}'s piece, which must start all over again."
    if step.source == OUT:
        return "It brings a piece in, which only a six can do."
    if step.target >= TRACK:
        if step.source >= TRACK:
            return "It moves deeper into your home row, and makes room for the rest."
        return "It brings a piece home, where nothing can cast it out."
    before = hunted(game, race, race.pieces, step.source)
    if hunted(game, race, track.taken(race.pieces, step), step.target):
        return None if before else f"It leaves this piece {TRACK - step.target} from home."
    if before:
        return "A rival's next roll could cast this piece out where it stands, but not where it lands."
    return "No rival's next roll can reach the square where it lands."


def hunted(game: HaeseniChess, race: Race, pieces: Pieces, place: int) -> bool:
    """Whether a rival's next roll could land on the mover's piece at this place."""
    return any(
        (hit := track.victim(pieces, step)) and (hit.seat, hit.source) == (race.seat, place)
        for rival, theirs in enumerate(pieces)
        if rival != race.seat
        for roll in range(1, SIX + 1 - game.deduction(race, rival))
        for step in track.steps(theirs, rival, roll, game.options.exact_home)
    )
