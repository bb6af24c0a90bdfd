"""Whose eyes the screen is for: what they are told, and the cover when the keyboard changes hands."""

from collections.abc import Sequence
from typing import Any

from fabletop.cli.terminal.keyboard import Keyboard
from fabletop.cli.terminal.screen import Screen
from fabletop.core import State, View, who
from fabletop.scene import Board, Desk, Zone, draw

RECAP = 12


class Audience:
    def __init__(self, people: Sequence[int], screen: Screen, keyboard: Keyboard) -> None:
        self._screen, self._keyboard = screen, keyboard
        self.shared = len(people) > 1
        self.seat = people[0] if len(people) == 1 else None
        """The seat on show. None is a spectator."""
        self.secret = False
        """Something on the screen is for that seat alone."""
        self._unread = False
        self._last_seen: dict[int, State] = {}

    def told(self, state: State, seat: int | None) -> list[str]:
        marks = [who(it) for it in range(state.game.players)]
        return [event.text for event in state.events(seat, marks) if event.text]

    def log(self, state: State, since: State | None = None) -> list[str]:
        """What the seat on show has been told."""
        states: list[State] = []
        at: State | None = state
        while at is not None and at is not since:
            states.append(at)
            at = at.previous
        return [text for it in reversed(states) for text in self.told(it, self.seat)]

    def hear(self, state: State) -> bool:
        """Tell what the last move showed. Gives whether there was anything."""
        told = self.told(state, self.seat)
        if self.shared and told != self.told(state, None):
            self.secret = self._unread = True
        for text in told:
            self._screen.say(f"· {text}")
        if glimpses := self._glimpses(state):
            self._screen.say(f"  {'; '.join(glimpses)}")
        return bool(told)

    def notice(self, after: State) -> None:
        """What was typed is on the screen too. A right guess, say, is as secret as the word."""
        if self.shared and not self.secret and self.seat is not None:
            self.secret = draw(after.view(self.seat), Desk(shared=True)).private

    def answered(self) -> None:
        self._unread = False

    def turn_to(self, seat: int | None, state: State) -> None:
        if seat == self.seat or not self.shared:
            return
        if self.seat is not None:
            self._last_seen[self.seat] = state
        hides = seat is not None and self._hides(seat, state)
        covers = self._screen.live and (self.secret or hides)
        if covers and self._unread:
            self._keyboard.line("Press Enter to cover the table")
        self.seat, self._unread = seat, False
        if not covers:
            return
        self._screen.wipe()
        self.secret = False
        if seat is not None and hides:
            self._screen.say(f"Pass the keyboard to {who(seat)}.", "bold")
            self._keyboard.line(f"{state.game.seat_names[seat]}, press Enter when only you can see")
            self.secret = True
        if seat is not None:
            for text in self.log(state, self._last_seen.get(seat))[-RECAP:]:
                self._screen.say(f"· {text}")

    def _glimpses(self, state: State) -> list[str]:
        """The cards that were turned over for a moment only, which a player may need to remember."""
        moments = [event.view for event in state.events(self.seat) if event.view]
        seen = dict.fromkeys(name for view in moments for name in _turned_over(view))
        lasting = _turned_over(state.view(self.seat)) if seen else []
        return [name for name in seen if name not in lasting]

    def _hides(self, seat: int, state: State) -> bool:
        """Whether its scene is private, or it was told something in private while it was away."""
        at: State | None = state
        while at is not None and at is not self._last_seen.get(seat):
            if self.told(at, seat) != self.told(at, None):
                return True
            at = at.previous
        return draw(state.view(seat), Desk(shared=True)).private


def _turned_over(view: View[Any]) -> list[str]:
    loose = (it for it in draw(view).elements if not isinstance(it, Board | Zone))
    return [thing.name for thing in loose if thing.name and thing.choice and thing.effect == "flip"]
