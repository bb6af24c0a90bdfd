import subprocess
import sys
from collections import Counter

import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from fabletop.core import State
from fabletop.games.drazaniy.clues import deck
from fabletop.games.drazaniy.palette import PICTURES
from fabletop.games.drazaniy.rules import Charade
from fabletop.hall.history import History
from fabletop.scene import Desk, art, draw, present

TEXTS = [clue.text for clue in deck(None)]


def begun(clue="dragon", verb="mime", **options):
    game = fabletop.load("drazaniy", **{"players": 3, **options})
    facts = game.start(1).facts._replace(charade=Charade(0, offer=(TEXTS.index(clue),)))
    return State.imagined(game, facts, b"key").play(f"{verb} 1")


def verdict(state, move, *faces):
    """The verdict on a charade in the room, with the drinkers' rolls, and the next charade begun."""
    state = state.replay("stop").replay(move, chance=iter([*(face - 1 for face in faces), 0, 0, 0]))
    return state if state.outcome else state.play("act 1")


def in_a_room(**options):
    return begun(verb="act", venue="room", **options)


def test_we_ship_over_150_clues_that_share_no_answer_and_can_all_be_mimed():
    assert len(TEXTS) >= 150
    assert max(Counter(answer for clue in deck(None) for answer in clue.answers).values()) == 1
    assert min(len(clue.pictures) for clue in deck(None)) >= 4


def test_the_actor_alone_sees_three_clues_and_the_one_chosen():
    start = fabletop.load("drazaniy").start(1)
    assert [len(start.view(seat).sight.charade.offer) for seat in (0, 1, None)] == [3, 0, 0]
    one, other = (begun(clue).play("show fire") for clue in ("dragon", "phoenix"))
    for seat in (1, None):
        assert one.view(seat) == other.view(seat)
    assert len(one.moves(1)) == len(TEXTS) + 2


def test_the_actor_drinks_when_guessed_and_the_audience_when_not():
    assert verdict(in_a_room(), "guessed", 50).facts.drinks == (1, 0, 0)
    assert verdict(in_a_room(), "missed", 50, 50).facts.drinks == (0, 1, 1)


def test_reversed_drinks_swap_them():
    assert verdict(in_a_room(drinks="reversed"), "guessed", 50, 50).facts.drinks == (0, 1, 1)
    assert verdict(in_a_room(drinks="reversed"), "missed", 50).facts.drinks == (1, 0, 0)


def test_after_a_93_the_next_roll_is_out_of_93():
    state = verdict(in_a_room(players=2), "guessed", 93)
    assert (state.facts.rolls, state.facts.ceilings) == (((0, 100, 93),), (93, 100))
    assert verdict(state, "missed", 93).facts.rolls == ((0, 93, 93),)
    with pytest.raises(fabletop.BadRecord, match="below 93"):
        verdict(state, "missed", 94)


def test_the_stage_passes_clockwise_over_the_loser_and_the_last_left_wins():
    state = verdict(in_a_room(players=4), "missed", 1, 7, 1)
    assert (state.facts.out, state.to_act) == ((1, 3), (2,))
    assert [it.score for it in draw(state.view(0)).badges] == ["d100", "loser", "d7", "out"]
    state = verdict(state, "guessed", 2)
    assert state.to_act == (0,)
    outcome = verdict(state, "missed", 1).outcome
    assert (outcome.winners, outcome.scores) == ((0,), (3, 0, 2, 1))


def test_the_minute_runs_on_through_pictures_and_guesses_and_its_defaults_end_the_mime():
    state = fabletop.load("drazaniy", players=3).start(1)
    history = History.begun(state.game, None, {"begin": state.record().to_data(), "at": 0})
    for at, seat, move in ((5, 0, "mime 1"), (20, 0, "show sun"), (30, 1, "guess xyz"), (40, 2, "wait")):
        history.keep(history.after(state := state.play(move, seat), at))
    assert (history.now.timer_since, state.timer.seconds) == (5, 60)
    while state.timer:
        seat, move = next(iter(state.timer.defaults.items()))
        state = state.play(move, seat)
    assert state.facts.drinks == (0, 1, 1)


def test_in_a_room_the_minute_ends_in_a_verdict_and_a_shared_device_hides_the_clue():
    state = in_a_room()
    assert state.play(state.timer.defaults[0]).moves() == ("guessed", "missed")
    peek = draw(state.view(0), Desk(shared=True)).buttons[-1].draft
    desks = (Desk(), Desk(shared=True), Desk(shared=True, draft=peek))
    assert ["dragon" in str(present(state.view(0), desk)) for desk in desks] == [True, False, True]


@pytest.mark.parametrize("words", ["dragon", "A DRAGON!", "dragons", "drágon", "the Wyvern"])
def test_a_guess_is_forgiven_and_kept_quiet_while_others_try(words):
    state = begun().play("show snake fire").play(f"guess {words}", 1)
    assert state.to_act == (0, 2)
    assert [str(it) for it in state.events(2)] == ["Boris got it!"]
    assert state.view(2).sight.charade.clue is None
    assert state.play("give up", 2).facts.drinks == (1, 0, 0)


