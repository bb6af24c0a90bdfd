"""`fabletop serve --bot module:Class`."""

import asyncio

import pytest

import fabletop
from fabletop.bots.entrants import Entrant
from fabletop.cli import main
from fabletop.hall import own_bots
from fabletop.hall.own_bots import OwnBots
from tests.server.clients import BOT, ME, OPEN, eventually
from tests.server.conftest import MORE_TOYS
from tests.servers import Server
from tests.toys.bots import First, has_ended

NAMES = ("Counter", "Raises", "Hangs")


def named(*names):
    return [word for name in names for word in ("--bot", f"tests.toys.bots:{name}")]


def own(name):
    return {"kind": "bot", "level": name}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    notes = tmp_path_factory.mktemp("notes")
    arguments = ("--allow-host", "inn.test", *named(*NAMES))
    with Server(notes / "games.db", *arguments, toys=MORE_TOYS, env={"NOTES": str(notes)}) as it:
        it.notes = notes
        yield it


def test_it_is_offered_remembers_its_game_and_is_closed_at_the_end(server, ann):
    assert ann.get("games/tally")["bots"] == ann.get("games")[0]["bots"] == list(NAMES)
    table = ann.open("tally", ME, OPEN, options={"length": 4})
    ann.do(table, "place", seat=1, level="Counter")
    ann.do(table, "start")
    for _ in range(2):
        eventually(lambda: ann.board(table)["tokens"])
        ann.move(table, "say hello")
    eventually((server.notes / "closed after 2").exists)
    record = ann.get(f"tables/{table}/record")
    assert (record["moves"][1::2], record["tags"]["Player2"]) == (["say 1", "say 2"], "Counter bot")


@pytest.mark.parametrize("name", ["tests.toys.bots:First", "tests.toys.bots:Counter", "First"])
def test_a_page_cannot_name_a_class(ann, name):
    lobby, game = ann.open("tally", ME, OPEN), ann.open("tally", ME, ME)
    answers = [
        ann.request("POST", "tables", json={"game": "tally", "seats": [ME, own(name)]}).json(),
        ann.request("POST", f"tables/{game}/branch", json={"at": 0, "seats": [ME, own(name)]}).json(),
        ann.attempt(lobby, "place", seat=1, level=name),
        ann.attempt(game, "hand_over", seat=1, level=name),
    ]
    assert [answer["code"] for answer in answers] == ["invalid"] * 4


def test_failing_bots_harm_no_other_table(server, ann):
    hung = ann.open("tally", own("Hangs"), ME)
    eventually(lambda: list(server.notes.glob("child *")))
    broken = ann.open("tally", own("Raises"), ME)
    sound = ann.open("tally", own("Counter"), BOT, options={"length": 6})
    verdict = eventually(lambda: ann.room(broken)["verdict"])
    assert verdict.startswith("Player 2 won: forfeit: the bot raised KeyError at line")
    assert "forfeit" not in eventually(lambda: ann.room(sound)["verdict"])
    assert "private word" not in "".join(ann.heard) + server.log
    ann.attempt(hung, "resign", seat=1)
    (note,) = server.notes.glob("child *")
    eventually(lambda: has_ended(note))


def test_a_table_goes_on_when_its_bot_is_no_longer_offered(launch, visit, tmp_path):
    server = launch(tmp_path / "games.db", *named("First"))
    ann = visit(server)
    table = ann.open("tally", ME, own("First"), options={"length": 2})
    server.arguments = server.arguments[:-2]
    server.restart()
    ann.move(table, "say hello")
    assert "forfeit" not in eventually(lambda: ann.room(table)["verdict"])
    assert ann.room(table)["notices"] == ["This server no longer offers First, so a medium bot plays for it."]


def test_a_wrong_name_stops_the_server_from_starting(capsys):
    assert main(["serve", "--port", "0", "--bot", "strong"]) == 1
    assert "module:Class" in capsys.readouterr().err


def test_pages_are_told_no_folder_or_argument_and_no_name_twice():
    names = ["a.b:Bot", r"C:\my bots\b.py:Bot", "x:easy", "tei:/opt/bin/tiltak --key=a:b", "a.b:Bot"]
    assert list(OwnBots([Entrant(name, First) for name in names]).offered) == [
        "Bot",
        "Bot 2",
        "easy 2",
        "tiltak",
    ]


def test_more_tables_than_booths_take_turns(monkeypatch):
    monkeypatch.setattr(own_bots, "MOST_BOOTHS", 1)
    state, bots = fabletop.load("pairs").start(1), OwnBots([Entrant("m:First", First)])

    async def both():
        try:
            return await asyncio.gather(*(bots.choose(it, "First", state, state.to_act[0]) for it in "ab"))
        finally:
            await bots.close()

    assert asyncio.run(both()) == [state.moves()[0]] * 2
