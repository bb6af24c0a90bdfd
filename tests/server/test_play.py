"""Moves, tokens, history, take-backs, draws and clocks."""

import pytest

from tests.server.clients import BOT, ME, eventually, party


def test_a_move_reaches_everyone_before_its_answer(ann, bob, cat):
    table = party(ann, [bob], name="Ann")
    mover, other, watcher = (client.socket(table, n=1) for client in (ann, bob, cat))
    assert [message["type"] for message in watcher.drain()][:2] == ["room", "board"]
    assert (watcher.board["n"], watcher.board["seat"], watcher.board["tokens"]) == (1, None, {})
    mover.drain(), other.drain()
    assert mover.do("move", seat=0, token=mover.board["tokens"]["0"], move="say hello")["type"] == "done"
    other.drain(), watcher.drain()
    for socket in (mover, other, watcher):
        assert socket.board["log"] == {"from": 0, "entries": [{"revision": 1, "text": "Ann said hello."}]}
    assert list(other.board["tokens"]) == ["1"]
    bob.move(table, "say look")
    board = watcher.until("board")
    assert board["log"] == {"from": 1, "entries": [{"revision": 2, "text": "Player 2 said look."}]}
    assert [interlude["text"] for interlude in board["interludes"]] == ["Player 2 said look."]


def test_a_resent_move_lands_once_and_a_stale_one_is_refused(ann):
    table = ann.open("tally", ME, ME)
    move = {"seat": 0, "token": ann.board(table)["tokens"]["0"], "move": "say once"}
    ann.do(table, "move", id="first", **move)
    ann.move(table, "say between")
    ann.do(table, "move", id="first", **move)
    stale = ann.attempt(table, "move", id="second", **move)
    assert (stale["code"], stale["error"]) == (
        "stale",
        "The game moved on before that move arrived. Look again.",
    )
    assert ann.log(table) == ["Player 1 said once.", "Player 2 said between."]


def test_an_illegal_move_is_refused_in_the_games_words(ann):
    table = ann.open("quickdraw", ME, ME)
    refused = ann.attempt(table, "move", seat=0, token=ann.board(table)["tokens"]["0"], move="tap 5")
    assert (refused["code"], refused["error"]) == ("illegal", "Nobody reacts in under 100 ms.")


def test_no_seat_can_act_for_another(ann, bob, cat):
    table = party(ann, [bob])
    token = ann.board(table)["tokens"]["0"]
    for intruder in (bob, cat):
        for type, fields in [
            ("move", {"token": token, "move": "say mine"}),
            ("resign", {}),
            ("offer", {"kind": "draw"}),
            ("hand_over", {"level": "easy"}),
            ("reclaim", {}),
        ]:
            assert intruder.attempt(table, type, seat=0, **fields)["code"] == "forbidden", type
        assert intruder.board(table, seat=0)["seat"] is None
    assert ann.log(table) == []


def test_a_token_survives_simultaneous_moves_and_lapses_with_the_phase(ann, bob, cat):
    table = party(ann, [bob, cat], "quickdraw")
    sockets = [client.socket(table) for client in (ann, bob, cat)]
    tokens = [socket.until("board")["tokens"][str(seat)] for seat, socket in enumerate(sockets)]
    for seat, socket in enumerate(sockets):
        socket.send(type="move", id="race", seat=seat, token=tokens[seat], move=f"tap {300 + seat}")
    for socket in sockets:
        socket.until("done")
    assert ann.log(table)[-1] == "The quickest took 300 ms."
    assert ann.attempt(table, "move", seat=0, token=tokens[0], move="wait")["code"] == "stale"


def test_history_shows_a_past_scene_while_the_game_goes_on(ann):
    table = ann.open("tally", ME, ME)
    for word in ("one", "two"):
        ann.move(table, f"say {word}")
    socket = ann.socket(table, seat=0, at=1)
    board = socket.until("board")
    assert (board["at"], board["revision"], board["position"], board["scene"]["paths"]) == (1, 2, "1 one", [])
    ann.move(table, "say three")
    board = socket.until("board")
    assert (board["at"], board["revision"], board["position"], board["log"]["from"]) == (1, 3, "1 one", 2)


def test_a_new_name_rewrites_the_log(ann):
    table = ann.open("tally", ME, ME)
    ann.move(table, "say hello")
    socket = ann.socket(table, seat=0)
    socket.do("name", name=" <b>Ann\ufdd1\u202e</b>\n")
    assert socket.board["log"] == {"from": 0, "entries": [{"revision": 1, "text": "<b>Ann </b> said hello."}]}


