"""What the numbers support, in plain words, and where they support nothing yet."""

from collections.abc import Iterator

from fabletop.core import AnyGame, counted, listed
from fabletop.lab.plan import Plan
from fabletop.lab.results import ArmResult, BotResult, Results, Variant
from fabletop.lab.summary import FEWEST_GAMES
from fabletop.lab.tally import COURSES_WATCHED
from fabletop.lab.words import amount, change, percent

NEAR_FAIR = 0.05
PARTS_NAMED = 4


def findings(plan: Plan, results: Results) -> list[str]:
    game = plan.arms[0].game
    said = list(_cautions(plan, results))
    if results.games < FEWEST_GAMES:
        return [*said, f"{counted(results.games, 'game')} cannot support any conclusion yet."]
    own = [_fairness(game, results), _course(results), *_skill(game, results), *_parts(results)]
    said += [f"With {results.label}: {own[0]}" if results.variants else own[0], *own[1:]]
    for arm, variant in zip(plan.arms[1:], results.variants, strict=True):
        said.append(f"With {variant.label}: {_changes(arm.game, variant)} {_fairness(arm.game, variant)}")
    return said


def _cautions(plan: Plan, results: Results) -> Iterator[str]:
    if results.crashed:
        yield (
            f"{counted(results.crashed, 'game')} crashed. Leaving them out may bias the figures. "
            f"The first was on seed {results.crashes[0].seed}. {results.crashes[0].error}"
        )
    for arm in results.arms:
        watched = min(arm.games, COURSES_WATCHED)
        game = plan.arms[0].game
        if game.entry.decisions and not game.entry.chance and arm.repeats > max(1, watched / 10):
            yield (
                f"With {arm.label}, {arm.repeats} of {watched} games repeated another move for move, so they "
                "say more of these bots' habits than of the game. Random opening moves would vary them."
            )
        if arm.rules and game.entry.decisions and game.strategy:
            helped = f" A general search made {counted(arm.stand_ins, 'move')} for them." * bool(
                arm.stand_ins
            )
            yield f"The bots were made for the usual rules, and may not plan for {arm.label}.{helped}"


def _fairness(game: AnyGame, arm: ArmResult) -> str:
    sides = [(listed(game.seat_names[seat] for seat in team), arm.seats[team[0]]) for team in game.teams]
    edges = [(name, seat, seat.edge) for name, seat in sides if seat.edge and seat.edge.interval]
    if not edges:
        return f"The players win {percent(arm.seats[0].win_rate, arm.seats[0].interval)} of games."
    clear = [it for it in edges if it[2].clear and (len(edges) > 2 or it[2].value > 0)]
    if clear:
        return " ".join(
            f"The game {'favours' if edge.value > 0 else 'is against'} {name}: a win rate of "
            f"{seat.win_rate:.1%} is {change(edge)} from the fair share of {arm.fair_share:.1%}."
            for name, seat, edge in clear
        )
    most = max(abs(end) for _, _, edge in edges for end in edge.interval or ())
    if arm.fair_share == 0:
        return "No seat won a game."
    if any(bot.lead and bot.lead.clear for bot in arm.bots):
        return "No seat is clearly favoured, but unequal bots hide a seat's edge: test that with one bot."
    if most <= NEAR_FAIR:
        return f"The seats are close to fair: each is within {100 * most:.1f} points of its share."
    return (
        f"No seat is clearly favoured, but {arm.games} games cannot rule out an edge of {100 * most:.0f} "
        "points. Four times the games would halve the margin."
    )


def _course(arm: ArmResult) -> str:
    draws = f"{percent(arm.draw_rate, arm.draw_interval)} are drawn" if arm.draw_rate else "none was drawn"
    limit = f"; {percent(arm.limit_rate, arm.limit_interval)} reach the move limit" * bool(arm.limit_rate)
    return f"Games last {amount(arm.mean_moves, arm.moves_interval, 'moves')} on average, and {draws}{limit}."


def _skill(game: AnyGame, arm: ArmResult) -> Iterator[str]:
    if not game.entry.decisions:
        yield "Skill does not matter: the game has no decisions."
        return
    bots = arm.skill or arm.bots
    if not any(bot.lead for bot in bots):
        return
    if len(bots) > 2:
        ahead = [_scored(bot) for bot in bots if bot.lead and bot.lead.clear and bot.lead.value > 0]
        yield (
            f"Clearly ahead of their opponents: {listed(ahead)}." if ahead else "No bot is clearly ahead yet."
        )
        return
    best, worst = sorted(bots, key=lambda bot: -bot.score)
    games = counted(bots[0].games, "extra game" if arm.skill else "game")
    if not (bots[0].lead and bots[0].lead.clear):
        yield f"In {games}, {_scored(best)} and {_scored(worst)} are not yet clearly apart."
    elif arm.skill and best is not bots[0]:
        yield f"The lower level does better: in {games}, {_scored(best)} beats {_scored(worst)}."
    else:
        yield f"Skill matters: in {games}, {_scored(best)} beats {_scored(worst)}."


def _scored(bot: BotResult) -> str:
    return f"{bot.name} at {percent(bot.score, bot.interval)}"


def _parts(arm: ArmResult) -> Iterator[str]:
    clear = sorted((part for part in arm.parts if part.clear), key=lambda part: part.usual - part.score)
    for verb, parts in (
        ("winning more", [part for part in clear if part.score > part.usual]),
        ("winning less", [part for part in reversed(clear) if part.score < part.usual]),
    ):
        names = [f"{it.name} ({it.score:.0%} against {it.usual:.0%})" for it in parts[:PARTS_NAMED]]
        more = [f"{len(parts) - PARTS_NAMED} more"] * (len(parts) > PARTS_NAMED)
        if names:
            yield f"These go with {verb} than their like, but need not cause it: {listed(names + more)}."
    if arm.parts and not clear:
        kinds = listed(sorted({part.kind for part in arm.parts}), "or")
        yield f"No {kinds} goes clearly with winning or losing yet."


def _changes(game: AnyGame, variant: Variant) -> str:
    found = variant.difference
    teams = game.teams[:1] if len(game.teams) == 2 and not found.draw_rate.clear else game.teams
    measures = [
        *(
            (f"wins for {listed(game.seat_names[seat] for seat in team)}", found.seats[team[0]], "points")
            for team in teams
            if found.seats
        ),
        *((f"{bot.name}'s score", it, "points") for bot, it in zip(variant.bots, found.bots, strict=False)),
        ("draws", found.draw_rate, "points"),
        ("games at the move limit", found.limit_rate, "points"),
        ("length", found.mean_moves, "moves"),
    ]
    clear = [f"{name} by {change(figure, unit)}" for name, figure, unit in measures if figure.clear]
    if clear:
        return f"This changes {listed(clear)}."
    name, figure, unit = measures[0 if found.seats else -1]
    low, high = figure.interval or (0, 0)
    doubt = ", which among so many comparisons may be chance" * (low > 0 or high < 0)
    return f"No change is clear yet; that in {name} is {change(figure, unit)}{doubt}."
