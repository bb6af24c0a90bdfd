"""Laying a table: its game, its options and its seats, up to the start."""

from collections.abc import Mapping, Sequence
from time import time
from typing import Any

from fabletop import registry
from fabletop.core import AnyGame, Entry, counted
from fabletop.hall import limits
from fabletop.hall.change import Change
from fabletop.hall.commands import Again, Configure, Place, Sit, Stand, Start, Wish
from fabletop.hall.history import History
from fabletop.hall.keepsakes import Keepsakes, bring
from fabletop.hall.play import finish
from fabletop.hall.refusal import Refused
from fabletop.hall.room import Room, Seat, new_code
from fabletop.hall.table import Table, game_of
from fabletop.hall.visitors import Visitor


def table_game(entry: Entry, options: Mapping[str, Any]) -> AnyGame:
    return registry.build(entry, {**entry.table_options, **options})


def new_room(game: AnyGame, visitor: Visitor, wishes: Sequence[Wish], name: str | None) -> Room:
    if len(wishes) != game.players:
        raise Refused("invalid", f"This game has {counted(game.players, 'seat')}, not {len(wishes)}.")
    seats = [
        Seat(level=wish.level or "easy") if wish.kind == "bot" else Seat(holder=visitor.id) for wish in wishes
    ]
    room = Room(
        game=game.name,
        options=game.options.model_dump(mode="json"),
        roles=list(game.seat_names),
        seats=[Seat() if wish.kind == "open" else seat for wish, seat in zip(wishes, seats, strict=True)],
        host=visitor.id,
        personal=visitor.owner,
        code=new_code() if any(wish.kind == "open" for wish in wishes) else None,
    )
    call(room, visitor.id, name or "")
    return room


def against_bots(game: AnyGame, mine: int = 0) -> list[Wish]:
    return [Wish(kind="me" if seat == mine else "bot") for seat in range(game.players)]


def call(room: Room, who: str, name: str) -> None:
    """Name a person. Of several seats at one device, the first takes the name."""
    room.people[who] = name
    if len(room.people) > limits.WATCHERS_A_TABLE:
        del room.people[next(other for other in room.people if other not in room.members)]
    for order, index in enumerate(room.held_by(who)):
        room.seats[index].name = "" if order else name


def begin(room: Room, kept: Keepsakes) -> Change:
    """Start the draft's game, with easy bots in its open seats. One that plays on takes no keepsakes."""
    game = game_of(room) if room.opening else bring(room, game_of(room), kept)
    entry = {"begin": room.opening or game.start().record().to_data(), "at": time()}
    history = History.begun(game, room.clock, entry)
    room.seats = [Seat(level="easy") if seat.is_open else seat for seat in room.seats]
    room.status, room.opening = "playing", None
    if history.now.state.outcome:
        finish(room, history.now.state.outcome)
    return Change(room, entry, history=history)


def sit(table: Table, who: str, command: Sit) -> Change:
    room = _lobby(table)
    if command.leave is not None:
        room.own_seat(command.leave, who)
        room.seats[command.leave] = Seat()
    held = room.held_by(who)
    if command.seat is not None:
        if room.seat(command.seat).holder not in (None, who):
            raise Refused("conflict", f"{room.names[command.seat]} has that seat.")
        if room.seats[command.seat].level and who != room.host:
            raise Refused("conflict", "A bot has that seat. The host can open it.")
        room.seats[command.seat] = Seat(holder=who)
    elif not held:
        free = _free_seat(room)
        room.seats[free] = Seat(holder=who)
    call(room, who, command.name or room.people.get(who, ""))
    return Change(room)


def stand(table: Table, who: str, command: Stand) -> Change:
    room = _lobby(table)
    room.own_seat(command.seat, who)
    room.seats[command.seat] = Seat()
    call(room, who, room.people.get(who, ""))
    return Change(room)


