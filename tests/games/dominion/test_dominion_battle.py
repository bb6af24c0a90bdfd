import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from fabletop.core import BadPosition
from fabletop.games.dominion.field import LETTERS, NAMES, Field
from fabletop.games.dominion.playtest import limited
from fabletop.scene import Desk, draw

RESERVES = "s1s1s1/6/6/6/6/S1S1S1"
HOME = "sbssbs/6/6/6/6/SBSSBS"


def dominion(diagram, rest="amber 5,5 2", **options):
    """The tiers side by side, from the Low. Without a High tier, one is added with three pieces a side."""
    rows = [line.replace(" ", "").split("|") for line in diagram.strip().splitlines()]
    tiers = ["/".join(tier) for tier in zip(*rows, strict=True)]
    tiers += ["6/6/6/6/6/6", RESERVES][len(tiers) - 1 :]
    return fabletop.load("dominion", fewest_pieces=3, **options).start(0, f"{' '.join(tiers)} {rest}")


def at(state, name):
    return LETTERS[Field.of(state.facts.battle).cells[NAMES.index(name)]]


def moves_from(state, source):
    return {move[3:] for move in state.moves() if move.startswith(source) and not move.endswith("+")}


SKIRMISH = """
    . . . . . . | . . . . . .
    . . . . . . | . . . . . .
    . . s . . . | . s . S . .
    . s S . . . | . s B . . .
    . . . . . . | . . . . . .
    . . . . . . | b . . . . .
"""


def test_a_soldier_takes_one_orthogonal_step_and_captures_by_landing():
    state = dominion(SKIRMISH)
    assert moves_from(state, "Lc3") == {"xLc4", "xLb3", "-Ld3", "-Lc2"}
    after = state.play("Lc3xLc4")
    assert (at(after, "Lc3"), at(after, "Lc4"), after.to_act) == (".", "S", (1,))
    assert after.events(1)[0].text == "Amber's Soldier captured the Soldier on Lc4."


def test_a_beast_runs_two_in_eight_directions_without_jumping():
    assert moves_from(dominion(SKIRMISH), "Mc3") == {
        *("-Mc4", "-Mc5", "-Mc2", "-Mc1", "-Md3", "-Me3", "xMb3"),
        *("xMb4", "-Mb2", "xMa1", "-Md2", "-Me1", "-Hc3"),
    }


@pytest.mark.parametrize(("reach", "farthest"), [(1, "-Md3"), (3, "-Mf3")])
def test_a_beasts_reach_is_an_option(reach, farthest):
    moves = moves_from(dominion(SKIRMISH, beast_reach=reach), "Mc3")
    assert max(move for move in moves if move.startswith("-M") and move.endswith("3")) == farthest


def test_a_piece_goes_one_tier_straight_up_or_down():
    state = dominion(SKIRMISH)
    assert moves_from(state, "Md4") >= {"-Ld4", "-Hd4"}
    assert at(state.play("Md4-Hd4"), "Hd4") == "S"


CROSSROADS = """
    . . . . . . | . . . . . . | s . s . s .
    . . S . . . | . . . . . . | . . . . . .
    . . b . S . | . . . . . . | . . . . . .
    S s . s s S | . . s . . . | . . S . . .
    . s S . . . | . . . . . . | . . . . . .
    S . . . . . | . . . . . . | . . . . . .
"""


def test_closing_a_line_turns_the_enemy_along_a_rank_a_file_and_the_vertical():
    state = dominion(CROSSROADS).play("Lc2-Lc3")
    assert [at(state, it) for it in ("Lb3", "Lc4", "Mc3")] == ["S", "B", "S"]
    assert state.to_act == (1,)


def test_two_in_a_row_and_a_diagonal_are_not_turned():
    state = dominion(CROSSROADS).play("Lc2-Lc3")
    assert [at(state, it) for it in ("Ld3", "Le3", "Lb2")] == ["s", "s", "s"]


def test_a_turned_piece_fights_for_its_new_side():
    state = dominion(CROSSROADS).play("Lc2-Lc3")
    assert not moves_from(state, "Lc4")
    assert "xLd3" in moves_from(state.play("Ha6-Ha5"), "Lc4")


