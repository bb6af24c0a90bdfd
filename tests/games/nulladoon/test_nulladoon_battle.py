import pytest

from fabletop.core import IllegalMove
from fabletop.games.nulladoon.battle import odds
from fabletop.games.nulladoon.box import opened
from tests.games.nulladoon.fields import BLUE, KINDS, RED, after, field, health, rolled

# The unit under test is Red's or Blue's; then the diagram, Red's order, and what each side adds to its die.
MODIFIERS = [
    ("slingers", "L . n", "a1xc1", (1, 1)),
    ("slingers", "L . d", "a1xc1", (3, 1)),
    ("slingers", "L . i", "a1xc1", (3, 2)),
    ("gnomes", "G n", "a1xb1", (1, 1)),
    ("gnomes", "G n5", "a1xb1", (2, 1)),
    ("scouts", "T n", "a1xb1", (2, 1)),
    ("scouts", "T n S", "a1xb1", (4, 1)),
    ("spearmen", "P n", "a1xb1", (1, 1)),
    ("spearmen", "P b", "a1xb1", (3, 1)),
    ("spearmen", "N p", "a1xb1", (2, 2)),
    ("spearmen", "B p", "a1xb1", (3, 5)),
    ("swordsmen", "N s . g", "a1xb1", (2, 1)),
    ("swordsmen", "N s g", "a1xb1", (2, 2)),
    ("archers", "A . . n", "a1xd1", (3, 1)),
    ("archers", "A . . n", "a1-b1xd1", (2, 1)),
    ("bear cavalry", "B . n", "a1-b1xc1", (3, 1)),
    ("bear cavalry", "B . . n", "a1-c1xd1", (5, 1)),
    ("norren", "N^ n", "a1xb1", (3, 1)),
    ("norren", "N n^", "a1xb1", (2, 2)),
    ("norren", "N ^ n", "a1-b1xc1", (3, 1)),
]
RIVER = """
    . n . . . . . .
    ~ ~ ~ ~ ~ ~ ~ .
    . {} . . . . . .
    . . . . . . . .
"""


@pytest.mark.parametrize(("unit", "diagram", "order", "modifiers"), MODIFIERS)
def test_what_each_adds_to_its_die(unit, diagram, order, modifiers):
    combat = rolled(field(diagram), order).facts.table.combat
    assert unit in (combat.attacker.kind, combat.defender.kind)
    assert combat.modifiers == modifiers


def test_the_twelve_units_of_the_source_each_with_its_own_figure_and_rule():
    kinds = opened(None).kinds
    assert sorted(kinds) == sorted(KINDS.values())
    assert len({it.figure for it in kinds.values()}) == len({it.rule for it in kinds.values()}) == 12


@pytest.mark.parametrize(("dice", "left"), [((4, 2), 3), ((1, 1), 5), ((1, 2), 6), ((1, 6), 6)])
def test_the_margin_is_the_damage(dice, left):
    state = rolled(field("N n"), "a1xb1", *dice)
    assert (health(state, "a1"), health(state, "b1")) == (6, left)


def test_a_destroyed_unit_scores_its_cost():
    state = rolled(field("N z2 . n"), "a1xb1", 1, 1)
    assert (health(state, "b1"), state.facts.table.points, state.outcome) == (None, (5, 0), None)


def test_the_odds_that_are_shown_are_those_of_the_dice():
    state, pairs = field("N n3 g"), [(a, b) for a in range(1, 7) for b in range(1, 7)]
    left = [health(rolled(state, "a1xb1", *dice), "b1") or 0 for dice in pairs]
    assert odds(1, 3) == pytest.approx((1 - left.count(3) / 36, left.count(0) / 36, 3 - sum(left) / 36))


@pytest.mark.parametrize("letter", KINDS)
def test_only_drakes_cross_water_and_only_archers_and_slingers_shoot_over_it(letter):
    moves = field(RIVER.format(letter.upper())).moves()
    assert any(move in moves for move in ("b2-a4", "b2-b3")) == (letter in "di")
    # The Ice Drake has no need to: it freezes the river first.
    assert ("b2xb4" in moves) == (letter in "ali")


def test_the_sorcerer_casts_round_a_corner_of_water_and_over_ice():
    assert "a1xb2" in field("~ n / Z .").moves()
    assert "a1xb2" not in field("~ n / Z ~").moves()
    assert "a1xc1" in field("Z * n").moves()


def test_a_drake_over_the_water_can_be_reached_from_the_bank():
    assert "a1xb1" in field("S d~").moves()


