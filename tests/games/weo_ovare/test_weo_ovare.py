from collections import Counter

import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from fabletop.games.weo_ovare.portraits import emblem, portrait
from fabletop.scene import Desk, draw, to_svg

GAME = fabletop.load("weo-ovare")
ROSTER = """Name,Title,Beard,Hair
Åke,King,yes,red
Brana,Queen,no,red
Cyril,Palatine,yes,black
Dov,King,no,black
"""


def picked(gold="Vesna", black="Marzena", game=GAME):
    return game.start(1).play(f"pick {gold}", 0).play(f"pick {black}", 1)


def standing(state, seat=0, draft=""):
    things = draw(state.view(seat), Desk(draft=draft)).things()
    return {
        it.name.split()[1] for it in things if (it.key or "").startswith("card") and "down" not in it.name
    }


def test_twelve_cards_show_kings_queens_and_palatines():
    assert Counter(it.title for it in GAME.court.figures) == {"King": 4, "Queen": 4, "Palatine": 4}


def test_every_trait_of_our_court_shows_in_the_portraits():
    assert all(emblem(trait.name) for trait in GAME.court.traits)
    for card in range(12):
        layers, traits = {it.art for it in portrait(GAME.court, card)}, GAME.court.traits_of(card)
        for trait in ("beard", "spectacles", "scar", "furs", "crow", "sword", "earring"):
            assert (f"wo-{trait}" in layers) == (trait in traits)
        assert ("wo-lady" in layers) == ("woman" in traits)


def test_both_pick_at_once_and_neither_sees_the_others_card():
    assert GAME.start(1).to_act == (0, 1)
    one, other = picked(black="Tibor"), picked(black="Vesna")
    for seat in (0, None):
        assert one.view(seat) == other.view(seat)
        assert one.events(seat) == other.events(seat)


def test_the_game_answers_a_trait_turns_portraits_down_and_passes_the_turn():
    state = picked().play("ask crow")
    assert standing(state) == {"Osvald", "Zdenka", "Marzena", "Bohdan", "Oriska"}
    assert state.to_act == (1,)
    assert standing(state.play("Ask Red Hair"), 1) == {"Osvald", "Vesna", "Danika"}
    assert standing(state.play("ask scar").play("ask furs")) == {"Zdenka", "Marzena"}


def test_portraits_are_turned_by_touch_and_back_again():
    state = picked(game=fabletop.load("weo-ovare", turn_down=False)).play("ask crow")
    assert len(standing(state)) == 12

    def touch(draft):
        return next(it for it in draw(state.view(0), Desk(draft=draft)).things() if it.key == "card 3").draft

    assert standing(state) - standing(state, draft=touch("")) == {"Tibor"}
    assert len(standing(state, draft=touch(touch("")))) == 12


def test_a_wrong_guess_takes_the_turn_and_the_first_right_one_wins():
    state = picked().play("guess Tibor")
    assert (state.outcome, state.to_act) == (None, (1,))
    final = state.play("guess vesna")
    assert final.outcome.winners == (1,)
    assert final.view(0).sight.secrets == (7, 6)


def test_the_other_player_answers_free_words_and_a_pass_keeps_the_turn():
    state = picked().play("question Does she look kind?")
    assert (state.to_act, state.moves()) == ((1,), ("yes", "no", "pass"))
    assert "ask beard" in state.play("no").moves(1)
    assert state.play("pass").to_act == (0,)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("ask king", "title"),
        ("question Is it one of the QUEENS?", "title"),
        ("question a palatine?", "title"),
        ("question What colour is the hair?", "yes or no"),
        ("question ?!", "some words"),
        ("ask tall", "not one of this court's traits"),
        ("guess Ivo", "Nobody"),
        ("pick Tibor", "keep it"),
        ("ask crow", "already"),
    ],
)
def test_refusals_say_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        picked().play("ask crow").play("ask crow").play(move)


def test_free_questions_run_out():
    state = picked(game=fabletop.load("weo-ovare", free_questions=1)).play("question Old?").play("pass")
    assert draw(state.view(0)).ask is None
    with pytest.raises(IllegalMove, match="no question"):
        state.play("question Young?")


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Does she have black hair?", "yes"),
        ("is their hair red", "no"),
        ("Are they wearing earrings?", "no"),
        ("Is it Marzena?", "yes"),
        ("Does she not have a crow?", "pass"),
        ("Has she a crow or a sword?", "pass"),
        ("Does she look kind?", "pass"),
    ],
)
def test_a_bot_answers_truly_or_not_at_all(question, reply):
    assert fabletop.bot("easy", 1).choose(picked().play(f"question {question}").view(1)) == reply


def test_bots_split_the_field_and_strong_gambles_when_behind():
    assert fabletop.bot("medium", 1).choose(picked().view(0)) == "ask woman"
    behind = picked("Ilyana").play("ask woman").play("ask fair hair").play("guess Zdenka").play("ask earring")
    assert fabletop.bot("medium", 1).choose(behind.view(0)).startswith("ask")
    assert fabletop.bot("strong", 1).choose(behind.view(0)).startswith("guess")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_roster_loads_from_a_file_and_stays_in_the_record(encoding, tmp_path):
    file = tmp_path / "court.csv"
    file.write_bytes(("Our court\r\n\r\n" + ROSTER.replace(",", ";").replace("yes", "X")).encode(encoding))
    game = fabletop.load("weo-ovare", roster=file)
    assert game.holders == {"beard": {0, 2}, "black hair": {2, 3}, "red hair": {0, 1}}
    picked("Åke", "Dov", game).play("guess Dov").record().save(tmp_path / "game.json")
    file.unlink()
    (record,) = fabletop.read(tmp_path / "game.json")
    assert record.game.court == game.court
    assert {"wo-beard", "wo-crown"} <= {it.art for it in portrait(game.court, 0)}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Queen,no", "Queen,maybe", "Row 3: 'maybe' under 'Beard'"),
        ("Queen,no", "Queen,", "Row 3: a blank under 'Beard'"),
        ("Dov", "BRANA", "Row 5: 'BRANA' is in row 3"),
        ("Dov", "", "Row 5: the figure has no name"),
        ("King,no", "King,yes", "Row 1: to ask 'beard' would be to ask the title 'queen'"),
        ("King,no,black", "King,no,red", "Row 1: to ask 'black hair'"),
        ("Dov,King,no,black", "Dov,King,no,black\nEgon,Queen,no,black", "Row 6: no trait tells 'Egon' from"),
        ("Name", "Nom", "header row"),
        ("Dov,King,no,black\n", "", "4 to 24"),
    ],
)
def test_a_faulty_roster_is_refused_by_row(old, new, message):
    with pytest.raises(BadOption, match=message):
        fabletop.load("weo-ovare", roster=ROSTER.replace(old, new))


def test_the_largest_roster_obeys_the_laws_and_its_text_stays_text():
    from fabletop.checker import check_playthrough

    rows = [f"<i>{n}</i>,house {n % 20},{'yes' if n < 12 else 'no'}" for n in range(24)]
    game = fabletop.load("weo-ovare", roster="\n".join(["Name,Seat,Tall", *rows]))
    check_playthrough(game, 1)
    assert "<i>" not in to_svg(draw(game.start(1).view(0)), game)