def test_a_bot_allows_a_take_back_and_no_token_comes_twice(ann):
    table = ann.open("tally")
    first = ann.board(table)["tokens"]["0"]
    ann.move(table, "say oops")
    eventually(lambda: len(ann.log(table)) == 2)
    second = ann.board(table)["tokens"]["0"]
    ann.do(table, "offer", seat=0, kind="takeback")
    board = ann.board(table)
    assert (board["revision"], board["log"]["entries"], board["can"]["takeback"]) == (0, [], False)
    ann.move(table, "say better")
    third = eventually(lambda: ann.board(table)["tokens"].get("0"))
    assert len({first, second, board["tokens"]["0"], third}) == 4
    assert ann.attempt(table, "offer", seat=0, kind="draw")["code"] == "declined"


def test_a_take_back_needs_everyones_consent(ann, bob, cat):
    table = party(ann, [bob, cat])
    ann.move(table, "say oops")
    ann.do(table, "offer", seat=0, kind="takeback")
    assert [it.room(table)["offer"]["mine_to_answer"] for it in (ann, bob, cat)] == [False, True, True]
    assert ann.attempt(table, "answer", accept=True)["code"] == "forbidden"
    bob.do(table, "answer", accept=True)
    cat.do(table, "answer", accept=False)
    assert (ann.room(table)["offer"], len(ann.log(table))) == (None, 1)
    ann.do(table, "offer", seat=0, kind="takeback")
    for guest in (bob, cat):
        guest.do(table, "answer", accept=True)
    assert ann.log(table) == []


def test_a_take_back_stops_at_the_last_reveal(ann):
    table = ann.open("tally", ME, ME)
    ann.move(table, "say before")
    ann.move(table, "say dice")
    for seat in (0, 1):
        assert "revealed" in ann.attempt(table, "offer", seat=seat, kind="takeback")["error"]


def test_a_draw_is_agreed_unless_the_other_plays_on(ann, bob):
    table = party(ann, [bob])
    ann.do(table, "offer", seat=0, kind="draw")
    ann.move(table)
    assert bob.room(table)["offer"]["kind"] == "draw"
    bob.move(table)
    assert bob.attempt(table, "answer", accept=True)["code"] == "stale"
    ann.do(table, "offer", seat=0, kind="draw")
    bob.do(table, "answer", accept=True)
    assert (ann.room(table)["status"], ann.log(table)[-1]) == ("over", "A draw: agreed.")


def test_a_flag_falls_with_nobody_connected(ann):
    table = ann.open("tally", ME, BOT, clock={"seconds": 0.05, "increment": 0})
    assert eventually(lambda: ann.get("tables")["tables"][0]["verdict"]) == "Player 2 won: out of time."
    assert ann.board(table)["clocks"] == [{"left": 0, "running": False}, {"left": 0.05, "running": False}]


def test_a_clock_runs_for_the_mover_and_gains_its_increment(ann):
    table = ann.open("tally", ME, ME, clock={"seconds": 1000, "increment": 500})
    ann.move(table)
    first, second = ann.board(table)["clocks"]
    assert 1000 < first["left"] < 1500
    assert (first["running"], second["running"], second["left"] <= 1000) == (False, True, True)


def test_a_slow_player_gets_a_default_move(ann):
    table = ann.open("tally", ME, ME, options={"length": 2}, clock={"per_move": 0.05})
    eventually(lambda: ann.board(table)["outcome"])
    assert ann.log(table) == ["Player 1 said this.", "Player 2 said this."]


def test_a_games_own_timer_plays_its_defaults(ann):
    table = ann.open("quickdraw", ME, ME, options={"seconds": 0.05, "rounds": 2})
    eventually(lambda: ann.board(table)["outcome"])
    assert ann.log(table, seat=0).count("You answered wait.") == 2


@pytest.mark.parametrize("word", ["raise", "die", "cheat"])
def test_a_failing_bot_is_reported_and_the_game_goes_on(ann, word):
    table = ann.open("tally")
    ann.move(table, f"say {word}")
    eventually(lambda: len(ann.log(table)) == 2)
    assert ann.room(table)["notices"] == ["The bot for Player 2 failed, and moved at random."]


def test_failing_rules_refuse_the_move_and_keep_it_out_of_the_log(ann, server):
    table = ann.open("tally", ME, ME)
    token = ann.board(table)["tokens"]["0"]
    assert ann.socket(table).do("move", seat=0, token=token, move="say break-hush")["code"] == "failed"
    assert ann.attempt(table, "move", seat=0, token=token, move="say break-hush")["code"] == "failed"
    ann.move(table, "say on")
    assert ann.log(table) == ["Player 1 said on."]
    assert "RuntimeError" in server.log
    assert not any(secret in server.log for secret in ("hush", ann.token, table))
