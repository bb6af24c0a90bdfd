"""A game in progress: moves, resignations, take-backs and draws."""

from collections import Counter
from time import time

from fabletop.core import Move, Outcome, Step
from fabletop.hall.change import Change
from fabletop.hall.commands import Answer, Play, Propose, Resign
from fabletop.hall.history import Entry, Moment
from fabletop.hall.refusal import Refused
from fabletop.hall.room import Offer, Room, Standing
from fabletop.hall.table import Table
from fabletop.scene import verdict


def move(table: Table, who: str, command: Play) -> Change:
    _require_player(table.room, command.seat, who)
    return play(table, command.seat, command.token, command.move)


def play(table: Table, seat: int, token: str, text: Move, by: str | None = None) -> Change:
    """`by` says what moved for the seat, if its player did not."""
    if table.room.status == "over":
        raise Refused("stale", "The game ended before that move arrived.")
    history = table.playing()
    decision = history.now.decisions.get(seat)
    if decision is None:
        raise Refused("stale", f"It is not {table.room.names[seat]}'s turn.")
    if decision.token != token:
        raise Refused("stale", "The game moved on before that move arrived. Look again.")
    state, at = history.now.state.play(text, seat), time()
    assert isinstance(state.step, Step)
    entry: Entry = {"seat": seat, "move": state.step.move, "at": at}
    if state.step.chance:
        entry["chance"] = state.step.chance
    if by:
        entry["by"] = by
    moment, offer = history.after(state, at, charged=not by), table.room.offer
    # A player may offer a draw and then move; any other open move lets an offer lapse.
    lapses = offer and moment.told(None) and (offer.kind, offer.seat) != ("draw", seat)
    return _reach(table, entry, moment, closes_offer=bool(lapses))


def end(table: Table, reason: str, losers: list[int]) -> Change:
    entry = {"end": reason, "losers": losers, "at": time()}
    return _reach(table, entry, table.playing().follow(entry))


def resign(table: Table, who: str, command: Resign) -> Change:
    table.room.own_seat(command.seat, who)
    return end(table, "resigned", [command.seat])


def offer(table: Table, who: str, command: Propose) -> Change:
    history, room = table.playing(), table.room.draft()
    _require_player(room, command.seat, who)
    if command.kind == "takeback":
        _undo_point(history.now, command.seat)
    elif not history.game.entry.draws:
        raise Refused("conflict", f"{history.game.entry.title} has no draws by agreement.")
    elif any(seat.level for seat in room.seats):
        raise Refused("declined", "The bot declines a draw.")
    if room.offer and room.offer.kind == command.kind == "draw" and awaits(room, who):
        return answer(table, who, Answer(id=command.id, type="answer", accept=True))
    if room.offer and room.offer.seat != command.seat:
        raise Refused("conflict", "Another offer is waiting for its answer.")
    others = [index for index, seat in enumerate(room.seats) if seat.player not in (None, who)]
    room.offer = Offer(kind=command.kind, seat=command.seat, waiting=others)
    return _settle(table, room)


def answer(table: Table, who: str, command: Answer) -> Change:
    room = table.room.draft()
    if room.offer is None:
        raise Refused("stale", "There is no offer to answer now.")
    withdrawn = not command.accept and room.seats[room.offer.seat].holder == who
    if not (withdrawn or awaits(room, who)):
        raise Refused("forbidden", "That offer is not yours to answer.")
    if command.accept:
        room.offer.waiting = [seat for seat in room.offer.waiting if room.seats[seat].player != who]
    else:
        room.offer = None
    return _settle(table, room)


def awaits(room: Room, who: str) -> bool:
    return room.offer is not None and any(room.seats[seat].player == who for seat in room.offer.waiting)


def _settle(table: Table, room: Room) -> Change:
    """Grant the draft's offer if nobody's consent is still needed."""
    if room.offer is None or room.offer.waiting:
        return Change(room)
    if room.offer.kind == "draw":
        return end(table, "agreed", [])
    history = table.playing()
    entry = {"back": _undo_point(history.now, room.offer.seat), "at": time()}
    return _reach(table, entry, history.follow(entry), closes_offer=True)


def finish(room: Room, outcome: Outcome) -> None:
    room.status, room.offer, room.verdict = "over", None, verdict(outcome)
    seen = Counter[str]()
    for index, seat in enumerate(room.seats):
        # Seats turn between games, so a score goes by who played and not by where.
        player = seat.holder or f"{seat.level} bot"
        seen[player] += 1
        standing = room.standings.setdefault(f"{player}/{seen[player]}", Standing(name=""))
        bot = seat.bot_name + (f" {seen[player]}" if seen[player] > 1 else "")
        standing.name = room.names[index] if seat.holder else bot
        standing.games += 1
        standing.wins += index in outcome.winners


def _reach(table: Table, entry: Entry, moment: Moment, closes_offer: bool = False) -> Change:
    outcome = moment.state.outcome
    if not (outcome or (closes_offer and table.room.offer)):
        return Change(None, entry, moment)
    room = table.room.draft()
    room.offer = None
    if outcome:
        finish(room, outcome)
    return Change(room, entry, moment)


def _undo_point(now: Moment, seat: int) -> int:
    point = now.undo[seat]
    if point is None:
        raise Refused("conflict", "There is no move to take back since something was last revealed.")
    return point


def _require_player(room: Room, seat: int, who: str) -> None:
    if room.status == "study":
        room.require("playing")
    if room.own_seat(seat, who).level:
        raise Refused("conflict", "A bot is standing in for you. Take your seat back first.")
