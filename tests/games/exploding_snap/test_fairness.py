"""The race as the hall runs it."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

import fabletop
from fabletop.games.exploding_snap.races import twins
from fabletop.games.exploding_snap.table import PICTURES
from fabletop.hall import lobby
from fabletop.hall.commands import Wish
from fabletop.hall.duties import duties
from fabletop.hall.history import History
from fabletop.hall.visitors import Visitor
from tests.server.clients import Client, party
from tests.servers import Server

DELAY = 0.15
# Forty seconds a card, so that a loaded machine cannot run the fuse out.
UNHURRIED = {"variant": "bavarian", "pace": "slow", "first_gap": 10, "last_gap": 10, "fuse": 10}


class Player:
    """At the end of a link that delays each message, in either direction."""

    def __init__(self, socket, seat, delay, reaction):
        self.socket, self.seat, self.delay, self.reaction = socket, seat, delay, reaction

    def sees(self, wanted):
        board = self.socket.until("board", wanted)
        time.sleep(self.delay)
        return board

    def plays(self, board, move):
        time.sleep(self.delay)
        answer = self.socket.do("move", seat=self.seat, token=board["tokens"][str(self.seat)], move=move)
        assert answer["type"] == "done", answer

    def races(self, not_before=None):
        board = self.sees(middle)
        time.sleep(self.reaction / 1000)
        twin = next(
            it for it in board["scene"]["things"] if it.get("name", "").startswith(f"The {middle(board)}")
        )
        assert not_before is None or not_before.wait(120)
        self.plays(board, twin["move"].replace("{ms}", str(self.reaction)))


def middle(board):
    names = " ".join(it.get("name", "") for it in board["scene"]["things"])
    return next(iter(re.findall(r"In the middle, the (\w+)", names)), None)


def test_the_quicker_player_on_a_slow_link_beats_the_slower_on_a_fast_one(tmp_path):
    with (
        Server(tmp_path / "games.db") as server,
        closing(Client(server)) as ann,
        closing(Client(server)) as bob,
    ):
        table = party(ann, [bob], "exploding-snap", options=UNHURRIED)
        quick, slow = Player(ann.socket(table), 0, DELAY, 400), Player(bob.socket(table), 1, 0, 500)
        boards = [player.sees(lambda board: True) for player in (quick, slow)]
        assert not any(f"snap-{picture}" in text for text in ann.heard + bob.heard for picture in PICTURES)
        for player, board in zip((slow, quick), reversed(boards), strict=True):
            player.plays(board, "ready")

        # The link alone makes the quicker tap arrive 200 ms later; the event keeps that order under load.
        landed = Event()
        with ThreadPoolExecutor() as pool:
            lagging = pool.submit(quick.races, landed)
            slow.races()
            landed.set()
            lagging.result()

        log = ann.log(table)
        assert re.fullmatch(r".* snapped the \w+ in 400 ms\.", next(it for it in log if "snapped" in it))
        assert [it["score"] for it in bob.board(table)["scene"]["badges"]] == ["1", "0"]
        assert all(log)


def test_the_hall_keeps_the_pace_and_waits_for_a_round_trip_only_on_a_match(monkeypatch):
    monkeypatch.delenv("FABLETOP_PACE", raising=False)
    game = fabletop.load("exploding-snap", players=1)
    room = lobby.new_room(game, Visitor("ann"), [Wish(kind="me")], None)
    room.status = "playing"
    history = History.begun(game, None, {"begin": game.start(1).play("ready").record().to_data(), "at": 0})
    now, gaps, spare = 0, [], []
    while (state := history.now.state).to_act:
        (duty,) = duties(room, history.now)
        if twins(state.facts):
            spare.append(duty.when - now - state.timer.seconds)
        elif state.facts.stage == "race":
            gaps.append(duty.when - now)
        now = duty.when
        history.keep(history.after(state.play("wait"), now))
    assert (gaps[0], gaps[-1]) == pytest.approx((1.5, 0.5), abs=0.03)
    assert min(spare) > 2 * DELAY
