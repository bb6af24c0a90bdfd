"""Each game between two people at one device, and what the store keeps of it. tests/web plays them apart."""

from random import Random

import pytest

import fabletop
from fabletop.registry import read_upload
from tests.server.clients import BOT, ME, eventually

GAMES = [entry for entry in fabletop.catalogue() if entry.package.startswith("fabletop.")]
MOVES = 25


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_two_people_play_it_and_its_record_has_their_moves(entry, ann):
    players = min(count for count in entry.players if count > 1)
    table = ann.open(entry.name, ME, ME, *[BOT] * (players - 2))
    rng, landed = Random(1), []

    def move_one():
        for seat in rng.sample(range(2), 2):
            board = ann.board(table, seat=seat)
            if str(seat) in board["tokens"]:
                move = rng.choice(board["scene"]["paths"])[0]
                answer = ann.attempt(table, "move", seat=seat, token=board["tokens"][str(seat)], move=move)
                # In a game that runs in real time, the timer may come first.
                assert answer.get("type") == "done" or answer["code"] == "stale", answer
                landed.extend([(seat, move)] * ("type" in answer))
        return board["outcome"] or len(landed) >= MOVES

    eventually(move_one)
    ann.attempt(table, "resign", seat=0)
    (record,) = read_upload(ann.request("GET", f"tables/{table}/record").content)
    recorded = iter((step.seat, step.move) for step in record.steps)
    assert landed and all(step in recorded for step in landed)
    assert list(record.final.outcome.winners) == ann.board(table)["outcome"]["winners"]
