"""Everything that is printed. It is all made printable and given to Rich as `Text`, never as markup."""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from time import sleep

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from fabletop.cli.terminal.colours import KEY, REFUSAL, ROLES, BoardColours, seat_colour, thing_colour
from fabletop.cli.terminal.menu import Item, Menu
from fabletop.core import AnyGame, listed
from fabletop.hall.pace import paced
from fabletop.scene import Button, Element, Scene, Spot, Zone
from fabletop.scene.text import WIDTH, is_portrayed, layout
from fabletop.scene.typeset import Block, Line, Run, columns, runs

SHEET_ROWS = 7
"""A longer sheet waits to be asked for."""

# Scenes speak to someone with a finger or a mouse.
_TYPED = {"touching": "choosing", "touch": "choose", "pull back and let go": "aim"}
_TOUCH = re.compile(rf"\b({'|'.join(_TYPED)})\b", re.I)
_WIPE = "\x1b[H\x1b[2J\x1b[3J"


class Screen:
    def __init__(self) -> None:
        paced(0)  # a bad FABLETOP_PACE is refused now, not at the first move
        self._console = Console(markup=False, highlight=False, emoji=False)
        at_terminal = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
        self.live = at_terminal and not self._console.is_dumb_terminal
        """A person is there, so time passes and hands are covered."""
        if not sys.stdout.isatty():
            self._console.width = WIDTH
        self.names: Sequence[str] = ()

    @property
    def width(self) -> int:
        return max(20, min(self._console.width, 120))

    def prepare(self, game: AnyGame) -> None:
        if self.live and game.entry.compiled:
            with self._console.status(Text("Setting the table. The first time, this compiles the rules.")):
                game.prepare(lambda _: None)

    def say(self, text: str = "", style: str = "", end: str = "\n") -> None:
        self._print(self._painted(runs(text, self.names), style=style), end)

    def refuse(self, reason: str) -> None:
        self.say(reason, REFUSAL)

    def lines(self, block: Block) -> None:
        for line in block:
            self._print(self._painted(line))

    def markdown(self, page: str) -> None:
        """For a game's own pages."""
        self._console.print(Markdown(page), width=self.width)

    def pause(self, seconds: float) -> None:
        if self.live:
            sleep(paced(seconds))

    def wipe(self) -> None:
        """The scrollback goes too, or the next player could scroll up to a hand."""
        self._console.clear()
        if not self._console.legacy_windows:
            self._console.file.write(_WIPE)
            self._console.file.flush()

    def table(self, scene: Scene, menu: Menu | None = None, before: Scene | None = None) -> None:
        """The squares that differ from `before` are marked. What the menu lists is not told twice."""
        chosen = menu.chosen if menu else ()
        board = BoardColours(scene, self.names, before, chosen, menu.open if menu and chosen else ())
        in_menu = {id(control) for item in menu.items for control in item.controls} if menu else set()
        shown = replace(
            scene,
            elements=[element for element in scene.elements if not _is_listed(element, in_menu)],
            sheets=[sheet for sheet in scene.sheets if len(sheet.rows) <= SHEET_ROWS],
        )
        self.say("─" * self.width * self.live, "dim")
        for line in layout(shown, self.names, self.width):
            self._print(self._painted([run._replace(text=_typed(run.text)) for run in line], board))
        if longer := [sheet.title for sheet in scene.sheets if len(sheet.rows) > SHEET_ROWS]:
            self.say(f"Type sheets for: {listed(longer)}.", "dim")
        self.say(_typed(scene.prompt), ROLES["prompt"])

    def menu(self, menu: Menu) -> None:
        for _, items in groupby(menu.items, lambda item: len(item.note) > len("(on)")):
            for line in columns(list(map(self._item, items)), self.width):
                text = Text()
                for run in line:
                    text.append_text(Text(run.text, KEY) if run.role == "heading" else self._painted([run]))
                self._print(text, indent=5)
        for hint in menu.hints():
            self.say(hint)

    def words(self, words: Iterable[str]) -> None:
        self.lines(columns([runs(word, self.names) for word in words], self.width))

    def _item(self, item: Item) -> Line:
        thing = next((it for it in item.controls if not isinstance(it, Button)), None)
        label = runs(_typed(item.label), self.names, thing=thing)
        note = runs(f"  {_typed(item.note)}", self.names, "faint") if item.note else []
        return [Run(f"{item.key:>3}", "heading"), Run("  "), *label, *note]

    def _painted(self, line: Line, board: BoardColours | None = None, style: str = "") -> Text:
        text = Text(style=style)
        for run in line:
            if board and run.role == "square" and isinstance(run.thing, Spot):
                ground = board.ground(run.thing)
                for sign in run.text:
                    text.append(sign, ground and f"{board.ink(sign)} {ground}")
            elif run.seat is not None:
                text.append(run.text, f"{ROLES[run.role]} {seat_colour(run.seat, self.names)}")
            else:
                text.append(run.text, ROLES[run.role] or (thing_colour(run.thing) if run.thing else ""))
        return text

    def _print(self, text: Text, end: str = "\n", indent: int = 2) -> None:
        if text.cell_len > self.width and end:
            first = text.wrap(self._console, self.width, overflow="fold")[0]
            rest = text[len(first) :]
            rest = rest[len(rest) - len(rest.plain.lstrip()) :]
            more = rest.wrap(self._console, self.width - indent, overflow="fold") if rest else ()
            first.rstrip()
            text = Text("\n" + " " * indent).join([first, *more])
        self._console.print(text, end=end, soft_wrap=True)


def _is_listed(element: Element, in_menu: set[int]) -> bool:
    """The players' own zones stay, so that a hand is always in the same place."""
    if not isinstance(element, Zone):
        return id(element) in in_menu
    things = [thing for thing in element.things if thing.name]
    listed_whole = bool(things) and all(id(it) in in_menu and not is_portrayed(it) for it in things)
    return listed_whole and not re.search("^Your |'s ", element.name)


def _typed(text: str) -> str:
    def word(found: re.Match[str]) -> str:
        typed = _TYPED[found[0].lower()]
        return typed.capitalize() if found[0][0].isupper() else typed

    return _TOUCH.sub(word, text)
