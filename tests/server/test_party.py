"""Lobbies, codes, rematches, and seats that change hands."""

from tests.server.clients import BOT, ME, OPEN, eventually, party


def kinds(room):
    return [seat["kind"] for seat in room["seats"]]


def test_a_lobby_grows_for_its_guests_and_starts_with_bots_in_open_seats(ann, bob, cat):
    table = ann.open("quickdraw", ME, OPEN, name="Ann")
    socket = ann.socket(table)
    code = socket.until("room")["code"]
    assert bob.get(f"codes/{code.lower()}") == {"id": table}
    bob.do(table, "sit", name="Bob")
    cat.do(table, "sit", name="Cat")
    cat.do(table, "sit")
    assert {message["type"] for message in socket.drain()} == {"room"}
    assert [seat["name"] for seat in socket.room["seats"]] == ["Ann", "Bob", "Cat"]
    assert ann.attempt(table, "configure", players=2)["error"] == "3 people are seated already."
    ann.do(table, "configure", players=4, options={"rounds": 7}, clock={"per_move": 600})
    ann.do(table, "start")
    room = bob.room(table)
    assert kinds(room) == ["person", "person", "person", "bot"]
    assert (room["options"]["rounds"], room["clock"], room["host"]) == (7, {"per_move": 600}, False)
    assert socket.until("board")["seat"] == 0
    assert cat.attempt(table, "stand", seat=2)["error"] == "The game has started already."


def test_only_the_host_lays_the_table(ann, bob):
    table = ann.open("tally", ME, OPEN)
    for type, fields in [("place", {"seat": 1}), ("configure", {}), ("start", {}), ("share", {})]:
        assert bob.attempt(table, type, **fields)["code"] == "forbidden", type
    assert bob.attempt(table, "sit", seat=0)["code"] == "conflict"
    ann.do(table, "place", seat=1, level="strong")
    assert bob.attempt(table, "sit")["error"] == "Every seat is taken, but you can watch."
    before = ann.room(table)
    assert "Did you mean 'length'?" in ann.attempt(table, "configure", options={"lenght": 3})["error"]
    assert ann.room(table) == before


def test_the_party_keeps_its_code_chat_and_score(ann, bob):
    first = party(ann, [bob], name="Ann")
    bob.do(first, "name", name="Bob")
    bob.do(first, "chat", text="<i>Good luck</i>")
    assert bob.attempt(first, "again")["code"] == "conflict"
    bob.do(first, "resign", seat=1)
    assert bob.attempt(first, "again", game="riddle")["code"] == "forbidden"
    bob.do(first, "again")
    second = ann.room(first)["next"]
    ann.do(first, "again")
    assert ann.room(first)["next"] == second
    assert [seat["name"] for seat in ann.room(second)["seats"]] == ["Bob", "Ann"]
    bob.do(second, "resign", seat=0)
    ann.do(second, "again", game="quickdraw")
    room = bob.room(bob.get(f"codes/{ann.room(first)['code']}")["id"])
    assert (room["id"], room["game"], room["status"]) == (ann.room(second)["next"], "quickdraw", "lobby")
    assert kinds(room) == ["person", "person"]
    assert room["chat"] == [{"name": "Bob", "text": "<i>Good luck</i>"}]
    assert room["standings"] == [
        {"name": "Ann", "wins": 2, "games": 2},
        {"name": "Bob", "wins": 0, "games": 2},
    ]


def test_a_bot_stands_in_for_an_absent_player_until_they_return(ann, bob, cat):
    table = party(ann, [bob])
    watching, socket = cat.socket(table), bob.socket(table)
    watching.until("room", lambda room: room["seats"][1]["present"] and room["watchers"] == 1)
    assert ann.attempt(table, "hand_over", seat=1, level="easy")["error"] == "Player 2 is still here."
    socket.link.close()
    watching.until("room", lambda room: not room["seats"][1]["present"])
    ann.do(table, "hand_over", seat=1, level="easy")
    ann.move(table)
    eventually(lambda: len(ann.log(table)) == 2)
    seat = bob.room(table)["seats"][1]
    assert (seat["kind"], seat["mine"], seat["stand_in"]) == ("bot", True, True)
    bob.do(table, "reclaim", seat=1)
    ann.move(table)
    bob.move(table, "say back")
    assert ann.log(table)[3:] == ["Player 2 said back."]


