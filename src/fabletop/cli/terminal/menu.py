"""What a player may do now, from the scene and the legal moves' paths, and what their words mean."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple

from fabletop.core import Move, View, named
from fabletop.scene import Aim, Button, Desk, Drawn, Scene, open_choices
from fabletop.scene.legend import address, squares

MOST_ITEMS = 24
MOST_SQUARES = 40
MOST_LOOSE_DRAFTS = 6
SHORT = 6


class Action(NamedTuple):
    kind: Literal["move", "choice", "draft"]
    value: str


class Item(NamedTuple):
    """A line of the menu. Its key is a letter, since many moves are numbers."""

    action: Action
    label: str
    note: str = ""
    controls: Sequence[Button | Drawn] = ()
    key: str = ""


class Menu:
    def __init__(self, view: View[Any], scene: Scene, desk: Desk) -> None:
        self.view, self.scene, self.chosen = view, scene, desk.chosen
        self.open = open_choices(view, self.chosen)
        self.paths = {move: view.path(move) for move in view.moves}
        self.moves = [move for move, path in self.paths.items() if path[: len(self.chosen)] == self.chosen]
        """Those that carry on what has been chosen."""
        self._things = [thing for thing in scene.things() if thing.name]
        self._controls: list[Button | Drawn] = [*scene.buttons, *self._things]
        self._on_board = {id(spot) for spot in squares(scene)}
        self._aim = next((thing for thing in self._things if isinstance(thing, Aim)), None)
        aimed = {*dict(self._aim.angles), *self._aim.strengths} if self._aim else set()
        buttons = {button.choice for button in scene.buttons}
        self._placed = placed = {it.choice for it in squares(scene) if it.choice and it.choice not in buttons}
        self._squares = sorted(placed.intersection(self.open), key=_in_order)
        self._aiming = bool(aimed.intersection(self.open))
        self._loose = [it for it in self._things if id(it) not in self._on_board and self._other(it)]
        apart = {id(element) for element in scene.elements}
        self._lists_loose = len(self._loose) <= MOST_LOOSE_DRAFTS and apart >= set(map(id, self._loose))
        items = [*self._offers([it for it in self.open if it not in placed | aimed]), *self._extras()]
        taken = {word.lower() for word in (*self.open, *view.moves)}
        keys = (key for key in _keys() if key not in taken)
        self.items = [item._replace(key=key) for item, key in zip(items, keys, strict=False)]

    @property
    def words(self) -> list[str]:
        """For completion."""
        buttons = [button.label for button in self.scene.buttons if self._other(button)]
        return list(dict.fromkeys([*self._squares, *self.moves, *buttons]))

    def hints(self) -> Iterator[str]:
        """How to make the moves that have no line of their own."""
        depth = len(self.chosen)
        if self._squares:
            more = len(self._squares) - MOST_SQUARES
            yield f"Choose: {' '.join(self._squares[:MOST_SQUARES])}" + f" and {more} more" * (more > 0)
            long = [it for it in self.moves if self.paths[it][depth] in self._squares and it not in self.open]
            if long and not depth:
                example = long[len(long) // 2]
                yield f"Or a whole move, such as {example}. Type moves for all {len(self.moves)}."
        if self._aim and self._aiming:
            lines, strengths = [line for line, _ in self._aim.angles], self._aim.strengths
            force = f"a strength from {strengths[0]} to {strengths[-1]}"
            both = f"a line from {lines[0]} to {lines[-1]} and {force}"
            yield f"Type {force if depth else both}, such as {self._example(len(self.moves) // 2)}."
        if ask := self.scene.ask:
            yield from ask.text.splitlines()
            how = "paste it here" if ask.drafts else f"type {ask.prefix}…" if ask.prefix else ""
            yield f"{ask.label}{': ' * bool(how)}{how}"
        if self._loose and not (self._lists_loose or depth):
            yield f"Type a name to choose it, such as {address(self._loose[0])}."
        if self.chosen:
            yield "Type back to choose again."
        elif len(self.view.moves) == 1:
            yield "Press Enter to play it."

    def exact(self, text: str) -> Action | None:
        """A move, a choice, a key or a label, typed in full."""
        if not text:
            return Action("move", self.moves[0]) if len(self.view.moves) == 1 else None
        word = text.casefold()
        moves = [it for it in self.paths if it in self.moves or len(self.paths[it]) > 1]
        choices = [Action("choice", it) for it in self.open]
        whole = [Action("move", it) for it in moves]
        # Part of the way through a move, a square carries it on, and is not the move of that name.
        known = [*choices, *whole] if self.chosen else [*whole, *choices]
        if self.chosen:
            known += [Action("choice", path[0]) for path in self.paths.values() if len(path) > 1]
        found = [it for it in known if it.value == text] or [
            it for it in known if it.value.casefold() == word
        ]
        found += [it.action for it in self.items if word in (it.key, self._plain(it.label))]
        return next(iter(found), None)

    def loosely(self, text: str) -> Action | None:
        """The one thing that these words can mean, where the rules make nothing of them."""
        words = _words(text)
        others = [(it, action) for it in self._things if (action := self._other(it))]
        for candidates in (
            [(it.action, it.action.value) for it in self.items if it.action.kind != "draft"],
            [(it.action, it.label) for it in self.items],
        ):
            fitting = {
                action for action, label in candidates if words and words <= _words(self._plain(label))
            }
            if len(fitting) == 1:
                return fitting.pop()
        named_so = [action for thing, action in others if self._plain(address(thing)) == text.casefold()]
        return next(iter(named_so), None)

    def ends(self, chosen: tuple[str, ...]) -> Move | None:
        return next((move for move, path in self.paths.items() if path == chosen), None)

    def _offers(self, choices: Sequence[str]) -> Iterator[Item]:
        """Whole moves if they are few, and otherwise the next choice. They come in the table's order."""
        depth, drawn = len(self.chosen), [control.choice for control in (*self._things, *self.scene.buttons)]
        order = sorted(choices, key=lambda it: drawn.index(it) if it in drawn else len(drawn))
        under = {it: [move for move in self.moves if self.paths[move][depth] == it] for it in order}
        many = sum(map(len, under.values())) > MOST_ITEMS
        for choice, moves in under.items():
            control = self._control(choice)
            if len(moves) == 1 or not (many or isinstance(control, Button) or self._lead_to_squares(moves)):
                yield from (self._whole(move, len(moves) > 1) for move in moves)
            else:
                controls = [control] if control else []
                label = _label(control) if control else choice
                yield Item(Action("choice", choice), f"{label}…", _notes(controls), controls)

    def _lead_to_squares(self, moves: Sequence[Move]) -> bool:
        """Squares are better chosen on the board than read from a list."""
        return any(self._placed.intersection(self.paths[move]) - set(self.chosen) for move in moves)

    def _whole(self, move: Move, among_others: bool) -> Item:
        """Short notation is shown, since it is quicker to type than to look for a letter."""
        steps = self.paths[move][len(self.chosen) :]
        controls = [control for step in steps if (control := self._control(step))]
        label = ", ".join(map(_label, controls))
        untold = len(controls) < len(steps) and (among_others or not _words(move) <= _words(label))
        short = (
            len(move) <= SHORT
            and " " not in move
            and not (move.isalpha() and move.islower())
            and _words(move) - _words(label)
        )
        label = f"{label} ({move})" if label and (untold or short) else label or move
        return Item(Action("move", move), label, _notes(controls), controls)

    def _extras(self) -> Iterator[Item]:
        loose = self._loose if self._lists_loose else []
        controls: list[Button | Drawn] = [*self.scene.buttons, *loose]
        for control in controls:
            if action := self._other(control):
                note = "(on)" if isinstance(control, Button) and control.pressed else ""
                yield Item(action, _label(control), note, [control])

    def _other(self, control: Button | Drawn) -> Action | None:
        """What it does if it offers no choice now. A timed move needs a key, and is not typed."""
        if control.choice in self.open:
            return None
        if control.move is not None:
            return None if "{ms}" in control.move else Action("move", control.move)
        return None if control.draft is None else Action("draft", control.draft)

    def _control(self, choice: str) -> Button | Drawn | None:
        return next((control for control in self._controls if control.choice == choice), None)

    def _example(self, index: int) -> str:
        return self.paths[self.moves[index]][-1] if self.chosen else self.moves[index]

    def _plain(self, label: str) -> str:
        return named(label, self.view.game.seat_names).casefold().rstrip("…")


def _label(control: Button | Drawn) -> str:
    return control.label if isinstance(control, Button) else control.name or ""


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _in_order(square: str) -> list[str]:
    """With a2 before a10."""
    return [part.zfill(3) if part.isdigit() else part for part in re.split(r"([0-9]+)", square)]


def _notes(controls: Sequence[Button | Drawn]) -> str:
    """What the things do, unless that is told in words which go over the name again."""
    things = [(it, it.about) for it in controls if not isinstance(it, Button) and it.about]
    return " ".join(about for it, about in things if address(it) not in about and about not in _label(it))


def _keys() -> Iterator[str]:
    yield from ascii_lowercase
    yield from (f"z{letter}" for letter in ascii_lowercase)
    yield from (f"z{first}{second}" for first in ascii_lowercase for second in ascii_lowercase)
