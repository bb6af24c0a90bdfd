"""A playtest as one HTML page that needs no other file, no network and no script."""

import json
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from fabletop.core import AnyGame, Record, named
from fabletop.lab import tables
from fabletop.lab.charts import charts
from fabletop.lab.plan import Plan
from fabletop.lab.results import Results, Sample
from fabletop.scene import draw, to_svg

SAMPLES_SHOWN = 6


class _Story(NamedTuple):
    sample: Sample
    label: str
    players: str
    pictures: list[tuple[str, str]]
    log: list[str]


def report(plan: Plan, results: Results) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["picture"] = lambda svg: _address("image/svg+xml", svg)
    environment.filters["download"] = lambda data: _address("application/json", json.dumps(data))
    page = environment.from_string(Path(__file__).with_name("report.html").read_text(encoding="utf-8"))
    return page.render(
        entry=plan.arms[0].game.entry,
        results=results,
        subtitle=tables.subtitle(results),
        charts=charts(results),
        sections=[
            [tables.overview(results, it), tables.endings(it), *tables.parts(it)] for it in results.arms
        ],
        stories=list(_stories(plan, results)),
    )


def _stories(plan: Plan, results: Results) -> Iterator[_Story]:
    each = max(1, SAMPLES_SHOWN // len(plan.arms))
    chosen = [
        (arm, it) for arm, found in zip(plan.arms, results.arms, strict=True) for it in found.samples[:each]
    ]
    for arm, sample in chosen[:SAMPLES_SHOWN]:
        players = ", ".join(
            f"{seat}: {bot}" for seat, bot in zip(arm.game.seat_names, sample.bots, strict=True)
        )
        try:
            pictures, log = _retold(arm.game, sample)
        except Exception as error:  # a subclass may keep facts that the game's scene cannot draw
            pictures, log = [], [f"This game cannot be shown: {type(error).__name__}: {error}"]
        yield _Story(sample, arm.label, players, pictures, log)


def _retold(game: AnyGame, sample: Sample) -> tuple[list[tuple[str, str]], list[str]]:
    record = Record.from_data(game, sample.record)
    moments = {f"After move {sample.moves // 2}": record.at(sample.moves // 2), "The end": record.final}
    pictures = [(caption, to_svg(draw(state.view(None)), game)) for caption, state in moments.items()]
    log = []
    for number, step in enumerate(record.steps, 1):
        told = " ".join(event.text for event in record.at(number).events(None))
        log.append(named(told, game.seat_names) or f"{game.seat_names[step.seat]}: {step.move}")
    return pictures, log


def _address(kind: str, text: str) -> str:
    """As images of their own, pictures cannot clash in their ids, nor run anything."""
    return f"data:{kind};base64,{b64encode(text.encode()).decode()}"
