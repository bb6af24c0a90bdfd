from fabletop.coach.advice import why_not
from fabletop.games.knights_oaths.cards import read_cards
from fabletop.games.knights_oaths.coach import reason
from fabletop.games.knights_oaths.pictures import portrait
from fabletop.scene import draw
from tests.games.lessons import at_step


def test_a_foolish_way_is_explained_by_the_oath_that_it_keeps():
    assert reason(at_step("knights-oaths", 1, 6), "fell") == (
        "It succeeds 19% of the time; it keeps “Never Ask the Odds” (+10)."
    )


def test_a_closed_castle_and_a_square_out_of_reach_say_why():
    for step, touched, words in ((4, "enter", "a full lap"), (5, "go 2", "You rolled 5")):
        view = at_step("knights-oaths", 1, step)
        assert touched in {it.choice for it in draw(view).things()}
        assert words in why_not(view, [touched])


def test_an_item_says_when_it_is_used():
    assert "just before the dice" in why_not(at_step("knights-oaths", 2, 1), ["four-leaved-turnip"])


def test_each_challenge_has_its_own_portrait_and_a_stranger_shows_its_trait():
    challenges = read_cards(None).challenges
    assert all(portrait(card) == f"met-{id}" for id, card in challenges.items())
    troll = challenges["the-bridge-troll"]
    assert portrait(type(troll)(**{**troll.model_dump(), "name": "a Goose"})) == "beast"
