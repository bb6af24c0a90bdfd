"""Hints, refusals, reviews and lessons, over HTTP."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import fabletop
from fabletop.hall import counsel
from fabletop.hall.history import History
from fabletop.hall.limits import Rates
from fabletop.hall.refusal import Refused
from fabletop.hall.room import Room, Seat
from fabletop.hall.table import Table
from tests.server.clients import BOT, ME, OPEN, eventually, party


def refusal(client, path, **body):
    answer = client.request("POST", path, json=body).json()
    return answer["code"], answer["error"]


def test_a_hint_is_a_legal_move_for_the_decision_in_hand(ann):
    table = ann.open("tally", ME, BOT)
    board, hint = ann.board(table), ann.post(f"tables/{table}/hint", seat=0)
    assert board["can"]["hint"]
    assert [hint["move"], *hint["path"]] in board["scene"]["paths"]
    assert hint["token"] == board["tokens"]["0"]


def test_among_people_hints_need_the_hosts_word_from_before_the_start(ann, bob):
    table = party(ann, [bob])
    assert not ann.board(table)["can"]["hint"]
    assert refusal(ann, f"tables/{table}/hint", seat=0) == ("forbidden", "This table does not allow hints.")
    assert ann.attempt(table, "configure", hints=True)["code"] == "conflict"

    table = ann.open("tally", ME, OPEN)
    bob.do(table, "sit")
    assert bob.attempt(table, "configure", hints=True)["code"] == "forbidden"
    ann.do(table, "configure", hints=True)
    ann.do(table, "start")
    assert bob.room(table)["hints"]
    assert ann.post(f"tables/{table}/hint", seat=0)["move"]
    assert refusal(bob, f"tables/{table}/hint", seat=1)[0] == "conflict"
    ann.do(table, "resign", seat=0)
    ann.do(table, "again")
    assert ann.room(ann.room(table)["next"])["hints"]


def test_a_stand_in_does_not_open_the_hints(ann, bob):
    table = party(ann, [bob])
    bob.do(table, "hand_over", seat=1)
    assert refusal(ann, f"tables/{table}/hint", seat=0)[0] == "forbidden"


@pytest.mark.parametrize("question", ["hint", "why"])
def test_nobody_is_advised_from_anothers_view(ann, bob, cat, question):
    table = party(ann, [bob], "weo-ovare", hints=True)
    for nosy in (bob, cat):
        assert refusal(nosy, f"tables/{table}/{question}", seat=0, choices=["x"])[0] == "forbidden"
    assert refusal(ann, f"tables/{table}/{question}", seat=7)[0] == "invalid"


def test_a_game_is_reviewed_only_once_it_is_over(ann, bob):
    table = party(ann, [bob], options={"length": 4})
    ann.move(table)
    assert not ann.board(table)["can"]["review"]
    assert refusal(ann, f"tables/{table}/review")[0] == "conflict"
    while not (board := ann.board(table))["outcome"]:
        (ann if board["tokens"] else bob).move(table)
    assert board["can"]["review"]
    found = eventually(lambda: (it := bob.post(f"tables/{table}/review", seat=1))["progress"] == 1 and it)
    winners = board["outcome"]["winners"]
    assert found["chances"][-1] == {"at": board["revision"], "chances": [0 in winners, 1 in winners]}
    assert refusal(bob, f"tables/{table}/review", seat=2)[0] == "invalid"


def test_a_lesson_offers_its_own_move_and_shows_the_replies_one_by_one(ann):
    first = ann.post("games/tak/lesson/1")
    assert [path[0] for path in first["board"]["scene"]["paths"]] == [first["move"]]
    second = ann.post("games/tak/lesson/1", moves=[first["move"]], fresh=True)
    assert second["say"] != first["say"]
    assert second["board"]["interludes"]
    assert not ann.post("games/tak/lesson/1", moves=[first["move"]])["board"]["interludes"]


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("pairs/lesson/99", {}, "missing"),
        ("pairs/lesson/0", {}, "missing"),
        ("tally/lesson/1", {}, "missing"),
        ("pairs/lesson/1", {"moves": ["juggle"]}, "illegal"),
        ("pairs/lesson/1", {"moves": ["hit"] * 60}, "illegal"),
        ("pairs/lesson/1", {"moves": "hit"}, "invalid"),
    ],
)
def test_a_bad_request_for_a_lesson_is_refused(ann, path, body, code):
    assert refusal(ann, f"games/{path}", **body)[0] == code


class Busy:
    """Workers that never get to the job."""

    async def run(self, *_, **__):
        await asyncio.Event().wait()


def test_reviews_do_not_pile_up_and_a_forsaken_one_gives_up_its_place(monkeypatch):
    game, visitor = fabletop.load("pairs", players=2), SimpleNamespace(address="here")
    room = Room(game="pairs", options={}, roles=["A", "B"], seats=[Seat(), Seat()], status="over", host="")
    tables = [Table(room) for _ in range(counsel.MOST_REVIEWS + 1)]
    for table in tables:
        table.history = History(game.start(1))

    async def crowd():
        coach, clock = counsel.Counsel(Busy(), Rates()), [0]
        monkeypatch.setattr(counsel, "monotonic", lambda: clock[0])
        for table in tables[1:]:
            coach.review(table, visitor, None)
        with pytest.raises(Refused, match="Too many games are being reviewed"):
            coach.review(tables[0], visitor, None)
        clock[0] = 60
        coach.review(tables[1], visitor, None)
        coach.review(tables[0], visitor, None)
        await asyncio.sleep(0)
        return len(asyncio.all_tasks()) - 1

    with ThreadPoolExecutor(1) as thread:  # the browser's tests leave a loop running in this one
        assert thread.submit(asyncio.run, crowd()).result() == 2


def test_luck_is_named_only_where_something_was_drawn():
    assert "Luck" in counsel._luck(fabletop.load("pairs", players=2).start(1).play("hit"))
    assert counsel._luck(fabletop.load("weo-ovare").start(1).play("pick Tibor", 0)) == ""


def test_a_turning_point_is_told_briefly():
    deal = "The deal gave " + "a card to each, " * 9
    assert counsel._story(["Ann paired.", "", "She rose.", deal, "Bob led."], []) == "Ann paired. She rose."
    assert counsel._story([deal, "Bob led."], []) == deal
    assert counsel._story([""], []) == ""


def test_a_past_board_says_who_was_to_move_then(ann):
    table = ann.open("tally", ME, ME)
    ann.move(table)
    past = ann.board(table, at=0)
    assert (past["to_act"], past["acted"]) == ([1], [0])
