"""A bout, held up over the table."""

from fabletop.games.fictional_wars import faces
from fabletop.games.fictional_wars.bands import LOOK, values
from fabletop.games.fictional_wars.cloth import veil
from fabletop.games.fictional_wars.faces import GOLD, tone
from fabletop.games.fictional_wars.facts import Bout, War, strength
from fabletop.games.fictional_wars.forecast import chance, spelt_out
from fabletop.games.fictional_wars.rules import FictionalWars
from fabletop.games.fictional_wars.vocabulary import STATISTICS
from fabletop.kit.card_table import CardTable, card, halo
from fabletop.kit.dice import die
from fabletop.scene import Drawn, Group, Label, Pose, Sprite, box

DICE = "The higher total wins the bout, and a tie goes to the attacker."


def draw(game: FictionalWars, war: War, bout: Bout, table: CardTable) -> list[Drawn]:
    """The two who fight, their dice, and what each statistic would do."""
    cards, zoom = game.cards, table.size(1, 1.4)
    ours, theirs, attacker = war.sides[war.seat], war.sides[bout.foe], war.figure(bout.attacker)
    defender = war.figure(bout.defender) if bout.defender else None
    things = [
        veil(table, "The bout"),
        box(table.x, table.y, 374 * zoom, 440 * zoom, 16, fill="#1d1422f5", stroke=GOLD, weight=2),
    ]
    y = table.y - 122 * zoom
    for at, (side, figure) in enumerate(((ours, attacker), (theirs, defender))):
        x = table.x + (2 * at - 1) * 120 * zoom
        if figure is None:
            things.append(Label("Nobody\ndefends", x, y, 20 * zoom, GOLD, italic=True))
            continue
        shown = cards.all[figure.card]
        face = faces.small(shown, 112 * zoom, values(cards, side, figure))
        face += [halo(GOLD)] * bool(bout.totals and (bout.totals[0] >= bout.totals[1]) != at)
        pose, look = Pose(x, y, 8 * at - 4), f"{LOOK}table {figure.tag}"
        things.append(
            card(face, pose, 112 * zoom, name=shown.name, about=shown.text, draft=look, mark="none")
        )
        if bout.dice:
            x, key = table.x + (2 * at - 1) * 29 * zoom, f"die {at} {war.round} {war.seat} {war.made.bouts}"
            added = bout.totals[at] - bout.dice[at]
            things += [
                die(bout.dice[at], 6, x, y, 46 * zoom, key=key, effect="tumble", about=DICE),
                Label(f"{added:+}" * bool(added), x, y + 42 * zoom, 20 * zoom, GOLD, bold=True),
            ]
    if not bout.dice:
        things.append(Sprite("part-sword", table.x, y, 84 * zoom, 84 * zoom, tone(GOLD), angle=45))
    for at, statistic in enumerate(STATISTICS):
        odds = chance(game, war, bout, statistic)
        value, rule = (
            strength(cards, ours, attacker, statistic),
            cards.characters[attacker.card].scores[statistic].rule,
        )
        rule = spelt_out(rule, value, defender and cards.all[defender.card].name)
        parts = [
            box(0, 0, 354, 52, 8, fill=faces.PAPER),
            *faces.score_row(statistic, value, rule, -20, 0, 306),
            Label(f"{odds:.0%}", 155, 0, 14, "#6a5540", bold=True),
        ]
        name = f"{statistic.title()} {value}: {rule or 'Nothing.'} {odds:.0%} to win"
        faded = bout.statistic not in (None, statistic)
        things.append(
            Group(
                parts,
                table.x,
                table.y + (57 * at + 8) * zoom,
                354,
                52,
                scale=zoom,
                name=name,
                choice=statistic,
                mark="glow",
                opacity=0.3 if faded else 1,
            )
        )
    return things
