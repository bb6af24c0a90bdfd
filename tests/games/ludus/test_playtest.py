from fabletop.games.ludus.playtest import parts
from tests.games.ludus.diagrams import after, ludus


def test_the_lab_hears_which_pieces_captured_and_which_scored():
    state = after(ludus("K l .\nl . .", ". . .\n. . .\n. . S"), "d8*e8 d7xd8")
    assert set(parts(state.record())) == {
        (0, "capture", "Knight captures"),
        (1, "capture", "Legionary captures"),
        (0, "scorer", "Steadholder scores"),
    }


def test_the_winning_blow_is_not_a_part():
    assert not set(parts(ludus("K f").play("d8*e8").record()))
