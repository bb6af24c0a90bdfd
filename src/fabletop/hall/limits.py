"""The limits that `docs/protocol.md` states. Each is far above honest use."""

from time import monotonic

from fabletop.hall.refusal import Refused

MESSAGE_BYTES = 64_000
OPTIONS_BYTES = 2_000_000
"""For a message with options, so that the longest file fits however its letters are escaped."""
NAME_LETTERS = 40
CHAT_LETTERS = 500
CHAT_LINES = 100
GAMES_AN_UPLOAD = 500
OPEN_TABLES = 5_000
WATCHERS_A_TABLE = 200
BACKLOG_BYTES = 8_000_000
BOT_SECONDS = 30.0
REVIEW_SECONDS = 120.0
READ_SECONDS = 300.0
COMPILE_SECONDS = 900.0
PLAYTESTS = 2
PLAYTEST_SECONDS = 600.0
PLAYTEST_BYTES = 200_000
"""Less than a table's, because every sample game's record repeats the options."""
PLAYTEST_GAMES = 2_000
PLAYTEST_VARIANTS = 4
PLAYTEST_BOTS = 4
PLAYTEST_EFFORT = 100
PLAYTEST_OPENING = 20


class Rate:
    """A token bucket for each key."""

    def __init__(self, burst: int, per_second: float, reason: str) -> None:
        self._burst = burst
        self._per_second = per_second
        self._reason = reason
        self._buckets: dict[str, tuple[float, float]] = {}

    def check(self, key: str) -> None:
        if self._left(key) < 1:
            raise Refused("too_many", self._reason)

    def spend(self, key: str, cost: int = 1) -> None:
        self.check(key)
        self._buckets[key] = (self._left(key) - cost, monotonic())

    def prune(self) -> None:
        self._buckets = {key: it for key, it in self._buckets.items() if self._left(key) < self._burst}

    def _left(self, key: str) -> float:
        left, when = self._buckets.get(key, (self._burst, monotonic()))
        return min(self._burst, left + (monotonic() - when) * self._per_second)


class Rates:
    def __init__(self) -> None:
        self.messages = Rate(1_000, 200, "That is too many messages at once. Wait a moment.")
        self.chat = Rate(30, 1, "That is too much chat at once. Wait a moment.")
        self.tables = Rate(1_000, 1, "That is too many new tables at once. Wait a minute.")
        self.uploads = Rate(300, 0.5, "That is too many files at once. Wait a minute.")
        self.guesses = Rate(30, 0.1, "That is too many wrong codes. Wait a minute.")
        self.playtests = Rate(60, 0.1, "That is too many playtests at once. Wait a minute.")
        self.hints = Rate(60, 0.5, "That is too many hints at once. Wait a moment.")
        self.reviews = Rate(20, 0.05, "That is too many reviews at once. Wait a minute.")

    def prune(self) -> None:
        for rate in vars(self).values():
            rate.prune()
