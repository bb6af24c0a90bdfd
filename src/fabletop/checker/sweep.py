"""The laws, tried across player counts and options."""

from math import ceil, floor
from typing import Any

from fabletop.checker.fittings import check_art, check_defaults, check_lesson, check_rules_page
from fabletop.checker.law import located, require
from fabletop.checker.playthrough import check_playthrough
from fabletop.core import AnyGame, BadOption, Entry
from fabletop.core.extras import extra
from fabletop.registry import build, find, rulebook

USUAL_MOMENTS, OTHER_MOMENTS = 6, 2
"""The moments in mid-game at which the costly laws are tried: under the default options, and under others."""


def check(name: str, examples: int = 6, seed: int = 0) -> None:
    """Raise `LawBroken` unless the game obeys every law.

    It plays the default options, the browser's, the fewest and the most players, then `examples` more games
    whose options Hypothesis draws.
    """
    entry = find(name)
    hypothesis = extra("hypothesis", "check", "Checking a game")
    with located(entry, lambda: "It happened in loading the game under its options."):
        usual = build(entry, {})
        fixed: list[dict[str, Any]] = [entry.table_options]
        fixed += [{"players": min(entry.players)}, {"players": max(entry.players)}]
        others = [(game, seed + 1) for options in fixed if (game := build(entry, options)) != usual]
        others += _drawn(hypothesis, entry, examples, seed)
    check_defaults(usual)
    check_art(entry)
    varied = check_playthrough(usual, seed, USUAL_MOMENTS)
    for game, game_seed in dict.fromkeys(others):
        if (game, game_seed) != (usual, seed):
            varied |= check_playthrough(game, game_seed, OTHER_MOMENTS)
    if entry.secrets:
        blind = [seat for seat in (*range(usual.players), None) if seat not in varied]
        require(
            not blind,
            f"{entry.title} has secrets, but imagining never varied them for seats {blind}: "
            "`sight` gives everything away, or `suppose` does not guess at random.",
        )
    check_rules_page(entry)
    check_lesson(entry)


def _drawn(hypothesis: Any, entry: Entry, examples: int, seed: int) -> list[tuple[AnyGame, int]]:
    """Games under options that they accept, each with a seed."""
    st, trials = hypothesis.strategies, []
    drawn = {it.name: values for it in rulebook.options(entry) if (values := _values(it, st)) is not None}

    def keep(options: dict[str, Any], game_seed: int) -> None:
        try:
            trials.append((build(entry, options), game_seed))
        except BadOption:
            hypothesis.reject()

    settings = hypothesis.settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    given = hypothesis.given(st.fixed_dictionaries({}, optional=drawn), st.integers(0, 2**32))
    hypothesis.seed(seed)(settings(given(keep)))()
    return trials


def _values(option: rulebook.Option, st: Any) -> Any:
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
