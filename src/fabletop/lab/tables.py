"""Results as tables of text, for the terminal and the report alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fabletop.core import counted
from fabletop.kit.words import capital
from fabletop.lab.results import ArmResult, Figure, Results, Variant
from fabletop.lab.words import amount, change, percent

ENDINGS_SHOWN = 8


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def subtitle(results: Results) -> str:
    games = counted(results.games, "game") + " of each rule set" * bool(results.variants)
    stopped = "" if results.complete else f", stopped short of {results.planned}"
    budget = f"effort {results.effort}" if results.effort else f"{results.seconds:g} s a move"
    bots = ", ".join(bot.name for bot in results.bots)
    return f"{games}{stopped}. Bots: {bots}, at {budget}. Seed {results.seed}. Brackets hold 95% intervals."


def overview(results: Results, arm: ArmResult) -> Table:
    """One rule set's figures, and beside a variant's, how they differ from the first's."""
    rows = {f"Wins for {it.name}": percent(it.win_rate, it.interval) for it in arm.seats}
    rows["Draws"] = percent(arm.draw_rate, arm.draw_interval)
    if any(it.limit_rate for it in results.arms):
        rows["At the move limit"] = percent(arm.limit_rate, arm.limit_interval)
    rows["Moves"] = amount(arm.mean_moves, arm.moves_interval)
    if any(bot.lead for bot in arm.bots):
        rows |= {_score_of(arm, n): percent(it.score, it.interval) for n, it in enumerate(arm.bots)}
    if arm.skill:
        upper, lower = arm.skill
        rows[f"Score of {upper.name} against {lower.name}"] = percent(upper.score, upper.interval)
    rows |= {capital(name): amount(it.value, it.interval) for name, it in arm.counts.items()}
    if not isinstance(arm, Variant):
        return Table(arm.label if results.variants else "Results", ["", "Figure"], list(rows.items()))
    changes = dict(_changes(arm))
    headings = ["", "Figure", f"Against {results.label} (* clear)"]
    return Table(arm.label, headings, [(name, it, changes.get(name, "")) for name, it in rows.items()])


def endings(arm: ArmResult) -> Table:
    ranked = list(arm.endings.items())
    rows = [
        (reason, str(count), percent(count / arm.games, arm.ending_intervals[reason]))
        for reason, count in ranked[:ENDINGS_SHOWN]
    ]
    if rest := sum(count for _, count in ranked[ENDINGS_SHOWN:]):
        rows.append((counted(len(ranked) - ENDINGS_SHOWN, "other"), str(rest), percent(rest / arm.games)))
    return Table("How games end", ["", "Games", "Share"], rows)


def parts(arm: ArmResult, extremes: int | None = None) -> Iterator[Table]:
    """A table for each kind of card or unit: all of them, or so many from each end."""
    for kind in dict.fromkeys(part.kind for part in arm.parts):
        alike = [part for part in arm.parts if part.kind == kind]
        rows = [(it.name, str(it.uses), percent(it.score, it.interval) + " *" * it.clear) for it in alike]
        if extremes and len(rows) > 2 * extremes + 1:
            rows[extremes:-extremes] = [(f"… {len(rows) - 2 * extremes} more", "", "")]
        title = f"Score by {kind} (usual {alike[0].usual:.1%}, * clear)"
        yield Table(title, ["", "Uses", "Score"], rows)


def _changes(variant: Variant) -> Iterator[tuple[str, str]]:
    def shown(figure: Figure, unit: str = "points") -> str:
        return change(figure, unit) + " *" * figure.clear

    found = variant.difference
    yield from ((f"Wins for {variant.seats[n].name}", shown(it)) for n, it in enumerate(found.seats))
    yield from ((_score_of(variant, n), shown(it)) for n, it in enumerate(found.bots))
    yield "Draws", shown(found.draw_rate)
    yield "At the move limit", shown(found.limit_rate)
    yield "Moves", shown(found.mean_moves, "moves")


def _score_of(arm: ArmResult, index: int) -> str:
    names = [bot.name for bot in arm.bots]
    return f"Score of {names[index]}" + f" ({index + 1})" * (names.count(names[index]) > 1)
