"""The laws, tried across player counts and options."""

from math import ceil, floor
from typing import Any

from hypothesis import HealthCheck, Phase, given, reject, settings
from hypothesis import seed as seeded
from hypothesis import strategies as st

from fabletop.checker.law import require
from fabletop.checker.playthrough import check_playthrough
from fabletop.core import BadOption
from fabletop.registry import build, find, rulebook


def check(name: str, examples: int = 6, seed: int = 0) -> None:
    """Raise `LawBroken` unless the game obeys every law.

    It plays the default options, the browser's, the fewest and the most players, then `examples` more games
    whose options Hypothesis draws.
    """
    entry = find(name)
    usual = build(entry, {})
    varied = check_playthrough(usual, seed)
    fixed: list[dict[str, Any]] = [entry.table_options]
    fixed += [{"players": min(entry.players)}, {"players": max(entry.players)}]
    for game in dict.fromkeys(build(entry, options) for options in fixed):
        varied |= check_playthrough(game, seed + 1)
    drawn = {it.name: values for it in rulebook.options(entry) if (values := _values(it)) is not None}

    @seeded(seed)
    @settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.fixed_dictionaries({}, optional=drawn), st.integers(0, 2**32))
    def obeys(options: dict[str, Any], game_seed: int) -> None:
        try:
            game = build(entry, options)
        except BadOption:
            reject()
        varied.update(check_playthrough(game, game_seed))

    obeys()
    if entry.secrets:
        blind = [seat for seat in (*range(usual.players), None) if seat not in varied]
        require(not blind, f"{entry.title} has secrets, but imagining never varied them for seats {blind}.")


def _values(option: rulebook.Option) -> st.SearchStrategy[Any] | None:
    if option.choices:
        return st.sampled_from(option.choices)
    if option.kind == "boolean":
        return st.booleans()
    if option.least is None or option.most is None:
        return None
    if option.kind == "number" and option.step is None:
        return st.floats(option.least, option.most)
    step = option.step or 1
    return st.integers(ceil(option.least / step), floor(option.most / step)).map(lambda steps: steps * step)
