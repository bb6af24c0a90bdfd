import json

import pytest

import fabletop
from fabletop import BadRecord, IllegalMove
from fabletop.registry.files import read_upload
from tests.games.stones.diagrams import FINISHED, board, played, stones


def read(text, encoding="utf-8"):
    (record,) = read_upload(text.encode(encoding), "game.sgf")
    return record


def essence(record):
    seats = [step.seat for step in record.steps]
    return (
        record.game,
        record.moves,
        seats,
        record.final.position,
        record.result,
        dict(record.tags) | {"RU": ""},
    )


def assert_it_survives_saving(record):
    for format in ("json", "sgf"):
        (again,) = read_upload(record.to_text(format).encode())
        assert essence(again) == essence(record), format


def test_every_reference_file_reaches_its_final_board_and_survives_saving(reference):
    folder = reference / "stones" / "sgf"
    index = json.loads((folder / "index.json").read_text())
    assert len(index) >= 30
    for known in index:
        record = fabletop.read(folder / known["file"])[0]
        found = (record.game.options.size, len(record.moves), board(record.final))
        assert found == (known["size"], known["moves"], known["board"]), known["file"]
        assert_it_survives_saving(record)


def test_a_game_is_read_with_its_komi_players_and_result():
    record = read("(;GM[1]SZ[9]KM[6.5]PB[Morgase]PW[Thom]RE[W+R];B[cc];W[gg];B[];W[tt])")
    assert record.moves == ("C7", "G3", "pass", "pass")
    assert (record.game.options.komi, record.tags["PW"], record.result) == (6.5, "Thom", "W+R")
    assert record.final.outcome is None
    assert record.final.play("pass").outcome


@pytest.mark.parametrize(
    ("moves", "final"),
    [
        (";W[ai];W[bi];B[];W[];B[];B[ci]", "O O X"),
        ("AB[ai][bh]AW[bi][ch][di];B[ci];W[bi]", ". X O \n X O . O"),
        ("AB[ah][bh][ci]AW[ai];W[bi]", "X X \n . . X"),
        (";B[ai];W[bi];AE[ai]AW[ci];B[di]", ". O O X"),
        (";AB[ah:bi];W[ci]", "X X \n X X O"),
    ],
    ids=["out of turn and after passes", "ko", "suicide", "set-up after a move", "set-up in a later node"],
)
def test_an_imported_game_keeps_its_own_houses_rules(moves, final):
    record = read(f"(;SZ[9]{moves})")
    assert board(record.final) == board(stones(final))
    assert_it_survives_saving(record)


def test_playing_on_from_an_imported_game_is_by_our_rules():
    final = read("(;SZ[9]AB[ai][bh]AW[bi][ch][di];B[ci])").final
    with pytest.raises(IllegalMove, match="earlier position"):
        final.play("B1")
    assert_it_survives_saving(played(final, "J9 H9 B1").record())


def test_the_usual_handicap_is_the_option_and_any_other_a_position():
    assert read("(;SZ[9]HA[2]AB[cg][gc];W[ee])").game.options.handicap == 2
    free = read("(;SZ[9]HA[2]AB[aa][bb])")
    assert (free.game.options.handicap, free.final.to_act, free.tags["HA"]) == (0, (1,), "2")
    assert read("(;SZ[9]AB[aa]PL[W])").final.to_act == (1,)


def test_a_collection_gives_a_record_a_game_each_in_its_own_encoding():
    data = "(;CA[Shift_JIS]SZ[9]PB[表];B[aa])".encode(
        "cp932"
    ) + "\n(;CA[EUC-KR]PB[바둑](;B[aa])(;B[bb]))".encode("cp949")
    first, second = read_upload(data)
    assert (first.tags["PB"], second.tags["PB"], second.moves) == ("表", "바둑", ("A19",))
    assert "branches" in second.notices[0] and not first.notices


@pytest.mark.parametrize(
    ("name", "declared", "encoding"),
    [
        ("本因坊表", "Shift_JIS", "cp932"),
        ("本因坊表", "Shift_JIS", "utf-8"),
        ("本因坊表", "ISO-2022-JP", "iso2022_jp"),
        ("本因坊表", None, "cp932"),
        ("聂卫平", "GB2312", "gb2312"),
        ("聂卫平", None, "gb2312"),
        ("許功蓋", "Big5", "big5"),
        ("이창호", None, "euc_kr"),
        ("Иван", "windows-1251", "cp1251"),
        ("Renée", None, "latin-1"),
        ("Renée", "UTF-8", "cp1252"),
        ("Renée", "rot13", "cp1252"),
        ("Renée", "UTF-8", "utf-16"),
        ("Renée", "UTF-16", "utf-8-sig"),
    ],
)
def test_names_are_read_in_any_encoding(name, declared, encoding):
    record = read(f"(;PB[{name}]{f'CA[{declared}]' if declared else ''}\r\n;B[pd])", encoding)
    assert (record.tags["PB"], record.moves) == (name, ("Q16",))


@pytest.mark.parametrize(
    ("written", "komi"), [("6,5", 6.5), ("375", 7.5), ("650", 6.5), ("lots", 0), ("nan", 0)]
)
def test_komi_as_servers_write_it(written, komi):
    record = read(f"(;KM[{written}])")
    assert record.game.options.komi == komi
    assert bool(record.notices) == (written != "6,5")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("(;SZ[9];B[aa];W[aa])", r"Move 2 \(White, A9\): There is a stone"),
        ("(;SZ[9];B[kk])", "Move 1: 'kk' is not a point"),
        ("(;SZ[9]AB[zz])", "AB"),
        ("(;SZ[9]AB[aa]AW[ab][ba])", "no liberty"),
        ("(;SZ[9];B[aa];AW[ab][ba])", "no liberty"),
        ("(;SZ[7];B[aa])", "size"),
        ("(;GM[3];B[aa])", "game type"),
        ("(;SZ[9];B[aa];W[b", "cut short"),
        ("(;SZ[9])(;SZ[8])", "Game 2"),
        pytest.param("(" + ";B[]" * 50_001 + ")", "too long", id="too long"),
        ("nothing here", "no SGF data"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, reason):
    with pytest.raises(BadRecord, match=reason):
        read(text)


def test_our_own_game_is_written_with_its_options_result_and_territory():
    final = played(stones(FINISHED, dead_stones="agree"), "pass pass dead_B5_H5 dead_B5_H5")
    text = final.record().noted({"Player1": "a]b\\ (;B[aa])"}).to_text("sgf")
    again = read(text)
    assert (again.game, again.moves, again.result) == (final.game, ("pass", "pass"), "W+12")
    assert again.tags["PB"] == "a]b\\ (;B[aa])"
    assert "[be]" in text.partition("TB")[2].partition("TW")[0]


def test_a_resignation_is_written_as_one():
    assert "RE[B+R]" in stones(".").end("resigned", [1]).record().to_text("sgf")
