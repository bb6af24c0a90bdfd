from fabletop.games.sharah.playtest import counts, parts
from tests.games.sharah.diagrams import sharah


def test_the_lab_hears_who_claimed_first_and_with_what():
    state = sharah("T F s S", rest="green", grace=0).play("i8@h8").play("g8@h8").play("i8xj8")
    assert set(parts(state.record())) == {
        (1, "opening", "Claims first"),
        (0, "opening", "Holds back"),
        (1, "claim", "Shield claims"),
        (0, "claim", "Tower claims"),
    }
    assert counts(state.record()) == {"Claims": 2, "Pieces taken": 1}


def test_a_game_without_a_claim_has_no_parts():
    assert not set(parts(sharah("F S s").play("i8xj8").record()))
