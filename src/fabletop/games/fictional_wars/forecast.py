"""What a bout is likely to come to, as the table and the coach tell it beforehand."""

from fabletop.games.fictional_wars.facts import Bout, War, bonus, odds
from fabletop.games.fictional_wars.rules import FictionalWars


def chance(game: FictionalWars, war: War, bout: Bout, statistic: str | None) -> float:
    """The attacker's."""
    if bout.defender is None:
        return 1
    added = statistic if game.options.bout == "statistics" else None
    attack = bonus(game.cards, war.sides[war.seat], war.figure(bout.attacker), True, added)
    return odds(attack - bonus(game.cards, war.sides[bout.foe], war.figure(bout.defender), False, added))


def spelt_out(rule: str, value: int, defender: str | None) -> str:
    """A rule with its keywords as they would work out in this bout."""
    meanings = {
        "Attack": f"destroy {defender}" if defender else f"{value} damage",
        "Wound": f"{value} damage",
        "Mend": f"recover {value} life",
        "Escape": "back to hand",
    }
    for keyword, meaning in meanings.items():
        rule = rule.replace(f"{keyword}.", f"{keyword}: {meaning}.")
    return rule