def place(table: Table, who: str, command: Place) -> Change:
    room = _lobby(table)
    room.require_host(who)
    room.seat(command.seat)
    room.seats[command.seat] = Seat(level=command.level)
    return Change(room)


def configure(table: Table, who: str, command: Configure) -> Change:
    room = _lobby(table)
    room.require_host(who)
    entry, options = registry.find(command.game or room.game), dict(command.options or {})
    if command.players is not None:
        options["players"] = command.players
    if entry.name == room.game:
        game = table_game(entry, {**room.options, **options})
        if game.players < _people(room):
            raise Refused("conflict", f"{counted(_people(room), 'person is', 'people are')} seated already.")
    else:
        game = _for_party(entry, options, room)
    if room.opening and game != game_of(room):
        raise Refused("conflict", "This table plays on from an earlier game, so its rules are set.")
    _lay(room, game)
    if "clock" in command.model_fields_set:
        room.clock = command.clock
    if command.hints is not None:
        room.hints = command.hints
    return Change(room)


def start(table: Table, who: str, command: Start, kept: Keepsakes) -> Change:
    room = _lobby(table)
    room.require_host(who)
    return begin(room, kept)


def again(table: Table, who: str, command: Again, kept: Keepsakes) -> Change:
    table.room.require("over")
    old, entry = table.room.draft(), registry.find(command.game or table.room.game)
    same = entry.name == old.game
    if not (same and not command.options and old.held_by(who)):
        old.require_host(who)
    if old.next:
        return Change()
    party = {"host", "personal", "code", "clock", "hints", "people", "chat", "standings"}
    room = Room(**old.model_dump(include={*party, "game", "options", "roles", "seats"}))
    old.next = room.id
    for seat in room.seats:
        # A bot stands in again only for someone who is still away.
        if seat.holder and (seat.holder == who or seat.holder in table.presence):
            seat.level = None
    if same:
        game = table_game(entry, {**old.options, **(command.options or {})})
        if room.shared:
            room.seats = [*room.seats[1:], room.seats[0]]
    else:
        room.seats = [Seat(holder=seat.holder, name=seat.name) for seat in room.seats if seat.holder]
        game = _for_party(entry, command.options or {}, room)
    _lay(room, game)
    at_once = same and game.players == len(old.seats)
    return Change(old, successor=begin(room, kept) if at_once else Change(room))


def _lobby(table: Table) -> Room:
    table.room.require("lobby")
    return table.room.draft()


def _people(room: Room) -> int:
    return sum(bool(seat.holder) for seat in room.seats)


def _for_party(entry: Entry, options: Mapping[str, Any], room: Room) -> AnyGame:
    """The game with the fewest seats that hold everyone, or else with the most that it can have."""
    enough = [count for count in entry.players if count >= _people(room)]
    return table_game(entry, {"players": min(enough, default=max(entry.players)), **options})


def _lay(room: Room, game: AnyGame) -> None:
    """Set the room for this game. Open seats are the first to go, then bots, then the last to sit."""
    room.game, room.roles = game.name, list(game.seat_names)
    room.options = game.options.model_dump(mode="json")
    seats = room.seats + [Seat() for _ in range(game.players - len(room.seats))]
    claims = [(seat.holder == room.host, bool(seat.holder), bool(seat.level)) for seat in seats]
    kept = sorted(range(len(seats)), key=lambda index: claims[index], reverse=True)[: game.players]
    room.seats = [seats[index] for index in sorted(kept)]


def _free_seat(room: Room) -> int:
    """An open seat; or, if people have them all, a new one."""
    entry = registry.find(room.game)
    larger = [count for count in entry.players if count > len(room.seats)]
    if larger and _people(room) == len(room.seats) and not room.opening:
        _lay(room, table_game(entry, {**room.options, "players": min(larger)}))
    for index, seat in enumerate(room.seats):
        if seat.is_open:
            return index
    raise Refused("conflict", "Every seat is taken, but you can watch.")
