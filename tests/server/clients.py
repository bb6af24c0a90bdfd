"""A script's side of the protocol."""

import json
import time
import uuid
from contextlib import ExitStack
from socket import create_connection

import httpx
from websockets.sync.client import connect

from fabletop.hall.visitors import new_token

PATIENCE = 120
ME, OPEN, BOT = {"kind": "me"}, {"kind": "open"}, {"kind": "bot", "level": "random"}


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Client:
    """One visitor. `heard` keeps every byte that the server sent it."""

    def __init__(self, server, host=None, token=None):
        self.server, self.token, self.heard = server, token or new_token(), []
        self.host = host or "127.0.0.1"
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self._open = ExitStack()
        self._http = self._open.enter_context(httpx.Client(timeout=600, trust_env=False, verify=False))

    def request(self, method, path, headers=(), **more):
        path = path if path.startswith("/") else f"/api/v1/{path}"
        headers = {**self.headers, "Host": f"{self.host}:{self.server.port}", **dict(headers)}
        response = self._http.request(method, self.server.url + path, headers=headers, **more)
        self.heard.append(response.text)
        return response

    def get(self, path, **query):
        response = self.request("GET", path, params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, path, **body):
        response = self.request("POST", path, json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def open(self, game, *seats, **more):
        return self.post("tables", game=game, seats=seats or None, **more)["id"]

    def room(self, table):
        return self.get(f"tables/{table}")["room"]

    def board(self, table, **query):
        return self.get(f"tables/{table}", **query)["board"]

    def attempt(self, table, type, **fields):
        command = {"type": type, "id": uuid.uuid4().hex, **fields}
        return self.request("POST", f"tables/{table}/commands", json=command).json()

    def do(self, table, type, **fields):
        answer = self.attempt(table, type, **fields)
        assert answer.get("type") == "done", answer

    def move(self, table, move=None):
        board = self.board(table)
        seat = board["seat"]
        move = move or board["scene"]["paths"][0][0]
        self.do(table, "move", seat=seat, token=board["tokens"][str(seat)], move=move)

    def log(self, table, **query):
        return [entry["text"] for entry in self.board(table, **query)["log"]["entries"]]

    def socket(self, table, look=True, **desk):
        plain = create_connection(("127.0.0.1", self.server.port))
        url = f"ws://{self.host}:{self.server.port}/api/v1/tables/{table}/socket"
        link = connect(url, sock=plain, additional_headers=self.headers, max_size=None, max_queue=None)
        socket = Socket(self._open.enter_context(link), self.heard)
        if look:
            socket.send(type="look", **desk)
        return socket

    def close(self):
        self._open.close()


class Socket:
    def __init__(self, link, heard):
        self.link, self._heard = link, heard
        self.room = self.board = None

    def send(self, **message):
        self.link.send(json.dumps(message))

    def receive(self):
        text = self.link.recv(PATIENCE)
        self._heard.append(text)
        message = json.loads(text)
        if message["type"] in ("room", "board"):
            setattr(self, message["type"], message)
        return message

    def until(self, type, where=lambda message: True):
        while (message := self.receive())["type"] != type or not where(message):
            pass
        return message

    def drain(self):
        """All but beats, up to now. A command that is always refused marks the place."""
        self.send(type="mark", id="mark")
        messages = []
        while (message := self.receive()).get("id") != "mark":
            messages += [message] * (message["type"] != "beat")
        return messages

    def do(self, type, **fields):
        self.send(type=type, **{"id": uuid.uuid4().hex, **fields})
        return self.answer()

    def answer(self):
        while (message := self.receive())["type"] not in ("done", "refused"):
            pass
        return message


def party(host, guests, game="tally", **more):
    """A started table with the host in seat 0 and the guests after."""
    table = host.open(game, ME, *[OPEN] * len(guests), **more)
    for guest in guests:
        guest.do(table, "sit")
    host.do(table, "start")
    return table
