import pytest

import fabletop
from fabletop import BadRecord
from fabletop.core.text import MAX_FILE_BYTES
from fabletop.registry import read_upload

RECORD = fabletop.load("riddle").start(1).play("guess café").record()
TEXT = RECORD.to_text().replace("\\u00e9", "é")


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(it) for it in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        f"\n\n{TEXT}\n\x1a".replace("\n", "\r\n").encode(),
        TEXT.replace('"', "”").encode(),
        f"[{TEXT}]".encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    (record,) = read_upload(saved, "game.ptn")
    assert record.to_data() == RECORD.to_data()


def test_files_joined_end_to_end_give_a_record_each_and_a_fault_names_the_game():
    assert len(read_upload(TEXT.encode("utf-8-sig") * 3)) == 3
    with pytest.raises(BadRecord, match="Game 2: Move 1"):
        read_upload((TEXT + TEXT.replace("guess", "shout")).encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR and so on", "not text"),
        (b"Dear diary", "not a record that Fabletop knows"),
        (TEXT[:60].encode(), "Line 5, column 2"),
        (b'{"a":' + b"[" * 100_000, "nested too deeply"),
        (b'{"a":' + b"1" * 10_000 + b"}", "long number"),
        (b" " * (MAX_FILE_BYTES + 1), "too large: the limit is 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused_with_the_cause(data, message):
    with pytest.raises(BadRecord, match=message):
        read_upload(data)


def test_a_path_that_cannot_be_read_is_named(tmp_path):
    for path in (tmp_path / "absent.json", tmp_path):
        with pytest.raises(BadRecord, match=f"{path.name}: The file cannot be opened"):
            fabletop.read(path)
