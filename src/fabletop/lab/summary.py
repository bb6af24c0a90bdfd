"""Running sums into results."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from fabletop.core import Outcome, named
from fabletop.lab import intervals
from fabletop.lab.intervals import Estimate, Sums
from fabletop.lab.plan import Plan
from fabletop.lab.results import ArmResult, BotResult, Difference, Figure, PartResult, Sample, SeatResult
from fabletop.lab.tally import COURSES_WATCHED, Measure, Tally, Totals
from fabletop.lab.trial import Row
from fabletop.scene import verdict

FEWEST_GAMES = 10
"""Fewer make no difference clear: the intervals are approximations."""


def arm_result(tally: Tally, probes: Tally | None, index: int) -> ArmResult:
    plan, totals, arm = tally.plan, tally.arms[index], tally.plan.arms[index]
    game, moves = arm.game, _mean(_sums(totals, "moves"))
    draws, limits, undecided = (intervals.rate(_sums(totals, it)) for it in ("draw", "limit", "undecided"))
    endings = dict(sorted(totals.endings.items(), key=lambda ending: (-ending[1], ending[0])))
    counts = sorted(str(measure[1]) for measure in totals.sums if measure[0] == "count")
    return ArmResult(
        label=arm.label,
        options=game.options.model_dump(mode="json"),
        rules=f"{type(game).__module__}:{type(game).__qualname__}" if arm.subclassed else None,
        games=totals.games,
        draw_rate=draws.value,
        draw_interval=draws[1:],
        limit_rate=limits.value,
        limit_interval=limits[1:],
        undecided_rate=undecided.value,
        undecided_interval=undecided[1:],
        mean_moves=moves.value,
        moves_interval=moves.interval and (max(0.0, moves.interval[0]), moves.interval[1]),
        median_moves=_median(totals.lengths),
        lengths=sorted(totals.lengths.items()),
        endings=endings,
        ending_intervals={reason: _ending(totals, reason)[1:] for reason in endings},
        fair_share=fmean(_sums(totals, "win", team[0]).ratio for team in game.teams),
        seats=list(_seats(plan, index, totals)),
        bots=list(_bots(plan, index, totals)),
        skill=list(_bots(probes.plan, index, probes.arms[index])) if probes else [],
        parts=_parts(totals),
        counts={name: _mean(_sums(totals, "count", name)) for name in counts},
        repeats=min(totals.games, COURSES_WATCHED) - len(totals.courses),
        stand_ins=totals.stand_ins,
        samples=[_sample(plan, row) for row in totals.samples],
    )


def difference(tally: Tally, index: int) -> Difference:
    plan, old, new = tally.plan, tally.arms[0], tally.arms[index]
    game = plan.arms[index].game
    seats = range(game.players if game.players == plan.arms[0].game.players else 0)
    bots = range(len(plan.bots) if plan.mixed else 0)
    claims = (len(plan.arms) - 1) * (len(game.teams) + len(bots) + 2)

    def change(*measure: str | int) -> Figure:
        of_rates = measure != ("moves",)
        estimate = intervals.rate if of_rates else intervals.mean
        correlation = new.beside_first.get(measure, Sums()).correlation(of_rates)
        ours, theirs = _sums(new, *measure), _sums(old, *measure)
        found = []
        for among in (1, claims):
            one, other = estimate(ours, among), estimate(theirs, among)
            if one is None or other is None:
                return Figure(value=ours.ratio - theirs.ratio, interval=None)
            found.append(intervals.difference(one, other, correlation))
        return _figure(*found, games=min(old.games, new.games))

    return Difference(
        seats=[change("win", seat) for seat in seats],
        bots=[change("score", player) for player in bots],
        draw_rate=change("draw"),
        limit_rate=change("limit"),
        mean_moves=change("moves"),
    )


def _seats(plan: Plan, index: int, totals: Totals) -> Iterator[SeatResult]:
    game = plan.arms[index].game
    sides = len(game.teams)
    for seat, name in enumerate(game.seat_names):
        wins = intervals.rate(_sums(totals, "win", seat))
        side = next(side for side, team in enumerate(game.teams) if seat in team)
        # A lead over the other sides' mean is this much of a lead over the mean of all.
        edge = _lead(_sums(totals, "edge", side), sides, (sides - 1) / sides) if sides > 1 else None
        yield SeatResult(seat=seat, name=name, win_rate=wins.value, interval=wins[1:], edge=edge)


def _bots(plan: Plan, index: int, totals: Totals) -> Iterator[BotResult]:
    last = len(plan.bots) - 1
    for player, entrant in enumerate(plan.bots):
        sums = _sums(totals, "score", player)
        score, lead = intervals.rate(sums), None
        if plan.mixed and len(plan.arms[index].game.teams) > 1:
            lead = _lead(_sums(totals, "lead", player), len(plan.bots))
        elif plan.mixed and player != last:
            rival = _sums(totals, "score", last)
            gaps = [
                intervals.difference(intervals.rate(sums, claims), intervals.rate(rival, claims), 0.0)
                for claims in (1, last)
            ]
            lead = _figure(*gaps, games=sums.n)
        yield BotResult(
            name=entrant.name, games=int(sums.n), score=score.value, interval=score[1:], lead=lead
        )


def _parts(totals: Totals) -> list[PartResult]:
    measures = [measure for measure in totals.sums if measure[0] == "part"]
    found = []
    for measure in measures:
        sums, (_, kind, name) = totals.sums[measure], map(str, measure)
        score, usual = intervals.rate(sums), _sums(totals, "kind", kind).ratio
        clear = sums.n >= FEWEST_GAMES and intervals.rate(sums, len(measures)).excludes(usual)
        figures = {"uses": int(sums.n), "score": score.value, "interval": score[1:], "usual": usual}
        found.append(PartResult.model_validate({"kind": kind, "name": name, "clear": clear, **figures}))
    return sorted(found, key=lambda part: (part.kind, -part.score, part.name))


def _sample(plan: Plan, row: Row) -> Sample:
    words = verdict(Outcome(tuple(row.winners), tuple(row.payoffs), row.reason))
    return Sample(
        seed=row.seed,
        bots=[plan.bots[player].name for player in row.seating],
        moves=row.moves,
        verdict=named(words, plan.arms[row.arm].game.seat_names),
        record=row.record or {},
    )


def _ending(totals: Totals, reason: str) -> Estimate:
    """The blocks in which it never happened count too."""
    seen, every = _sums(totals, "ending", reason), _sums(totals, "draw")
    return intervals.rate(replace(seen, blocks=every.blocks, n=every.n, nn=every.nn))


def _lead(sums: Sums, rivals: int, scale: float = 1.0) -> Figure:
    """Between two rivals there is only one question to ask."""
    both = [intervals.lead(sums, claims) for claims in (1, rivals if rivals > 2 else 1)]
    return _figure(*(Estimate(*(scale * end for end in it)) for it in both), games=sums.n)


def _figure(shown: Estimate, strict: Estimate | None = None, *, games: float) -> Figure:
    clear = games >= FEWEST_GAMES and (strict or shown).excludes(0)
    return Figure(value=shown.value, interval=shown[1:], clear=clear)


def _mean(sums: Sums) -> Figure:
    found = intervals.mean(sums)
    return Figure(value=sums.ratio, interval=found[1:] if found else None)


def _median(lengths: Counter[int]) -> float:
    games, passed, middle = lengths.total(), 0, []
    for moves, count in sorted(lengths.items()):
        middle += [moves for place in ((games - 1) // 2, games // 2) if passed <= place < passed + count]
        passed += count
    return fmean(middle) if middle else 0.0


def _sums(totals: Totals, *measure: str | int) -> Sums:
    key: Measure = measure
    return totals.sums.get(key) or Sums()
