"""Playtests, comparisons and reports. `playtest` is the public part; `docs/lab.md` describes it."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import Any

from fabletop.bots.entrants import entrant, of_class
from fabletop.core import AnyGame, BadOption, Game, quoted
from fabletop.lab.plan import USUAL_EFFORT, USUAL_GAMES, Plan, arms_of

__all__ = ["playtest"]


def playtest(
    game: AnyGame,
    *,
    vs: Mapping[str, Any] | None = None,
    games: int = USUAL_GAMES,
    bots: Sequence[str | type[Any]] = ("medium",),
    effort: int = USUAL_EFFORT,
    seed: int = 0,
    opening: int = 0,
    skill: bool = True,
    workers: int | None = None,
    cluster: str | None = None,
) -> dict[str, Any]:
    """What `fabletop playtest --json` prints. In `vs`, a list of values sweeps the option."""
    # Every worker imports this package, and has no use for SciPy.
    from fabletop.lab.crews import hire
    from fabletop.lab.run import Run

    if not isinstance(game, Game):
        raise BadOption(f"A playtest takes a game, such as fabletop.load('tak'), not {quoted(game)}.")
    swept = {key: it if isinstance(it, list | tuple | range) else [it] for key, it in (vs or {}).items()}
    players = tuple(
        of_class(it, it.__name__) if isinstance(it, type) else entrant(str(it), game.entry)
        for it in (bots.split(",") if isinstance(bots, str) else bots)
    )
    arms = arms_of(game, game.options.model_dump(exclude_unset=True), swept)
    run = Run(Plan(arms, players, games, seed, effort, None, opening, skill))
    with closing(hire(workers, cluster)) as crew:
        for _ in run.play(crew):
            pass
    return run.results().model_dump(mode="json")
