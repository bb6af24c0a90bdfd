"""Why a move is not allowed, and why a suggested one is good. All of it comes from one seat's view.

A game adds its own words in coach.py, with either of:

    why_not(view, choices) -> str | None    why the last choice is not open after the others
    reason(view, move) -> str | None        what is good about a bot's move, perhaps an open form
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from fabletop.bots import bot
from fabletop.core import IllegalMove, Move, State, View, who
from fabletop.scene import open_choices

HINT_SECONDS = 1.0
_THREAT_SAMPLE = 6


class Hint(NamedTuple):
    move: Move
    path: tuple[str, ...]
    """Empty for an open form."""
    reason: str | None


def why_not(view: View[Any], choices: Sequence[str]) -> str | None:
    """None where nothing against the rules was tried."""
    begun = tuple(choices[:-1])
    following = open_choices(view, begun)
    if not choices or not following or choices[-1] in following:
        return None
    return _own_words(view, "why_not")(view, tuple(choices))


def hint(view: View[Any], seconds: float = HINT_SECONDS) -> Hint:
    return explained(view, bot("strong", seconds=seconds).choose(view))


def explained(view: View[Any], move: Move) -> Hint:
    if move in view.moves:
        return Hint(move, view.path(move), reason(view, move))
    return Hint(move, (), _own_words(view, "reason")(view, move))


def reason(view: View[Any], move: Move) -> str | None:
    if len(view.moves) == 1:
        return "It is the only move."
    state = _certain(view)
    if state and _wins(state, move):
        return "It wins the game."
    said = [_threat_met(state, move) if state else None, _own_words(view, "reason")(view, move)]
    return " ".join(filter(None, said)) or None


def _own_words(view: View[Any], name: str) -> Callable[..., str | None]:
    entry = view.game.entry
    return getattr(entry.module("coach") if entry.has("coach") else None, name, lambda *_: None)


def _certain(view: View[Any]) -> State | None:
    """The present, if the view leaves no doubt of it and its seat acts alone."""
    if len(view.to_act) > 1 or view.game.entry.kind == "dexterity":
        return None
    if not view.game.entry.secrets:
        return view.game.imagine(view, 0)
    states = [view.game.imagine(view, seed) for seed in range(8)]
    positions = {state.position for state in states}
    return states[0] if len(positions) == 1 and None not in positions else None


def _wins(state: State, move: Move) -> bool:
    """For certain: a win by a lucky throw does not count."""
    after = state.play(move)
    return bool(after.outcome and state.to_act[0] in after.outcome.winners) and not _by_luck(after)


def _by_luck(state: State) -> bool:
    return bool(getattr(state.step, "chance", ()))


def _threat_met(state: State, move: Move) -> str | None:
    """Of a move after which nobody wins at once, though one reply would after most others."""
    if (
        state.game.entry.chance
        or not _passes_the_turn(state, state.play(move))
        or _winning_reply(state, move)
    ):
        return None
    others = [other for other in state.moves() if other != move]
    sample = others[:: max(1, len(others) // _THREAT_SAMPLE)]
    threat = next(filter(None, (_winning_reply(state, other) for other in sample)), None)
    if threat is None:
        return None
    seat, reply = threat
    losing = sum(_answered_by(state.play(other), seat, reply) for other in others)
    if 2 * losing <= len(others):
        return None
    return f"It meets a threat: after most other moves, {who(seat)} would win with {reply}."


def _winning_reply(state: State, move: Move) -> tuple[int, Move] | None:
    after = state.play(move)
    if not _passes_the_turn(state, after):
        return None
    return next(((after.to_act[0], reply) for reply in after.moves() if _wins(after, reply)), None)


def _passes_the_turn(state: State, after: State) -> bool:
    return len(after.to_act) == 1 and after.to_act != state.to_act


def _answered_by(state: State, seat: int, reply: Move) -> bool:
    try:
        return state.to_act == (seat,) and _wins(state, reply)
    except IllegalMove:
        return False
