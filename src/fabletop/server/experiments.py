"""A visitor's wish for a playtest, as a plan within the limits.

The lab's own ways to a plan import classes and open files by name, so nothing from the web goes through them.
"""

import shlex
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from math import prod
from typing import Annotated, Any, NamedTuple, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from fabletop.bots import bot
from fabletop.bots.entrants import Entrant
from fabletop.core import AnyGame, BadOption, Entry, Level, quoted
from fabletop.hall import limits
from fabletop.hall.lobby import table_game
from fabletop.lab.plan import USUAL_EFFORT, USUAL_GAMES, Arm, Plan, label
from fabletop.registry import rulebook

_Whole: TypeAlias = Annotated[int, Field(strict=True, ge=0)]


class Wish(BaseModel):
    """The arguments of `fabletop.lab.playtest`."""

    model_config = ConfigDict(allow_inf_nan=False)

    game: str
    options: dict[str, JsonValue] = {}
    vs: dict[str, JsonValue] = {}
    games: _Whole = Field(USUAL_GAMES, le=limits.PLAYTEST_GAMES)
    bots: list[Level] = Field(["medium"], max_length=limits.PLAYTEST_BOTS)
    effort: _Whole = Field(USUAL_EFFORT, le=limits.PLAYTEST_EFFORT)
    seed: _Whole = Field(0, lt=2**53)
    opening: _Whole = Field(0, le=limits.PLAYTEST_OPENING)
    skill: bool = True


class Experiment(NamedTuple):
    plan: Plan
    command: str
    """It gives the same results at a terminal."""


def experiment(entry: Entry, wish: Wish) -> Experiment:
    """Checking a player's file takes a moment, so call it in a thread."""
    base = table_game(entry, wish.options)
    swept = {key: _values(key, it) for key, it in wish.vs.items()}
    if (count := prod(map(len, swept.values()))) > limits.PLAYTEST_VARIANTS:
        raise BadOption(f"That makes {count} variants; the Lab compares up to {limits.PLAYTEST_VARIANTS}.")
    names = _Names(entry)
    usual = label(names.of(base, swept)) or "as given"
    variants = {}
    for values in product(*swept.values()) if swept else ():
        game = table_game(entry, {**wish.options, **dict(zip(swept, values, strict=True))})
        variants[label(names.of(game, swept))] = game
    if list(variants) == [usual]:
        raise BadOption(f"That changes nothing: the rules already have {usual}.")
    arms = (Arm(usual, base), *(Arm(*it) for it in variants.items()))
    bots = tuple(Entrant(level, partial(bot, level)) for level in wish.bots)
    plan = Plan(arms, bots, wish.games, wish.seed, wish.effort, None, wish.opening, wish.skill)
    return Experiment(plan, shlex.join(_command(plan, wish, names)))


def _values(key: str, given: JsonValue) -> list[JsonValue]:
    values: list[JsonValue] = given if isinstance(given, list) else [given]
    if not values or None in values:
        raise BadOption(f"The changed rule {quoted(key)} needs a value.")
    return values


class _Names:
    """Options as labels and commands show them: FILE1, FILE2 and so on stand for the texts of files."""

    def __init__(self, entry: Entry) -> None:
        self._filed = {option.name for option in rulebook.options(entry) if option.kind == "data"}
        self._files: dict[str, str] = {}

    def of(self, game: AnyGame, keys: Mapping[str, object]) -> dict[str, Any]:
        named = {key: getattr(game.options, key, None) for key in keys}
        for key, text in named.items():
            if key in self._filed and isinstance(text, str):
                named[key] = self._files.setdefault(text, f"FILE{len(self._files) + 1}")
        return named


def _command(plan: Plan, wish: Wish, names: _Names) -> Iterator[str]:
    base, *variants = (arm.game for arm in plan.arms)
    yield from ("fabletop", "playtest", base.name)
    settings = [("-o", *it) for it in names.of(base, {**base.entry.table_options, **wish.options}).items()]
    settings += [("--vs", *it) for game in variants for it in names.of(game, wish.vs).items()]
    for flag, key, value in dict.fromkeys(settings):
        if value is not None:
            yield from (flag, f"{key}={_typed(value)}")
    yield from ("--games", str(plan.games), "--bots", ",".join(wish.bots))
    yield from ("--effort", str(plan.effort), "--seed", str(plan.seed))
    yield from ("--opening", str(plan.opening)) if plan.opening else ()
    yield from () if plan.skill else ("--no-skill",)


def _typed(value: object) -> str:
    return str(value).lower().removesuffix(".0") if isinstance(value, bool | float) else str(value)