def test_a_capture_may_also_turn():
    state = dominion(CROSSROADS).play("Lf3xLe3")
    assert at(state, "Ld3") == "s"
    state = dominion(CROSSROADS.replace("S s . s s S", "S s S s s S")).play("Lf3xLe3")
    assert at(state, "Ld3") == "S"


def test_it_is_safe_to_step_between_two_enemies():
    between = dominion(CROSSROADS.replace("S s . s s S", ". s . s s S"))
    assert at(between.play("Lc2-Lc3").play("Ha6-Ha5"), "Lc3") == "S"


def test_five_extra_moves_may_be_spent_on_any_turn_even_all_at_once():
    state = dominion(SKIRMISH).play("Ha1-Ha2+")
    assert state.to_act == (0,)
    assert state.position.endswith("amber+ 4,5 2")
    state = state.play("Ha2-Ha3").play("Ha6-Ha5")
    for move in ("Hc1-Hc2+", "Hc2-Hc3+", "He1-He2+", "He2-He3+"):
        state = state.play(move)
    with pytest.raises(IllegalMove, match="no extra moves left"):
        state.play("He3-He4+")
    assert state.play("He3-He4").position.endswith("jade 0,5 3")


@pytest.mark.parametrize(("diagram", "move"), [(SKIRMISH, "Lc3-Lc4+"), (CROSSROADS, "Lc2-Lc3+")])
def test_a_move_that_captures_or_turns_ends_the_turn(diagram, move):
    with pytest.raises(IllegalMove, match="ends your turn"):
        dominion(diagram).play(move)


@pytest.mark.parametrize(
    ("diagram", "move"), [(SKIRMISH, "Lc3xLc4"), (SKIRMISH, "Lc3-Lc4"), (CROSSROADS, "Lc2-Lc3")]
)
def test_ambers_whole_first_turn_neither_captures_nor_turns(diagram, move):
    start = dominion(diagram, "amber 5,5 1")
    for state in (start, start.play("La1-Ma1+" if diagram is CROSSROADS else "Ha1-Ha2+")):
        assert "capture and turn nothing" in draw(state.view(0), Desk()).prompt
        with pytest.raises(IllegalMove, match="truce"):
            state.play(move)
    free = dominion(diagram, "amber 5,5 1", truce=False)
    assert Field.of(free.play(move).facts.battle).pieces(1) < Field.of(free.facts.battle).pieces(1)


def test_the_truce_binds_neither_jade_nor_ambers_second_turn():
    state = dominion(SKIRMISH, "amber 5,5 1").play("Ha1-Ha2")
    assert "Lc4xLc3" in state.moves()
    assert "Lc3xLc4" in state.play("Ha6-Ha5").moves()


def test_the_truce_lapses_when_amber_has_no_other_move():
    tiers = "6/6/6/6/s5/Ss4 6/6/6/6/6/s5 6/6/6/6/6/6"
    state = fabletop.load("dominion", fewest_pieces=1).start(0, f"{tiers} amber 5,5 1")
    assert set(state.moves()) == {"La1xLa2", "La1xLb1"}


GRASP = """
    . . . . . . | . . . . . .
    . . . . . . | . . s . . .
    . . S . . . | . S . . . .
    . . S S . . | . . S S . .
    . . . . . . | . . . . . .
    . . . . . . | . . . . . .
"""


def test_beginning_a_turn_with_three_centre_squares_on_two_tiers_wins():
    state = dominion(GRASP).play("Mb4-Mc4")
    assert state.outcome is None
    assert "break the enemy's hold on the Low or Middle centre" in draw(state.view(1), Desk()).prompt
    outcome = state.play("Ha6-Ha5").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "centre held")


def test_the_enemy_has_a_turn_to_break_the_hold_and_one_tier_is_not_enough():
    assert dominion(GRASP).play("Mb4-Mc4").play("Mc5xMc4").outcome is None


def test_an_extra_move_does_not_begin_a_turn():
    state = dominion(GRASP).play("Mb4-Mc4+")
    assert state.outcome is None
    assert state.game.start(0, state.position).outcome is None


@pytest.mark.parametrize("options", [{"centre_tiers": 1}, {"centre_squares": 2}])
def test_the_hold_is_an_option(options):
    assert dominion(GRASP, "jade 5,5 1", **options).play("Ha6-Ha5").outcome.reason == "centre held"