def test_guesses_run_out():
    state = begun(players=2, guesses=2).play("show snake").play("guess drag", 1).play("guess dragonfly", 1)
    assert state.facts.drinks == (0, 1)


@pytest.mark.parametrize("drinks", ["written", "reversed"])
def test_an_actor_who_shows_nothing_drinks(drinks):
    assert begun(drinks=drinks).play("done").facts.drinks == (1, 0, 0)


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (0, "show dragon", "no words"),
        (0, "guess dragon", "does not speak"),
        (0, "show" + " sun" * 8, "no more than 8"),
        (2, "guess Eels", "tried already"),
        (2, "guess ?", "some words"),
        (2, "show sun", "The audience may"),
    ],
)
def test_refusals_say_why(seat, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        begun().play("show snake").play("guess eel", 1).play(move, seat)


def bots_respond(state, seats, level):
    """Bots act at once under a timer, for as long as they are asked."""
    player, moves = fabletop.bot(level, 1, effort=5), []
    while state.timer and (asked := [seat for seat in state.to_act if seat in seats]):
        moves.append(player.choose(state.view(asked[0])))
        state = state.play(moves[-1], asked[0])
    return state, moves


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_bots_mime_honestly_and_leave_a_person_the_whole_minute(level):
    state, _ = bots_respond(begun(), (0, 1), level)
    assert set(state.facts.charade.pictures) <= {"snake", "fire", "bat", "big", "chest"}
    assert state.to_act == (2,)
    assert state.timer


def test_a_bot_makes_one_guess_at_most_for_each_picture():
    state = begun(players=2)
    for name in ("cake", "map", "key", "salt", "dice"):
        state, moves = bots_respond(state.play(f"show {name}", 0), (1,), "strong")
        assert moves[-1] == "wait"
        assert len(moves) <= 2


@pytest.mark.parametrize(
    ("clue", "mime"),
    [
        ("dragon", "turtle feather smoke fire"),
        ("tavern", "door wine ale cheer"),
        ("funeral", "skull heartbreak pray crowd"),
        ("mermaid", "woman swim fin"),
    ],
)
def test_a_bot_reads_a_persons_own_mime(clue, mime):
    _, moves = bots_respond(begun(clue).play(f"show {mime}").play("done", 0), (1,), "strong")
    assert moves[-1] == f"guess {clue}"
    assert len(moves) <= 2


def test_a_bot_is_misled_by_the_wrong_pictures():
    _, moves = bots_respond(begun("dragon").play("show woman fish waves").play("done", 0), (1,), "strong")
    assert moves[0] == "guess mermaid"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_players_list_loads_and_bots_mime_what_they_know_of_it(encoding, tmp_path):
    file = tmp_path / "clues.txt"
    file.write_bytes(
        "Friday's charades\r\n\r\ncrêpe\r\nSnow Queen\r\nsnow queen\r\nzeitgeist\r\n".encode(encoding)
    )
    game = fabletop.load("drazaniy", clues=str(file))
    assert [(it.text, it.pictures[:3]) for it in game.deck] == [
        ("crêpe", ("circle", "egg", "up")),
        ("Snow Queen", ("snow", "woman", "crown")),
        ("zeitgeist", ()),
    ]
    state, player = game.start(1), fabletop.bot("medium", 1, effort=5)
    while state.to_act:
        state = state.play(player.choose(state.view(state.to_act[0])), state.to_act[0])
    state.record().save(tmp_path / "game.json")
    file.unlink()
    assert fabletop.read(tmp_path / "game.json")[0].final.facts == state.facts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cat\nowl, bee\nfox", "Row 2: 'owl, bee' may be one item or several"),
        ("Clue;Pictures\ncat;cat\nowl;hoot\nfox;", "Row 3: the palette has no picture called 'hoot'"),
        ("Clue,Synonyms\ncat,puss\n,owl\nfox,", "Row 3: the clue has no words"),
        ("Clue,Synonyms\ncat,puss\nowl,\nCats,tom", "Row 4: 'Cats' is in row 2"),
        ("cat\nowl\nfox\nbee\nword\nant", "Row 5: 'word' may be a clue or a header"),
        ("cat\nword\nfox\nbee\nant", "Row 2: 'word' may be a clue or a header"),
        ("cat\nowl\n", "3 to 480"),
    ],
)
def test_a_faulty_list_is_refused_by_row(text, message):
    with pytest.raises(BadOption, match=message):
        fabletop.load("drazaniy", clues=text)


def test_the_sheet_holds_the_palette_and_the_cover_does_not_load_it():
    sheet = art.sheet(fabletop.load("drazaniy").entry)
    assert sheet.count('<symbol id="mime-') == len(PICTURES)
    assert '<g fill="var(--body)"></g>' not in sheet
    code = (
        "import sys, fabletop.scene.art as art, fabletop.registry as registry;"
        "art.cover(registry.find('drazaniy')); sys.exit(any('extra_art' in it for it in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
