"""Who is connected to a table, through this process or another."""

from collections.abc import Iterable
from time import monotonic

LASTS = 25.0
"""Seconds for which another process's word holds, in case that process has died."""
_SHORT = 12


class Presence:
    """Visitors go by the start of their ids, so that a full table's list fits in one notification."""

    def __init__(self) -> None:
        self.here: frozenset[str] = frozenset()
        self._elsewhere: dict[str, tuple[float, frozenset[str]]] = {}

    def __contains__(self, who: str) -> bool:
        return who[:_SHORT] in self._everyone()

    def besides(self, seated: Iterable[str]) -> int:
        return len(self._everyone() - {who[:_SHORT] for who in seated})

    def set_here(self, visitors: Iterable[str]) -> None:
        self.here = frozenset(who[:_SHORT] for who in visitors)

    def hear(self, process: str, visitors: Iterable[str]) -> bool:
        """Whether this is news."""
        known = self._elsewhere.get(process)
        self._elsewhere[process] = (monotonic() + LASTS, frozenset(visitors))
        return known is None or known[1] != self._elsewhere[process][1]

    def expire(self) -> bool:
        """Whether anyone has gone."""
        gone = [process for process, (until, _) in self._elsewhere.items() if until < monotonic()]
        return sum(len(self._elsewhere.pop(process)[1]) for process in gone) > 0

    def _everyone(self) -> frozenset[str]:
        return self.here.union(*(visitors for _, visitors in self._elsewhere.values()))
