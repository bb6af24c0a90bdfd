"""What the hall itself must do at a table, and when."""

from typing import Literal, NamedTuple

from fabletop.hall.history import Moment
from fabletop.hall.pace import GRACE, paced
from fabletop.hall.room import Room


class Duty(NamedTuple):
    when: float
    kind: Literal["bot", "timer", "slow", "flag"]
    """A bot's turn; the game's own timer; the table's time for one move; a seat's clock."""
    seat: int
    token: str
    level: str = "easy"


def duties(room: Room, moment: Moment | None) -> list[Duty]:
    """Bots are held to a game's own timer, but not to the table's clock."""
    if moment is None or room.status != "playing":
        return []
    found, timer, clock = [], moment.state.timer, room.clock
    for seat, (token, since) in moment.decisions.items():
        level = room.seats[seat].level
        if timer:
            grace = 0.0 if timer.strict else paced(GRACE)
            found.append(Duty(moment.timer_since + timer.seconds + grace, "timer", seat, token))
        if level:
            found.append(Duty(since, "bot", seat, token, level))
        elif clock and clock.per_move:
            found.append(Duty(since + clock.per_move, "slow", seat, token))
        elif clock:
            found.append(Duty(since + moment.clocks[seat], "flag", seat, token))
    return found
