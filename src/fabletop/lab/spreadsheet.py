"""A row a game, as CSV that a spreadsheet opens without running any of it."""

import csv
from collections.abc import Iterable
from typing import TextIO

from fabletop.lab.plan import Plan
from fabletop.lab.trial import Row

ENCODING = "utf-8-sig"  # without the mark, Excel assumes a Windows code page
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class Spreadsheet:
    def __init__(self, file: TextIO, plan: Plan) -> None:
        self._plan, self._writer = plan, csv.writer(file)
        self._seats = range(max(arm.game.players for arm in plan.arms))
        per_seat = [f"{what}_{seat}" for seat in self._seats for what in ("bot", "payoff", "score")]
        self._writer.writerow(["game", "rules", "seed", "moves", "ending", "limited", *per_seat, "crash"])

    def add(self, rows: Iterable[Row]) -> None:
        """The extra games that measure skill are left out, so that the rows add up to the figures."""
        self._writer.writerows(map(_as_text, self._cells(row)) for row in rows if not row.probe)

    def _cells(self, row: Row) -> list[object]:
        bots = [self._plan.bots[player].name for player in row.seating]
        columns = (bots, row.payoffs, row.scores or ())
        seats = [column[seat] if seat < len(column) else "" for seat in self._seats for column in columns]
        label = self._plan.arms[row.arm].label
        return [row.number + 1, label, row.seed, row.moves, row.reason, int(row.limited), *seats, row.crash]


def _as_text(cell: object) -> object:
    risky = isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA) or cell.startswith(("\t", "\r")))
    return f"'{cell}" if risky else cell
