"""What a playtest will play: the rule sets, who sits where in each game, and on which seed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from itertools import combinations, pairwise, product
from math import lcm, prod
from typing import Any, NamedTuple

from fabletop import registry
from fabletop.bots import bot
from fabletop.bots.entrants import Entrant, entrant
from fabletop.core import LEVELS, AnyGame, BadOption, quoted
from fabletop.core.errors import whole
from fabletop.core.importing import import_class

USUAL_GAMES = 200
USUAL_EFFORT = 25
MOST_VARIANTS = 24
GAMES_A_PROBE = 4


class Arm(NamedTuple):
    """One rule set. The first is the one that the others are compared with."""

    label: str
    game: AnyGame

    @property
    def subclassed(self) -> bool:
        return type(self.game) is not registry.rules_of(self.game.entry)


class Trial(NamedTuple):
    """One game to play."""

    number: int
    arm: int
    probe: bool = False


@dataclass(frozen=True)
class Plan:
    arms: tuple[Arm, ...]
    bots: tuple[Entrant, ...]
    games: int = USUAL_GAMES
    """For each arm."""
    seed: int = 0
    effort: int | None = USUAL_EFFORT
    seconds: float | None = None
    opening: int = 0
    """So many moves at the start of each game are random."""
    skill: bool = True

    def __post_init__(self) -> None:
        if whole(self.games, "The number of games") < 1:
            raise BadOption(f"A playtest needs at least 1 game, not {self.games}.")
        if whole(self.opening, "The number of opening moves") < 0:
            raise BadOption(f"An opening cannot have {self.opening} moves.")
        if not self.bots:
            raise BadOption("A playtest needs a bot, such as 'medium'.")
        bot("random", self.seed, self.seconds, self.effort)

    @cached_property
    def mixed(self) -> bool:
        """Whether it matters who sits where."""
        return self.arms[0].game.entry.decisions and len({it.name for it in self.bots}) > 1

    @cached_property
    def probe(self) -> Plan | None:
        """Where one bot plays itself, a smaller match against the level below shows what skill is worth."""
        first, entry = self.bots[0], self.arms[0].game.entry
        if self.mixed or not (self.skill and entry.decisions) or first.name == "random":
            return None
        if self.games < GAMES_A_PROBE:
            return None
        below = next((low for low, high in pairwise(LEVELS) if high == first.name), None)
        bots = (first, entrant(below or "random", entry))
        return replace(self, bots=bots, games=self.games // GAMES_A_PROBE, seed=hashed(self.seed, "skill"))

    @cached_property
    def block(self) -> int:
        """Games are independent of one another only from one block of this many to the next."""
        return lcm(*map(len, self._seatings)) if self.mixed else 1

    @property
    def total(self) -> int:
        return (self.games + (self.probe.games if self.probe else 0)) * len(self.arms)

    def trials(self) -> Iterator[Trial]:
        """A longer playtest begins with the trials of a shorter one, so a run can be extended."""
        arms = range(len(self.arms))
        for number in range(self.games):
            yield from (Trial(number, arm) for arm in arms)
            if self.probe and (number + 1) % GAMES_A_PROBE == 0:
                yield from (Trial(number // GAMES_A_PROBE, arm, True) for arm in arms)

    def seed_of(self, trial: Trial) -> int:
        """The same in every arm, and in every seating of one round of the table."""
        repeats = len(self._seatings[trial.arm]) if self.mixed else 1
        return hashed(self.seed, trial.number // repeats)

    def seating(self, trial: Trial) -> tuple[int, ...]:
        """The index in `bots` of each seat's player."""
        seatings = self._seatings[trial.arm]
        return seatings[trial.number % len(seatings)]

    @cached_property
    def _seatings(self) -> list[list[tuple[int, ...]]]:
        return [list(_seatings(arm.game, len(self.bots))) for arm in self.arms]


def _seatings(game: AnyGame, bots: int) -> Iterator[tuple[int, ...]]:
    """The last bot fills the spare sides; with too many bots, every choice of them meets. All rotate."""
    sides = len(game.teams)
    side_of = {seat: side for side, team in enumerate(game.teams) for seat in team}
    filled = tuple(min(side, bots - 1) for side in range(sides))
    for table in combinations(range(bots), sides) if bots > sides else [filled]:
        for turn in range(sides):
            yield tuple(table[(side_of[seat] - turn) % sides] for seat in range(game.players))


def hashed(*parts: object) -> int:
    """A seed of 36 bits, which a spreadsheet shows whole."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=5).digest(), "big") >> 4


def arms_of(game: AnyGame, given: Mapping[str, Any], vs: Mapping[str, Sequence[Any]]) -> tuple[Arm, ...]:
    """The game as it is, then a variant for each way to take one value of every key of `vs`.

    `given` are the options that made the game. The values may name files and classes, so they must be the
    user's own.
    """
    if not vs:
        return (Arm("as given", game),)
    count = prod(map(len, vs.values()))
    if not 1 <= count <= MOST_VARIANTS:
        raise BadOption(f"That makes {count} variants; a playtest compares from 1 to {MOST_VARIANTS}.")
    changes = [dict(zip(vs, values, strict=True)) for values in product(*vs.values())]
    variants = [Arm(label(change), varied(game, {**given, **change})) for change in changes]
    usual = {key: type(game) if key == "rules" else getattr(game.options, key) for key in vs}
    return (Arm(label(usual), game), *variants)


def varied(game: AnyGame, options: Mapping[str, Any]) -> AnyGame:
    """The game under these options, of which `rules` names a subclass of its rules."""
    options = dict(options)
    rules = options.pop("rules", type(game))
    rules = rules if isinstance(rules, type) else import_class(str(rules))
    usual = registry.rules_of(game.entry)
    if not issubclass(rules, usual):
        raise BadOption(f"{quoted(rules.__name__)} is not a subclass of {usual.__module__}.{usual.__name__}.")
    return rules(game.entry, **registry.with_files_read(game.entry, rules, options))


def label(change: Mapping[str, Any]) -> str:
    return ", ".join(f"{key}={_shown(value)}" for key, value in change.items())


def _shown(value: object) -> str:
    if isinstance(value, type):
        return value.__name__
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "usual"}[value]
    text = f"{value:g}" if isinstance(value, float) else " ".join(str(value).split())
    return text if len(text) <= 40 else f"{text[:39]}…"
