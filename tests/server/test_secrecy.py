"""Every byte that a seat or a spectator is sent, held against what that seat may not know."""

import json
import re
from random import Random

import pytest

import fabletop
from fabletop.games.corners.deck import DECK, spoken
from tests.server.clients import party

TRUMPS_LEFT = re.compile(r'Trumps not yet played: [^"]*')


class Spy:
    """A visitor who asks for everything, by every route."""

    def __init__(self, client, table):
        self.client, self.table = client, table
        self.socket = client.socket(table)
        self.prying = client.socket(table)

    def pry(self, players):
        """All that was sent since the last call."""
        self.socket.drain()
        for seat in (*range(players), None):
            for at in (None, 0, max(0, self.socket.board["revision"] - 1)):
                self.prying.send(type="look", seat=seat, at=at, shape="wide" if at else "tall", shared=True)
            self.client.request("GET", f"tables/{self.table}", params={"seat": seat})
        self.prying.drain()
        self.client.request("GET", f"tables/{self.table}/record")
        self.client.request("POST", f"tables/{self.table}/branch", json={"at": 0})
        self.client.request("GET", "tables")
        heard, self.client.heard[:] = "\n".join(self.client.heard), []
        return heard

    def move(self, move):
        ((seat, token),) = self.socket.board["tokens"].items()
        return self.socket.do("move", seat=int(seat), token=token, move=move)


@pytest.fixture
def seated(server, visit):
    """A table, with a spy in each seat and a last one watching."""

    def seated(game, players):
        clients = [visit(server) for _ in range(players + 1)]
        table = party(clients[0], clients[1:-1], game)
        return table, [Spy(client, table) for client in clients]

    return seated


def states_of(table, host):
    """The whole truth, once the host has ended the game."""
    host.do(table, "resign", seat=0)
    record = fabletop.registry.read_data(host.get(f"tables/{table}/record"))
    return [record.at(moves) for moves in range(len(record.moves) + 1)]


def names_card(text, card):
    """Outside the list of trumps, which names them wherever they are."""
    text = TRUMPS_LEFT.sub("", text)
    return spoken(card) in text or re.search(rf'["\-: ]{card}"', text)


def unplayed_trumps(state):
    table = state.facts.table
    return {card for card in DECK if table.order.suit[card] == table.order.trump} - set(table.played())


def test_corners_shows_no_card_of_another_hand(seated):
    table, spies = seated("corners", 4)
    heard, rng = [[spy.pry(4) for spy in spies]], Random(1)
    for _ in range(14):
        actor = next(spy for spy in spies if spy.socket.board["tokens"])
        moves = [path[0] for path in actor.socket.board["scene"]["paths"]]
        assert actor.move("order" if "order" in moves else rng.choice(moves))["type"] == "done"
        heard.append([spy.pry(4) for spy in spies])
    states = states_of(table, spies[0].client)
    assert states[-1].facts.discard
    for state, texts in zip(states, heard, strict=True):
        deal = state.facts
        for holder, hand in enumerate(deal.hands):
            assert all(names_card(texts[holder], card) for card in hand), "the search finds what is there"
            hidden = {*hand, *([deal.discard] if holder == deal.table.dealer else [])} - {
                deal.table.turned,
                None,
            }
            for text in texts[:holder] + texts[holder + 1 :]:
                assert not [card for card in hidden if names_card(text, card)]
    for text in heard[-1]:
        lists = [{card for card in DECK if spoken(card) in found} for found in TRUMPS_LEFT.findall(text)]
        assert unplayed_trumps(states[-1]) in lists
        assert all(it in map(unplayed_trumps, states) for it in lists), "a spy looks at the past too"


def test_cyvasse_sends_not_a_byte_for_a_move_behind_the_screen(seated):
    _, (layer, *others) = seated("cyvasse", 2)

    def timeless(text):
        messages = [json.loads(line) for line in text.split("\n")]
        return [it for it in messages if it.get("type") != "beat"]

    for spy in (layer, *others, *others):
        spy.pry(2)
    before, rng = [timeless(spy.pry(2)) for spy in others], Random(2)
    for _ in range(6):
        assert layer.move(rng.choice(layer.socket.board["scene"]["paths"])[0])["type"] == "done"
    assert layer.socket.board["revision"] == 6
    assert [timeless(spy.pry(2)) for spy in others] == before


def test_cyvasse_shows_the_same_whichever_home_was_laid(server, visit):
    """The opponent's own suggested home is drawn afresh at each table, so the spectator is compared."""
    seen = []
    for seed in (1, 2):
        host, guest, watcher = visit(server), visit(server), visit(server)
        table = party(host, [guest], "cyvasse")
        layer, spies, rng = Spy(host, table), [Spy(guest, table), Spy(watcher, table)], Random(seed)
        layer.socket.drain()
        while layer.socket.board["tokens"]:
            layer.move(rng.choice(layer.socket.board["scene"]["paths"])[0])
        texts = [spy.pry(2) for spy in spies]
        laid = [text for text in host.log(table) if " set the " in text]
        assert len(laid) > 10
        assert not [line for line in laid for text in texts if line in text]
        assert [spy.socket.board["revision"] for spy in spies] == [1, 1]
        seen.append([json.loads(line) for line in texts[1].split("\n") if line.startswith('{"type":"board"')])
    assert seen[0] == seen[1]


def test_a_sealed_answer_stays_sealed(seated):
    _, (first, second, third, watcher) = seated("quickdraw", 3)
    for spy, tap in ((first, "tap 4271"), (second, "tap 5839")):
        spy.socket.drain()
        spy.move(tap)
    heard = [re.findall(r"tap (?:4271|5839)", spy.pry(3)) for spy in (first, second, third, watcher)]
    assert [set(taps) for taps in heard] == [{"tap 4271"}, {"tap 5839"}, set(), set()]


def test_the_opening_deal_goes_to_its_seat_alone(seated):
    table, spies = seated("riddle", 3)
    heard = [set(re.findall(r"Your word was (\w+)", spy.pry(3))) for spy in spies]
    assert heard == [*({word} for word in states_of(table, spies[0].client)[0].facts.words), set()]
