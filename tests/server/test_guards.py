"""Headers, origins, limits and bad input."""

import json
import re
import socket
from xml.etree import ElementTree

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from fabletop import catalogue
from fabletop.hall import limits
from tests.server.clients import ME, OPEN, eventually


@pytest.mark.parametrize("path", ["/", "/t/abc", "/t/abc/tv", "/rules/tak", "/join", "/j/ABC"])
def test_each_page_has_the_policy_and_sets_the_cookie(server, path):
    page = httpx.get(server.url + path, trust_env=False)
    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in page.headers["content-security-policy"]
    assert "HttpOnly; SameSite=Lax" in page.headers["set-cookie"]


def test_a_cookie_holds_a_seat_and_is_stored_only_as_a_hash(server, bob):
    with httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False, timeout=120) as browser:
        table = browser.post("tables", json={"game": "tally", "seats": [ME, OPEN]}).json()["id"]
        assert browser.get(f"tables/{table}").json()["room"]["seats"][0]["mine"]
        token = browser.cookies["fabletop"]
    assert not bob.room(table)["seats"][0]["mine"]
    stored = b"".join(file.read_bytes() for file in server.files())
    assert (table.encode() in stored, token.encode() in stored) == (True, False)


def test_static_files_are_typed_revalidated_and_kept_to_their_folder(ann):
    script = ann.request("GET", "/static/js/main.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["cache-control"] == "no-cache"
    assert (
        ann.request("GET", "/static/js/main.js", {"If-None-Match": script.headers["etag"]}).status_code == 304
    )
    for outside in ("%2e%2e", "@0/%2e%2e/%2e%2e"):
        assert ann.request("GET", f"/static/{outside}/__init__.py").json()["code"] == "missing"


def test_the_page_names_its_files_by_an_edition_that_may_be_kept(ann):
    (address,) = re.findall(r"/static/@\w+/js/main.js", ann.request("GET", "/").text)
    present, outdated = ann.request("GET", address), ann.request("GET", "/static/@0/js/main.js")
    assert "immutable" in present.headers["cache-control"] and outdated.headers["cache-control"] == "no-cache"
    assert present.text == outdated.text != ""


@pytest.mark.parametrize("game", [entry.name for entry in catalogue() if entry.world != "Tests"])
def test_every_game_has_its_pages(ann, game):
    details = ann.get(f"games/{game}")
    assert details["default_players"] in details["players"]
    assert details.items() >= next(it for it in ann.get("games") if it["name"] == game).items()
    assert f"/api/v1/games/{game}/diagrams/0.svg" in ann.get(f"games/{game}/rules")["html"]
    for name in ("cover", "art", "diagrams/0"):
        picture = ann.request("GET", f"games/{game}/{name}.svg")
        assert ElementTree.fromstring(picture.text).tag.endswith("}svg")
        assert "script-src" not in picture.headers["content-security-policy"]
    assert ann.request("GET", f"games/{game}/diagrams/99.svg").status_code == 404


def test_table_options_are_the_defaults(ann):
    assert {it["name"]: it["default"] for it in ann.get("games/tally")["options"]}["length"] == 5000
    assert ann.room(ann.open("tally"))["options"]["length"] == 5000


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.test"},
        {"Origin": "http://other.test"},
        {"Origin": "http://inn.test:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Authorization": "Bearer short"},
    ],
    ids=str,
)
def test_strangers_pages_and_names_are_refused(ann, headers):
    assert ann.request("POST", "tables", headers, json={"game": "tally"}).json()["code"] == "forbidden"
    own = {"Origin": f"http://inn.test:{ann.server.port}"}
    assert ann.request("GET", "tables", own).json()["tables"] == []


