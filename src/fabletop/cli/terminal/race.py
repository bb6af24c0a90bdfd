"""A decision by reaction: one key is one move, and it carries the milliseconds that it took."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fabletop.core import Move, listed, who
from fabletop.scene import Scene

_CORNERS = ("a", "l", "v", "p", "1", "m", "6", "t")
_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl;", "zxcvbnm,./")


class Target(NamedTuple):
    seat: int
    move: Move
    """With `{ms}` in it."""

    @property
    def name(self) -> str:
        return self.move.replace("{ms}", "").strip()


def timed_moves(scene: Scene) -> list[Move]:
    moves = [thing.move for thing in scene.things()] + [button.move for button in scene.buttons]
    return list(dict.fromkeys(move for move in moves if move and "{ms}" in move))


def assign(moves: Mapping[int, Sequence[Move]], people: Sequence[int]) -> dict[str, Target]:
    """Each person keeps the same keys all game. Any for whom there are too few must race afterwards."""
    keys: dict[str, Target] = {}
    for seat, own in moves.items():
        targets, place = [Target(seat, move) for move in own], people.index(seat)
        endings = [target.name.split()[-1].lower() for target in targets]
        row: Sequence[str]
        if len(own) == 1:
            row = _CORNERS[place % len(_CORNERS)] if len(people) > 1 else " "
        elif len(people) == 1 and all(len(it) == 1 for it in endings):
            row = endings
        else:
            row = "".join(_ROWS[place % len(_ROWS) :] + _ROWS[: place % len(_ROWS)])
        own_keys = dict(zip(row, targets, strict=False))
        if not own_keys.keys() & keys.keys():
            keys |= own_keys
    return keys | {"\r": keys[" "]} if " " in keys else keys


def directions(keys: Mapping[str, Target]) -> list[str]:
    if " " in keys:
        return [f"Press Space to {keys[' '].name}."]
    lines = []
    for seat in dict.fromkeys(target.seat for target in keys.values()):
        own = {key: target.name for key, target in keys.items() if target.seat == seat}
        if len(own) > 1 and all(name.endswith(f" {key}") for key, name in own.items()):
            lines.append(f"{who(seat)}: press {listed(own, 'or')}.")
        else:
            lines.append(f"{who(seat)}: press {', '.join(f'{key} to {name}' for key, name in own.items())}.")
    return lines
