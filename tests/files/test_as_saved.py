"""A file as people really save it reads like a clean one."""

import re
import unicodedata

import pytest

from fabletop import BadRecord
from tests.files.samples import OPTION_FILES, RECORDS, games_in


def curled(text):
    return re.sub(r'"((?:[^"\\\n]|\\.)*)"', r"“\1”", text)


SAVINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-be"),
    "Windows code page": lambda text: text.replace("\n", "\r\n").encode("cp1252", "replace") + b"\x1a",
    "curly quotes": lambda text: curled(text).encode(),
    "curly quotes in a code page": lambda text: curled(text).encode("cp1252", "replace"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", " \n\n")).encode(),
    "accents apart, as on a Mac": lambda text: unicodedata.normalize("NFD", text).encode(),
    "copied from a chat": lambda text: f"```text\n{text}```\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}
saved = pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
each_format = pytest.mark.parametrize("format", RECORDS)


@saved
@each_format
def test_a_record_reads_the_same_alone_or_joined_under_any_extension(format, save):
    text = RECORDS[format]
    (clean,) = games_in(text.encode(), f"game.{format}")
    assert len(clean["moves"]) >= 4 and any(name.startswith("Él") for name in clean["tags"].values())
    for extension in (*RECORDS, "TXT", ""):
        assert games_in(save(text), f"game.{extension}") == [clean]
    assert games_in(save(text * 3)) == [clean] * 3


@pytest.mark.parametrize("recase", [str.upper, str.lower])
@each_format
def test_a_record_reads_the_same_in_other_letter_case(format, recase):
    text = RECORDS[format].replace("Bxc6 bxc6", "Ba4 b5")  # in one case, that could be a bishop or a pawn
    (clean,), (recased,) = games_in(text.encode()), games_in(recase(text).encode())
    for game in (clean, recased):
        game["tags"] = {key.lower(): value.lower() for key, value in game["tags"].items()}
        game["ending"] = str(game.get("ending")).lower()
    assert recased == clean


@pytest.mark.parametrize(
    ("text", "game", "moves"),
    [
        ("1. a1 h8 2. b1", "tak", 3),
        ("1. e4 e5", "wizard-chess", 2),
        ('[Event "Pawns"]\n1. a3', "wizard-chess", 1),
        ("[Size '4']\n1. a3 b4", "tak", 2),
        ("(;Sz[9];b[CC])", "stones", 1),
        ("(;GaMe[1]SiZe[9];Black[cc])", "stones", 1),
    ],
)
def test_a_scrap_in_a_text_file_is_known_by_what_it_holds(text, game, moves):
    (found,) = games_in(text.encode(), "pasted.txt")
    assert (found["game"], len(found["moves"])) == (game, moves)
    assert game != "stones" or (found["options"]["size"], found["moves"]) == (9, ["C7"])


def test_a_slip_in_a_scrap_of_chess_does_not_make_it_tak():
    with pytest.raises(BadRecord, match="White's move 1"):
        games_in(b"1. a1 h8", "game.pgn")


@saved
@pytest.mark.parametrize("name", OPTION_FILES)
def test_an_option_file_reads_the_same(name, save):
    file = OPTION_FILES[name]
    assert file.meaning(save(file.text)) == file.meaning(file.text.encode())


@pytest.mark.parametrize("recase", [str.upper, str.lower])
@pytest.mark.parametrize("name", OPTION_FILES)
def test_an_option_file_reads_the_same_in_other_letter_case(name, recase):
    file = OPTION_FILES[name]
    clean, recased = (repr(file.meaning(text.encode())) for text in (file.text, recase(file.text)))
    assert recased.lower().split(", ") == clean.lower().split(", ")