def test_a_socket_from_another_site_is_refused(ann, server):
    url = f"ws://127.0.0.1:{server.port}/api/v1/tables/{ann.open('tally', ME, OPEN)}/socket"
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin="http://other.test", proxy=None):
        pass


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('{"game": "taly"}', "Did you mean 'tally'?"),
        ('{"game": "tally", "options": {"length": 0}}', "length cannot be 0"),
        ('{"game": "tally", "seats": [{"kind": "me"}]}', "is for 2 or 3 players"),
        ('{"game": "tally", "seats": [{"kind": "me"}], "options": {"players": 2}}', "has 2 seats, not 1"),
        ('{"game": "tally", "seats": [{"kind": "bot", "level": "best"}]}', "'seats.0.level' is wrong"),
        ('{"game": "tally", "clock": {"seconds": 1, "per_move": 1}}', "either seconds or per_move"),
        ('{"game": "tally", "clock": {"seconds": NaN}}', "'clock.seconds' is wrong"),
        (json.dumps({"game": "tally", "name": "n" * 41}), "at most 40 characters"),
        ('{"game": "\\ud800"}', "invalid JSON"),
        ("[" * 10_000, "invalid JSON"),
        (" " * 64_001, "the limit is 64 kB"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_table_is_refused_with_its_cause(ann, body, words):
    response = ann.request("POST", "tables", content=body)
    assert (response.status_code // 100, words in response.json()["error"]) == (4, True), response.text
    assert ann.get("tables")["tables"] == []


@pytest.mark.parametrize(
    "query", ["tables?before=x", "tables/%00", "tables/{}?seat=x", "tables/{}?shape=round"]
)
def test_a_bad_address_is_refused(ann, query):
    assert ann.request("GET", query.format(ann.open("tally"))).json()["code"] in ("invalid", "missing")


def test_a_socket_outlives_bad_messages_but_not_a_huge_one(ann):
    line = ann.socket(ann.open("tally", ME, ME))
    for text, code in [
        ("{", "invalid"),
        ("[1]", "invalid"),
        (b"\xff", "invalid"),
        ('{"type": "resign", "id": "x", "seat": -1}', "invalid"),
        ('{"type": "resign", "id": "x", "seat": 7}', "invalid"),
        (" " * 64_001, "too_large"),
    ]:
        line.link.send(text)
        assert line.until("refused")["code"] == code
    line.send(type="ping")
    assert line.until("beat") == {"type": "beat", "revision": 0, "room": 1}
    with pytest.raises(ConnectionClosed):
        line.link.send(" " * (2 * limits.OPTIONS_BYTES + 1))
        line.drain()


def test_floods_and_guesses_are_slowed(launch, visit):
    ann = visit(launch())
    table = ann.open("tally", ME, OPEN)
    code, line = ann.room(table)["code"], ann.socket(table)
    assert any(line.do("chat", text="spam").get("code") == "too_many" for _ in range(500))
    assert any(ann.request("GET", "codes/AAAAAA").status_code == 429 for _ in range(100))
    eventually(
        lambda: ann.request("GET", "codes/AAAAAA") and ann.request("GET", f"codes/{code}").status_code == 429
    )


def test_a_reader_that_never_reads_is_dropped_and_the_table_goes_on(ann, bob, server):
    table = ann.open("tally", ME, ME)
    ann.do(table, "share")
    line = ann.socket(table)
    for _ in range(20):
        ann.move(table, "say " + "a" * 3_900)
    with socket.create_connection(("127.0.0.1", server.port)) as plain:
        url = f"ws://127.0.0.1:{server.port}/api/v1/tables/{table}/socket"
        with connect(url, sock=plain, additional_headers=bob.headers, max_queue=1, close_timeout=0) as deaf:
            line.until("room", lambda room: room["watchers"] == 1)
            for _ in range(4 * limits.BACKLOG_BYTES // 80_000):
                deaf.send('{"type": "look"}')
            line.until("room", lambda room: room["watchers"] == 0)
    assert eventually(lambda: "slow_reader_dropped" in server.log)
    ann.move(table)
