"""Any input gives a record or a BadRecord; for an option's file, a game or a BadOption.

It is seeded. `FUZZ=50 pytest tests/files/test_fuzz.py` tries fifty times as many, and other ones.
"""

import json
import os
import re
from contextlib import contextmanager
from random import Random

import pytest

import fabletop
from fabletop import BadOption, BadRecord, registry
from tests.files.samples import OPTION_FILES, RECORDS

SCALE = int(os.environ.get("FUZZ", "1"))
SCRAPS = [
    *"[]{}()\"'\\;:,.=#$%*/-+ \t\n\r\x00\x1b“”’é²½٣ßİ\u2028\ufdd0\U0001f3b2",
    *(
        "0",
        "-1",
        "1e999",
        "nan",
        "inf",
        "9" * 30,
        "9" * 5000,
        "true",
        "null",
        '""',
        "[]",
        "{}",
        "[[",
        "\\ud800",
    ),
    *('[TPS "x3/x3/2,x2 1 2"]', '[FEN "k7/8/8/8/8/8/8/KR6 b - - 0 7"]', '[Flats "1"]', "--", "1/2-1/2", "1."),
    *("CA[utf-7]", "CA[gbk]", "HA[9]", "PL[W]", "AE[aa:ii]", "SZ[19:19]", "XF[scoring:captures]", ";B[tt]"),
]
VALUES = [
    None,
    True,
    0,
    -1,
    1,
    7,
    10**30,
    0.5,
    float("nan"),
    "",
    "x",
    "\ud800",
    "٣",
    [],
    [[]],
    [0],
    {},
    {"a": 1},
]


def mangled(text, rng):
    """With a few words dropped, repeated, swapped or replaced, or cut short."""
    words = re.findall(r"\w+|\W" if rng.random() < 0.7 else r"(?s).", text) or [""]
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        at = rng.randrange(len(words))
        words[at] = rng.choice(
            (
                "",
                rng.choice(SCRAPS),
                words[at] + rng.choice(SCRAPS),
                rng.choice(words),
                words[at] * 3,
                str(rng.randrange(40)),
                words[at].swapcase(),
            )
        )
    return "".join(words[: rng.randrange(len(words))] if rng.random() < 0.05 else words)


def saved(text, rng):
    data = bytearray(text.encode(rng.choice(("utf-8",) * 6 + ("utf-16", "cp1252", "gbk")), "replace"))
    if data and rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def altered(value, rng):
    """Parsed JSON with one part changed."""
    if isinstance(value, dict) and value and rng.random() < 0.95:
        key = rng.choice(list(value))
        return value | {key: altered(value[key], rng)}
    if isinstance(value, list) and value and rng.random() < 0.9:
        at = rng.randrange(len(value))
        return [*value[:at], *[altered(value[at], rng)] * rng.choice((0, 1, 1, 1, 1, 2)), *value[at + 1 :]]
    return mangled(value, rng) if isinstance(value, str) and rng.random() < 0.9 else rng.choice(VALUES)


@contextmanager
def refusing(error, given, tally):
    try:
        yield
    except error as refusal:
        assert 10 < len(str(refusal)) < 700, given
        tally.append(False)
    except Exception as crash:
        crash.add_note(f"The input was {given!r:.3000}")
        raise
    else:
        tally.append(True)


def read_and_write_back(data, filename=""):
    """What was read can be saved in each of its formats, and read again."""
    for record in registry.read_upload(data, filename):
        for format in ("json", *(own.name for own in record.game.entry.formats)):
            try:
                (again,) = registry.read_upload(record.to_text(format).encode(), f"again.{format}")
            except BadRecord as error:
                raise AssertionError(f"It cannot be read back from {format}: {error}") from None
            assert again.final.position == record.final.position


@pytest.mark.parametrize("format", RECORDS)
def test_a_mangled_record(format):
    rng, tally = Random(SCALE), []
    for _ in range(300 * SCALE):
        data = saved(mangled(RECORDS[format] * rng.choice((1, 1, 2)), rng), rng)
        with refusing(BadRecord, data, tally):
            read_and_write_back(data, f"game.{rng.choice((format, format, *RECORDS))}")
    assert set(tally) == {True, False}


def test_noise():
    rng, tally = Random(SCALE), []
    for _ in range(300 * SCALE):
        data = rng.choice((rng.randbytes(rng.randrange(60)), saved("".join(rng.choices(SCRAPS, k=9)), rng)))
        with refusing(BadRecord, data, tally):
            read_and_write_back(data, f"game.{rng.choice(list(RECORDS))}")
    assert False in tally


@pytest.mark.parametrize("entry", fabletop.catalogue(), ids=lambda entry: entry.name)
def test_each_games_options_moves_chance_and_position_text(entry):
    rng, tally = Random(SCALE), []
    state = fabletop.load(entry.name).start(SCALE)
    for _ in range(4):
        if state.to_act:
            state = state.play(rng.choice(state.moves(state.to_act[0])), state.to_act[0])
    whole = state.record().to_data(key=False)
    laid_out = (
        state.position and state.to_act and state.game.start(0, state.position).record().to_data(key=False)
    )
    for _ in range(30 * SCALE):
        game = laid_out if laid_out and rng.random() < 0.4 else whole
        field = "position" if game is laid_out else rng.choice([*game, "options", "moves", "moves", "moves"])
        data = json.dumps(game | {field: altered(game[field], rng)}).encode()
        with refusing(BadRecord, data, tally):
            read_and_write_back(data)
    assert False in tally


@pytest.mark.parametrize("name", OPTION_FILES)
def test_a_mangled_option_file(name):
    file, rng, tally = OPTION_FILES[name], Random(SCALE), []
    lines = file.text.splitlines(keepends=True)
    for _ in range((20 if name.endswith("toml") else 60) * SCALE):
        at = rng.choice([at for at, line in enumerate(lines) if line.strip()])
        line = mangled(lines[at], rng)
        with refusing(BadOption, (at + 1, line), tally):
            file.meaning(saved("".join([*lines[:at], line, *lines[at + 1 :]]), rng))
    assert False in tally
