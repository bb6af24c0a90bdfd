"""fabletop playtest"""

from pathlib import Path
from typing import Annotated

import typer

from fabletop import registry
from fabletop.cli.arguments import AsJson, GameName, Settings, bot_named, split_setting
from fabletop.core import AnyGame, BadOption

Versus = Annotated[
    list[str] | None,
    typer.Option(
        metavar="KEY=VALUE",
        help="Compare with this option changed. KEY=A,B,C sweeps it; rules=module:Class is a subclass.",
    ),
]


def playtest(
    game: GameName,
    option: Settings = None,
    vs: Versus = None,
    games: Annotated[int, typer.Option(min=1, help="Games for each rule set.")] = 200,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="Levels, module:Class, or tei:COMMAND.")
    ] = "medium",
    effort: Annotated[
        int | None, typer.Option(min=1, help="A repeatable budget a move; 25 if unset.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(help="Time a move, in place of effort.")] = None,
    seed: Annotated[int, typer.Option(help="Another seed plays other games.")] = 0,
    opening: Annotated[int, typer.Option(min=0, help="Begin each game with so many random moves.")] = 0,
    skill: Annotated[bool, typer.Option(help="Add games against the level below.")] = True,
    as_json: AsJson = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page of charts.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each game.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the run here, or go on.")] = None,
    workers: Annotated[int | None, typer.Option(help="Processes; one a core if unset.")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler.")] = None,
) -> int:
    """Let bots play many games, and say what they show: is it fair, and what does a rule change?"""
    from fabletop.cli.playtest_run import Outputs, conduct
    from fabletop.lab.plan import USUAL_EFFORT, Plan, arms_of, varied

    given = dict(map(split_setting, option or ()))
    rules = varied(registry.load(game), given) if "rules" in given else registry.load(game, **given)
    arms = arms_of(rules, given, _swept(rules, given, vs or []))
    players = tuple(bot_named(name, rules.entry) for name in bots.split(","))
    budget = USUAL_EFFORT if effort is None and seconds is None else effort
    plan = Plan(arms, players, games, seed, budget, seconds, opening, skill)
    return conduct(plan, Outputs(as_json, report, csv, resume), workers, cluster)


def _swept(game: AnyGame, given: dict[str, str], settings: list[str]) -> dict[str, list[str]]:
    """Commas part the values, unless the option takes the text whole."""
    from fabletop.lab.plan import varied

    swept: dict[str, list[str]] = {}
    for key, text in map(split_setting, settings):
        values = [text]
        try:
            if "," in text:
                varied(game, {**given, key: text})
        except BadOption:
            values = [value.strip() for value in text.split(",")]
        swept[key] = list(dict.fromkeys([*swept.get(key, ()), *values]))
    return swept
