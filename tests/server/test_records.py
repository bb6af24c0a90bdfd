"""Downloads, uploads, and playing on."""

import json

import pytest

from tests.server.clients import ME, OPEN, party


def upload(client, data, filename="game.json"):
    return client.request("POST", "records", params={"filename": filename}, content=data)


def test_a_download_comes_back_as_a_replay_with_its_tags_as_text(ann, bob):
    table = ann.open("tally", ME, ME, name='<b>"Ann"')
    for word in ("one", "dice", "three"):
        ann.move(table, f"say {word}")
    download = ann.request("GET", f"tables/{table}/record")
    assert download.headers["content-disposition"].startswith("attachment")
    assert "key" not in download.json()
    (listed,) = upload(bob, download.text.encode("utf-16")).json()["tables"]
    assert (listed["names"], listed["moves"]) == (['<b>"Ann"', "Player 2"], 3)
    study = listed["id"]
    assert (bob.room(study)["status"], bob.log(study, seat=1)) == ("study", ann.log(table))
    assert bob.board(study, seat=1)["scene"]["paths"] == []
    assert bob.attempt(study, "move", seat=1, token="0.1.2", move="say on")["code"] == "conflict"


def test_a_branch_plays_on_with_fresh_chance(ann, bob):
    table = ann.open("tally", ME, ME)
    for word in ("one", "dice"):
        ann.move(table, f"say {word}")
    branch = ann.post(f"tables/{table}/branch", at=1, seat=None, seats=[ME, ME])["id"]
    assert not ann.board(branch, seat=0)["can"]["takeback"]
    ann.move(branch, "say dice")
    assert ann.log(branch)[0] == ann.log(table)[0]
    assert ann.log(branch)[1] != ann.log(table)[1]
    lobby = ann.post(f"tables/{table}/branch", at=2, seat=0, seats=[ME, OPEN])["id"]
    bob.do(lobby, "sit")
    assert ann.attempt(lobby, "configure", players=3)["code"] == "conflict"
    ann.do(lobby, "configure", options={"length": 5000}, clock={"per_move": 600})
    assert bob.room(lobby)["clock"] == {"per_move": 600}
    ann.do(lobby, "start")
    assert bob.log(lobby) == ann.log(table)


def test_a_game_with_secrets_opens_only_when_it_is_over(ann, bob, cat):
    table = party(ann, [bob], "riddle")
    assert ann.request("GET", f"tables/{table}/record").status_code == 403
    assert ann.request("POST", f"tables/{table}/branch", json={"at": 0, "seat": 0}).status_code == 403
    word = bob.log(table)[0]
    ann.do(table, "resign", seat=0)
    assert cat.log(table, seat=1)[0] == word
    record = ann.get(f"tables/{table}/record")
    assert (len(record["chance"]), "key" in record) == (2, False)


RECORD = {"format": "fabletop", "version": 1, "game": "tally", "rules_version": 1, "options": {}}


@pytest.mark.parametrize(
    ("data", "status", "words"),
    [
        (b"", 400, "The file is empty."),
        (b'{"format": ', 400, "Line 1, column 12"),
        (json.dumps({**RECORD, "moves": ["say one", "sing"]}), 400, "Move 2 ('sing')"),
        (json.dumps({**RECORD, "moves": ["say break"]}), 400, "its reader failed"),
        (json.dumps([{**RECORD, "moves": []}] * 501), 400, "the limit is 500"),
        (b" " * 4_000_001, 413, "the limit is 4 MB"),
    ],
    ids=["empty", "broken", "illegal", "crashing", "many", "large"],
)
def test_a_bad_file_gets_one_clear_message_and_changes_nothing(ann, data, status, words):
    response = upload(ann, data)
    assert (response.status_code, words in response.json()["error"]) == (status, True), response.text
    assert ann.get("tables")["tables"] == []


def test_ptn_goes_in_and_comes_out(ann):
    ptn = '[Size "5"]\r\n[Player1 "Kvothe"]\r\n[Player2 "Bredon"]\r\n1. a1 e5 2. c3 c4 0-1\r\n'
    (listed,) = upload(ann, ptn, "evening.ptn").json()["tables"]
    assert (listed["game"], listed["names"], listed["moves"]) == ("tak", ["Kvothe", "Bredon"], 4)
    branch = ann.post(f"tables/{listed['id']}/branch", at=3, seat=None, seats=[ME, ME], name="Ann")["id"]
    ann.move(branch, "d4")
    text = ann.request("GET", f"tables/{branch}/record", params={"format": "ptn"}).text
    assert ("2. c3 d4" in text, '[Player1 "Ann"]' in text, "0-1" in text) == (True, True, False)
    assert "Did you mean 'ptn'?" in ann.request("GET", f"tables/{branch}/record?format=pt").json()["error"]
