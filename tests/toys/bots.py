"""Bots as users write them, sound and unsound."""

import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

from fabletop.bots.entrants import Forfeit


def has_ended(note):
    """Whether the program that `Hangs` left this note of is gone."""
    try:
        return psutil.Process(int(note.name.split()[1])).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class First:
    def choose(self, view):
        return view.moves[0]


class Counter:
    """For `tally`. It remembers, and leaves word in $NOTES when it is closed."""

    def __init__(self):
        self.moves = 0

    def choose(self, view):
        self.moves += 1
        return f"say {self.moves}"

    def close(self):
        if self.moves:
            (Path(os.environ["NOTES"]) / f"closed after {self.moves}").touch()


class Raises:
    def choose(self, view):
        raise KeyError("a private word")


class Cheats:
    def choose(self, view):
        return "\x1b[2Jnonsense"


class Forgets:
    def choose(self, view):
        pass


class Yields:
    def choose(self, view):
        raise Forfeit("I am \x1b[31mbeaten.")


class Exits:
    def choose(self, view):
        sys.exit(1)


class Dies:
    def choose(self, view):
        os._exit(1)


class Hangs:
    """It starts a program of its own first, and leaves that one's id in $NOTES."""

    def choose(self, view):
        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
        (Path(os.environ["NOTES"]) / f"child {child.pid}").touch()
        time.sleep(600)