def test_leaving_the_enemy_under_five_pieces_wins():
    game = fabletop.load("dominion")
    state = game.start(0, "ss2ss/6/2s3/2S3/6/SSSS2 6/6/6/6/6/6 6/6/6/6/6/6 amber 0,0 9")
    assert state.outcome is None
    outcome = state.play("Lc3xLc4").outcome
    assert (outcome.winners, outcome.reason, outcome.scores) == ((0,), "army broken", (5, 4))


def test_the_endgame_begins_on_turn_forty():
    assert len(dominion(SKIRMISH, "jade 5,5 38").play("Ha6-Ha5").events(None)) == 1
    state = dominion(SKIRMISH, "jade 5,5 39").play("Ha6-Ha5")
    assert "The endgame began" in state.events(None)[-1].text
    assert len(state.play("Ha1-Ha2").events(None)) == 1


def test_after_turn_sixty_the_most_pieces_win_and_equal_numbers_draw():
    state = dominion(SKIRMISH, "amber 5,5 60").play("Ha1-Ha2")
    assert state.outcome is None
    outcome = state.play("Ha6-Ha5").outcome
    assert (outcome.winners, outcome.reason, outcome.scores) == ((1,), "most pieces", (6, 8))
    level = fabletop.load("dominion").start(0, f"{HOME} {HOME} {HOME} jade 5,5 60").play("La6-La5")
    assert (level.outcome.is_draw, level.outcome.reason) == (True, "equal pieces")
    assert limited(level.record()) and not limited(state.end("resigned", (0,)).record())


def test_a_third_repetition_draws():
    state = dominion(SKIRMISH)
    for move in ("Ha1-Ha2", "Ha6-Ha5", "Ha2-Ha1", "Ha5-Ha6") * 2:
        state = state.play(move)
    assert state.outcome.reason == "repetition"


@pytest.mark.parametrize("text", ["Lc3xLc4", "lc3xc4", "Lc3-Lc4", "LC3 C4", "Lc3×Lc4"])
def test_a_move_has_other_spellings(text):
    assert dominion(SKIRMISH).play(text).step.move == "Lc3xLc4"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("c3-c2", "with their tiers"),
        ("Lc4-Lc5", "No piece of yours stands on Lc4"),
        ("Lc3-Ld4", "one step along a rank or file"),
        ("Lc3-Le3", "one step along a rank or file"),
        ("Lc3-Mc3", "Your own Beast stands on Mc3"),
        ("Lc3-Hc3", "one tier at a time"),
        ("Lc3-Mc2", "straight up or down"),
        ("Ha1xMa1", "only to an empty square"),
        ("Mc3-Mf3", "up to 2 squares"),
        ("Mc3-Md5", "in a straight line"),
        ("Mc3-Ma3", "The Soldier on Mb3 is in the way"),
        ("Lc3xLc2", "nothing to capture on Lc2"),
        ("orders La1-La2", "The blind opening is over"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        dominion(SKIRMISH).play(move)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        (f"{HOME} {HOME} amber 5,5 1", "the three tiers"),
        (f"{HOME} {HOME} {HOME} white 5,5 1", "amber or jade, not 'white'"),
        (f"{HOME} 6/6/6 {HOME} amber 5,5 1", "6 ranks on the Middle tier"),
        (f"{HOME} {HOME} 6/6/6/6/6/K5 amber 5,5 1", "'K' on rank 1 of the High tier"),
        (f"{HOME} {HOME} sbssbs/6/B5/6/6/SBSSBS amber 5,5 1", "13 Beasts"),
        (f"{HOME} {HOME} {HOME} amber 6,5 1", "5 extra moves, not 6"),
        (f"{HOME} {HOME} {HOME} amber+ 5,5 1", "spent no extra move"),
        (f"{HOME} {HOME} {HOME} jade 5,5 61", "no turn 61"),
        (f"{HOME} {HOME} {HOME} amber 5,5 0", "no turn 0"),
        ("ss4/6/6/6/6/SSS3 6/6/6/6/6/6 6/6/6/6/6/6 amber 5,5 1", "Jade has 2 pieces"),
    ],
)
def test_an_impossible_position_is_refused(position, why):
    with pytest.raises(BadPosition, match=why):
        fabletop.load("dominion").start(0, position)


def test_an_impossible_option_is_refused():
    with pytest.raises(BadOption, match="centre_squares"):
        fabletop.load("dominion", centre_squares=5)
