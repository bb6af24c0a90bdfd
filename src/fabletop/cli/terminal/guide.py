"""The commands that only tell: help, the rules, the moves, and what things are."""

import re
from collections.abc import Iterator
from dataclasses import replace

from fabletop.cli.terminal.screen import Screen
from fabletop.core import BadOption, Entry, named, quoted
from fabletop.registry import rulebook
from fabletop.scene import Scene
from fabletop.scene.legend import address
from fabletop.scene.text import layout
from fabletop.scene.typeset import beside, runs

COMMANDS = {
    "moves": "List the legal moves.",
    "about [NAME]": "Say what a card, piece or square does, or all of them.",
    "board": "Draw the table again.",
    "back": "Give up a move that is half chosen.",
    "undo": "Take back a person's last move, if nothing was revealed since.",
    "log": "Tell all that has happened.",
    "sheets": "Show the score sheets in full.",
    "next": "Pass the keyboard to another person with a move to make.",
    "rules": "Show the rules.",
    "save [FILE]": "Save the game. Go on with: fabletop play --resume FILE",
    "resign": "Give up the game.",
    "quit": "Leave.",
    "help": "Show this.",
}
NAMES = tuple(usage.split()[0] for usage in COMMANDS)
TAKE_WORDS = tuple(usage.split()[0] for usage in COMMANDS if " " in usage)
ALIASES = {"?": "help", "exit": "quit"}


def show_help(screen: Screen, entry: Entry) -> None:
    screen.say("Type a move, a letter from the menu, or one square at a time. Tab completes.")
    usages = [runs(f"  {usage}", (), "heading") for usage in COMMANDS]
    screen.lines(beside([usages, [runs(meaning, ()) for meaning in COMMANDS.values()]]))
    screen.say("Where a move has a command's name, begin the command with /.")
    if notation := re.search(r"^## Notation.*?\n(.*?)(?=^## |\Z)", rulebook.markdown(entry), re.M | re.S):
        screen.say()
        screen.markdown(notation[1])


def show_rules(screen: Screen, entry: Entry) -> None:
    screen.markdown(f"# {entry.title}\n\n{rulebook.markdown(entry)}")


def show_sheets(screen: Screen, scene: Scene) -> None:
    if not scene.sheets:
        raise BadOption("There is no score sheet on this table.")
    screen.lines(layout(replace(scene, elements=(), badges=()), screen.names, screen.width))


def show_about(screen: Screen, scene: Scene, name: str) -> None:
    lines = list(dict.fromkeys(_about(scene, name.casefold(), screen)))
    if not lines:
        raise BadOption(f"Nothing here is called {quoted(name)}." if name else "There is no more to tell.")
    for line in lines:
        screen.say(line)


def _about(scene: Scene, wanted: str, screen: Screen) -> Iterator[str]:
    things = [(named(it.name, screen.names).casefold(), it) for it in scene.things() if it.name]
    exact = [it for _, it in things if wanted in (address(it).casefold(), (it.choice or "?").casefold())]
    for thing in exact if wanted and exact else [it for name, it in things if wanted in name]:
        name, about = thing.name or "", thing.about or ""
        if about and about not in name:
            yield about if name in about else f"{name.rstrip('.')}: {about}"
        elif wanted:
            yield name