def test_the_ice_drake_freezes_a_bridge_for_anyone():
    state = after(field(RIVER.format("I S").replace("S . ", "S ", 1)), "b2-b3")
    assert state.facts.table.land[16:24] == "***~~~~."
    assert "b4-c3" in state.moves()


def test_scouts_are_fastest_and_slip_through_enemies():
    kinds = opened(None).kinds
    assert all(kind.move < kinds["scouts"].move for word, kind in kinds.items() if word != "scouts")
    assert "a1-f1" in field("n . / T n").moves()
    assert field("n . / B n").moves() == ("a1xb1", "a1xa2", "pass")


def test_a_unit_passes_through_friends_but_does_not_stop_on_them():
    moves = field("n . . / S G .").moves()
    assert "a1-c1" in moves
    assert "a1-b1" not in moves


def test_a_drake_moves_again_after_attacking_and_gnomes_step_back():
    drake, gnomes = (rolled(field(f". . . / {it} n ."), "a1xb1") for it in "DG")
    assert drake.moves(RED) == ("a1-c1", "a1-a2", "a1-b2", "a1-a3", "stay")
    assert gnomes.moves(RED) == ("a1-a2", "stay")
    assert (health(gnomes.play("a1-a2"), "a2"), gnomes.play("stay").to_act) == (3, (BLUE,))
    assert rolled(field("S n"), "a1xb1").to_act == (BLUE,)


def test_norren_swordsmen_punish_a_neighbour_who_misses():
    assert health(rolled(field("N m"), "a1xb1", 1, 6), "a1") == 5
    assert health(rolled(field("N m"), "a1xb1", 2, 1), "a1") == 6
    assert health(rolled(field("A . m"), "a1xc1", 1, 6), "a1") == 3
    assert rolled(field("G1 m"), "a1xb1", 1, 6).outcome.winners == (BLUE,)


def test_the_sorcerers_hit_splashes_the_enemies_beside_its_target():
    state = field(". . N n / Z . n n")
    hit, miss = rolled(state, "a1xc1"), rolled(state, "a1xc1", 1, 6)
    assert [health(hit, square) for square in ("c1", "d1", "c2", "d2")] == [4, 5, 6, 6]
    assert health(miss, "d1") == 6


def test_orders_alternate_two_a_side_and_no_unit_has_two():
    state = after(field("n n n . . / . / . / . / . / . / N N N"), "a1-a2", "a7-a8")
    assert state.to_act == (RED,)
    assert not any(move.startswith("a2") for move in state.moves())
    table = after(state, "b1-b2", "pass").facts.table
    assert (table.stage, table.round, any(unit.spent for unit in table.units)) == ("trick", 2, False)


def test_a_side_with_no_fresh_unit_is_passed_over():
    assert after(field("n n / . / . / N"), "a1-b1", "a4-a5").to_act == (BLUE,)


def test_destroying_the_enemy_wins_whatever_the_points():
    outcome = rolled(field("N g1", table={"points": (0, 12)}), "a1xb1").outcome
    assert (outcome.winners, outcome.reason) == ((RED,), "the enemy is destroyed")


@pytest.mark.parametrize(
    ("number", "points", "winners"),
    [(29, (3, 2), None), (30, (3, 2), (RED,)), (30, (2, 2), ()), (5, (-4, 10), None), (5, (-5, 10), (BLUE,))],
)
def test_a_lead_wins_after_thirty_rounds_or_sooner_if_it_is_fifteen(number, points, winners):
    state = field("N . n", table={"round": number, "points": points})
    outcome = after(state, "pass", "pass", "pass", "pass").outcome
    assert (outcome and outcome.winners) == winners


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("h8-h7", "no unit on h8"),
        ("b4-b5", "no unit on b4"),
        ("b2-b3", "Sorcerer cannot cross water"),
        ("b2-e2", "cannot reach e2 with a move of 2"),
        ("b2-b4", "unit on b4 already"),
        ("b2xc2", "no enemy on c2"),
        ("b2-d2xb4", "beyond the range of Sorcerer, which is 3"),
        ("b2xb4", "cannot attack over water"),
        ("argue", "only when your attack misses"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        field(RIVER.format("Z")).play(move)


def test_a_spent_unit_and_a_long_withdrawal_are_refused():
    with pytest.raises(IllegalMove, match="had an order already"):
        after(field("n / . / . / N N"), "a1-a2", "pass", "a2-a3")
    with pytest.raises(IllegalMove, match="with a move of 1"):
        rolled(field("G n"), "a1xb1").play("a1-a3")
