import pytest

import fabletop
from fabletop import BadRecord
from fabletop.registry.files import read_upload

GAME = """[Player1 "Bredon"]
[Player2 "Kvothe"]
[Clock "10:0 +15"]
[Size "3"]
[Result "R-0"]

1. a3 a1
2. b1 b3
3. c1 R-0
"""
MOVES = ("a3", "a1", "b1", "b3", "c1")


def read(text):
    return read_upload(text.encode(), "game.ptn")


def again(record):
    (copy,) = read(record.to_text("ptn"))
    (through_json,) = read(copy.to_text())
    assert through_json.to_text("ptn") == record.to_text("ptn")
    return copy


def played(moves, position=None, **options):
    state = fabletop.load("tak", **options).start(position=position)
    for move in moves.split():
        state = state.play(move)
    return state


@pytest.mark.parametrize(
    "text",
    [
        GAME,
        "\ufeff" + GAME.replace("\n", "\r\n"),
        GAME.replace("\n", " "),
        GAME.replace(' "', " “").replace('"]', "”]").replace("R-0", "R–0"),
        GAME.replace('"', "'"),
        GAME.replace("Size", "SIZE").replace("Player", "player").replace("Result", "result"),
        GAME.replace('"3"', '"3x3"').replace(". ", "."),
        GAME.replace('[Size "3"]', ""),
        GAME.replace(" R-0\n", "\n"),
        GAME.replace('[Result "R-0"]', '[Result ""]'),
        GAME.replace("b1 b3", 'Fb1\'!? {not 2. c2\n[Size "4"] 0-R} 2... b3 !'),
        GAME.replace("1. a3", "{an aside} 1. a3").replace("2. b1", "{another}\n2. b1"),
    ],
)
def test_a_game_reads_the_same_however_it_was_saved(text):
    (record,) = read(text)
    assert (record.moves, record.result, record.game) == (MOVES, "R-0", fabletop.load("tak", size=3))
    assert dict(record.tags) == {"Player1": "Bredon", "Player2": "Kvothe", "Clock": "10:0 +15"}


@pytest.mark.parametrize(
    "branch", ["{2w1}\n2. c2 b2\n3. c1", "{2b1}\n2. -- c2", "2-1.2. c2 b2\n2-1.3. c1", "{my idea}\n3. b2 c3"]
)
@pytest.mark.parametrize("main", [GAME, GAME.replace("c1 R-0", "c2 c3")])
def test_branches_are_skipped_with_a_notice(main, branch):
    first, second = read(f"{main}\n{branch}\n\n{GAME}")
    assert first.moves == read(main)[0].moves
    assert "branches" in first.notices[0]
    assert (second.moves, second.notices) == (MOVES, ())


def test_the_tags_that_change_the_game_do():
    (record,) = read('[Size "5"][Komi "2,5"][Flats "25"][Caps "2"][Opening "double black stack"] 1. 2a1 e5')
    assert record.game == fabletop.load("tak", komi=2.5, stones=25, capstones=2, opening="double black stack")
    assert record.final.position == "x4,1/x5/x5/x5/22,x4 1 2"


def test_a_result_off_the_board_leaves_the_game_open():
    (record,) = read('[Size "5"] 1. a1 e5 0-1')
    assert (record.result, record.final.outcome) == ("0-1", None)
    assert record.final.play("c3").record().result is None


def test_the_board_overrules_the_file_with_a_notice():
    (record,) = read(GAME.replace("R-0", "0-F"))
    assert record.result == "R-0"
    assert "on the board it is R-0" in record.notices[0]


def test_an_imported_game_plays_on_through_repetitions():
    (record,) = read('[Size "5"] a1 e5 ' + "e5- a1+ e4+ a2- " * 30 + "c3")
    assert (len(record.moves), record.final.outcome) == (123, None)
    assert again(record).moves == record.moves


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (GAME.replace("b3", "a1"), r"Line 8, Black's move 2 \('a1'\): .*a1 is taken"),
        (GAME.replace("b3", "z9"), "Line 8, .*not a Tak move"),
        (GAME.replace("R-0\n", "c2\n"), "Line 9, Black's move 3 .*game is over"),
        (GAME + "c2", "Line 10: 'c2' comes after the game's result"),
        (GAME.replace(" b3", ""), "Line 9: turn 3 is out of step"),
        (GAME.replace("b3", "b3 {oops"), "Line 8: a comment .* never closes"),
        (GAME.replace('"3"]', '"3"'), "Line 4: a tag is written"),
        (GAME.replace('"3"', '"9"'), "Line 4, the Size tag: .*8"),
        (GAME.replace("Clock", "Komi"), "Line 3, the Komi tag"),
        (GAME.replace("Clock", "TPS"), "Line 3, the TPS tag"),
        (GAME + GAME.replace("b3", "a1"), "Game 2: Line 17"),
        ("1. a1 g7", "fit sizes 7 and 8"),
        ("1. a1 a1", "no size fits.*a1 is taken"),
        ("{nothing}", "holds no game"),
    ],
)
def test_an_error_says_where_and_why(text, why):
    with pytest.raises(BadRecord, match=why):
        read(text)


@pytest.mark.parametrize(
    ("state", "result"),
    [
        (lambda: played("a1 e5 c3").end("resigned", losers=(1,)), "1-0"),
        (lambda: played("a1 e5").end("time", losers=(0,)), "0-1"),
        (lambda: played("a1 e5").end("agreed"), "1/2-1/2"),
        (lambda: played("a1 e5" + " e5- a1+ e4+ a2-" * 2), "1/2-1/2"),
        (lambda: played("a1 f6 Cc3", size=6, komi=2.5), None),
        (lambda: played("b1 c1 a2", "x3/x,12S,x/1,x2 2 7", size=3), None),
        (lambda: played("a1 e5", edition="beta", quiet_plies=30), None),
        (lambda: played("a1 e5", edition="beta", stones=21), None),
        (lambda: played("a1 e5", opening="double black stack"), None),
        (lambda: played(""), None),
    ],
)
def test_a_game_survives_a_trip_through_ptn(state, result):
    record = state().record()
    copy = again(record)
    assert (copy.game, copy.moves, copy.final.position) == (record.game, record.moves, record.final.position)
    assert copy.result == record.result == result


def test_the_result_is_written_in_both_places_and_a_ply_not_shown_as_dashes():
    text = played("b2 b1", "x3/x3/1,x,1 2 7", size=3).record().to_text("ptn")
    assert text.endswith('[TPS "x3/x3/1,x,1 2 7"]\n[Result "R-0"]\n\n7. -- b2\n8. b1\nR-0\n')


@pytest.mark.parametrize(
    "name", ['a"] [Size "8', "Denna’s “friend”", "x”] 1. a1 {", "back\\", '\\"', "Élodin – 名"]
)
def test_a_players_name_stays_a_name(name):
    copy = again(played("a1 e5").record().noted({"Player1": name, "size": "8"}))
    assert (dict(copy.tags), copy.moves, copy.game.options.size) == ({"Player1": name}, ("a1", "e5"), 5)


def test_a_tag_is_kept_to_one_line_and_one_word():
    copy = again(played("").record().noted({'My "key"]': "two\nlines\x00"}))
    assert dict(copy.tags) == {"Mykey": "two lines"}
