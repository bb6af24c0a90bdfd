"""What a person carries from one game into their next of that kind. The game says what; the hall keeps it."""

from collections.abc import Mapping
from typing import TypeAlias

from fabletop import registry
from fabletop.core import AnyGame, State
from fabletop.hall.room import Room

Keepsakes: TypeAlias = Mapping[str, Mapping[str, str]]
"""By visitor and then by game, for the visitors who were looked up."""


def bring(room: Room, game: AnyGame, kept: Keepsakes) -> AnyGame:
    """The draft's game with its players' keepsakes in its options."""
    options = dict(room.options)
    for index, seat in enumerate(room.seats):
        options |= game.keepsake_options(index, kept.get(seat.holder or "", {}).get(game.name))
    room.carriers = [who for who in kept if room.held_by(who)]
    if options != room.options:
        game = registry.build(game.entry, options)
        room.options = game.options.model_dump(mode="json")
    return game


def earned(room: Room, final: State) -> tuple[tuple[str, str, str], ...]:
    """Visitors, the game and their new keepsakes. Of several seats at one device, the first counts."""
    seats = [(who, index) for who in room.carriers for index in room.held_by(who)[:1]]
    keepsakes = ((who, final.game.keepsake(final.facts, index)) for who, index in seats)
    return tuple((who, room.game, keepsake) for who, keepsake in keepsakes if keepsake is not None)
