import csv
import json
import re
from base64 import b64decode
from html.parser import HTMLParser

import pytest

from fabletop.registry import read_upload
from tests.lab import house

pytestmark = pytest.mark.usefixtures("here")
MISCHIEF = f"lafsk --vs rules={house.__name__}:Mischievous --games 12"


def tags(page):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page)
    return found


def test_the_csv_has_a_row_a_game_and_its_text_stays_text(figures, tmp_path):
    found = figures(MISCHIEF, "--csv", tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    usual, changed = rows[::2], rows[1::2]
    assert [it["seed"] for it in usual] == [it["seed"] for it in changed]
    assert sum(float(it["payoff_0"]) > 0 for it in usual) / 12 == pytest.approx(found["seats"][0]["win_rate"])
    assert {it["ending"][:5] for it in changed} == {"'=1+1"}


def test_the_report_stands_alone_and_its_text_stays_text(command, tmp_path):
    status, out, _ = command(MISCHIEF, "--report", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    found = tags(page)
    addresses = [it[name] for _, it in found for name in ("src", "href") if name in it]
    assert (status, "[/b]" in out, "&lt;script&gt;" in page) == (0, True, True)
    assert "script" not in dict(found)
    assert all(it.startswith(("data:", "#")) for it in addresses)
    assert sum(it.startswith("data:image/svg") for it in addresses) > 4
    sample = re.search(r"data:application/json;base64,([^\"]+)", page)[1]
    assert read_upload(b64decode(sample))[0].final.outcome.reason.startswith("the tower fell")


def test_a_run_is_extended_and_a_torn_last_line_played_again(figures, tmp_path):
    kept = tmp_path / "run.jsonl"
    figures("pairs --bots easy,random --games 6 --resume", kept)
    kept.write_bytes(kept.read_bytes()[:-9])
    assert figures("pairs --bots easy,random --games 16 --resume", kept) == figures(
        "pairs --bots easy,random --games 16"
    )


def test_resumed_games_are_not_played_again(figures, tmp_path, monkeypatch):
    first = figures("lafsk --games 20 --resume", tmp_path / "run")
    monkeypatch.delattr("fabletop.lab.worker.play")
    assert figures("lafsk --games 20 --resume", tmp_path / "run") == first


@pytest.mark.parametrize(
    ("line", "damage", "words"),
    [
        ("lafsk --seed 1", lambda lines: lines, "differs in its seed"),
        ("lafsk -o die=6", lambda lines: lines, "differs in its options"),
        ("lafsk", lambda lines: ["My diary\n"], "not a playtest"),
        ("lafsk", lambda lines: [*lines[:2], "[]\n", *lines[3:]], "line 3"),
        ("lafsk", lambda lines: [json.dumps(json.loads(lines[0]) | {"version": 2})], "newer"),
    ],
)
def test_another_runs_file_is_refused_and_left_alone(command, tmp_path, line, damage, words):
    kept = tmp_path / "run"
    command("lafsk --games 5 --resume", kept)
    text = "".join(damage(kept.read_text().splitlines(keepends=True)))
    kept.write_text(text)
    status, _, err = command(line, "--resume", kept)
    assert (status, words in err, kept.read_text()) == (1, True, text)