def test_a_seat_moves_to_another_device_once(ann, bob, cat):
    table = party(ann, [bob], "riddle")
    socket = ann.socket(table)
    word = socket.until("board")["log"]["entries"]
    link, secret = ann.post(f"tables/{table}/transfer")["url"].split("#claim=")
    assert link == ann.room(table)["link"]
    assert cat.request("POST", f"tables/{table}/claim", json={"secret": "a guess"}).status_code == 403
    cat.post(f"tables/{table}/claim", secret=secret)
    assert bob.request("POST", f"tables/{table}/claim", json={"secret": secret}).status_code == 403
    assert (cat.room(table)["host"], cat.board(table)["log"]["entries"]) == (True, word)
    board = socket.until("board")
    assert (board["seat"], board["tokens"], board["log"]["entries"]) == (None, {}, [])
    assert [[it["id"] for it in who.get("tables")["tables"]] for who in (ann, cat)] == [[], [table]]


def test_my_games_come_newest_first_a_page_at_a_time(ann):
    tables = [ann.open("tally", ME, ME) for _ in range(35)]
    ann.move(tables[0])
    ann.request("DELETE", f"tables/{tables[1]}")
    first = ann.get("tables")
    second = ann.get("tables", before=first["next"])
    assert [it["id"] for it in first["tables"] + second["tables"]] == [tables[0], *tables[:1:-1]]
    assert (first["tables"][0]["moves"], first["tables"][0]["your_turn"], second["next"]) == (1, True, None)


def test_the_owner_keeps_unshared_games_in_any_browser_and_guests_see_none(server, visit, bob):
    one, other = visit(server, "localhost"), visit(server, "127.0.0.1")
    table = one.open("tally", ME, BOT)
    assert other.get("tables")["tables"][0]["id"] == table
    other.move(table, "say mine")
    assert bob.get("tables")["tables"] == []
    for path in ("", "/record", "/qr.svg"):
        assert bob.request("GET", f"tables/{table}{path}").status_code == 404
        assert one.request("GET", f"tables/{table}{path}").status_code == 200
    assert bob.socket(table, look=False).until("refused")["code"] == "missing"
    proxied = visit(server, "localhost").request("GET", f"tables/{table}", {"X-Forwarded-For": "127.0.0.9"})
    assert proxied.status_code == 404
    other.do(table, "share")
    assert [it.room(table)["seats"][0]["mine"] for it in (one, other, bob)] == [False, True, False]
    assert table not in [it["id"] for it in one.get("tables")["tables"]]


def test_an_unshared_game_can_move_to_a_phone(server, visit, bob):
    owner = visit(server, "localhost")
    table = owner.open("tally")
    bob.post(f"tables/{table}/claim", secret=owner.post(f"tables/{table}/transfer")["url"].split("=")[1])
    assert [it.room(table)["seats"][0]["mine"] for it in (owner, bob)] == [False, True]


def test_changing_seats_is_one_step(ann, bob):
    table = ann.open("quickdraw", ME, OPEN, OPEN, OPEN)
    bob.do(table, "sit", name="Bob")
    assert bob.attempt(table, "sit", seat=0, leave=1)["code"] == "conflict"
    bob.do(table, "sit", seat=2, leave=1)
    assert bob.attempt(table, "sit", seat=3, leave=1)["code"] == "forbidden"
    room = bob.room(table)
    assert (kinds(room), room["seats"][2]["name"]) == (["person", "open", "person", "open"], "Bob")


def test_in_a_rematch_a_bot_stands_in_only_for_those_still_away(ann, bob, cat):
    table = party(ann, [bob, cat])
    for seat in (1, 2):
        ann.do(table, "hand_over", seat=seat, level="random")
    ann.do(table, "resign", seat=0)
    bob.do(table, "again")
    seats = bob.room(bob.room(table)["next"])["seats"]
    assert [(it["mine"], it["stand_in"]) for it in seats] == [(True, False), (False, True), (False, False)]


def test_a_players_file_may_be_longer_than_other_messages(ann):
    clues = "\n".join(f"{number} {'語' * 55}" for number in range(450))
    table = ann.open("drazaniy", ME, OPEN, OPEN, options={"clues": clues})
    line = ann.socket(table)
    assert line.do("configure", options={"clues": f"{clues}\nowl"})["type"] == "done"
    assert line.room["options"]["clues"] == f"{clues}\nowl"
    assert "300000 characters" in line.do("configure", options={"clues": "owl\n" * 80_000})["reason"]
    assert line.do("start", options={"clues": clues})["code"] == "too_large"
