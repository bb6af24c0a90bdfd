"""The sizes of paper, in millimetres, and the part of a page that is printed on."""

import ctypes
import locale
import os
import re
import sys
from typing import NamedTuple

from fabletop.core import BadOption, listed, quoted

UNPRINTABLE = 6.35
"""The edge that a home printer may not reach."""
SIDE, TOP = 10.5, 13.6
"""The margins. They hold the cut marks, and a line of text above and below. Any more, and Letter
would hold six cards where it now holds eight."""

_LETTER_LANDS = frozenset(
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"]
)


class Paper(NamedTuple):
    name: str
    title: str
    width: float
    height: float

    @property
    def room(self) -> tuple[float, float]:
        """The width and height within the margins."""
        return self.width - 2 * SIDE, self.height - 2 * TOP


PAPERS = {it.name: it for it in (Paper("a4", "A4", 210, 297), Paper("letter", "Letter", 215.9, 279.4))}


def paper_named(name: str) -> Paper:
    if paper := PAPERS.get(name.strip().lower()):
        return paper
    raise BadOption(f"The paper is {listed(PAPERS, 'or')}, not {quoted(name)}.")


def local_paper() -> Paper:
    """Letter if this computer's locale is of a country that uses it, and otherwise A4."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not name:
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    land = re.match(r"[a-z]+_([A-Z]{2})", name)
    return PAPERS["letter" if land and land[1] in _LETTER_LANDS else "a4"]
