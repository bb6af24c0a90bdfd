import fabletop
from fabletop.bots.entrants import entrant
from fabletop.checker import random_game
from fabletop.games.knights_oaths import playtest
from tests.games.knights_oaths.setups import CARDS, GAME, knight, meeting, play, quest, state

INTERN = "the-black-knights-intern"  # Face 50%, Flee and Fell 87.5%; a knave and a noble.
CHOICES = "choices that an oath bears on, per knight"


def choice(name, facts):
    return entrant(name, GAME.entry).bot(1, effort=25).choose(state(facts).view(0))


def test_an_oath_bears_on_a_choice_only_if_it_tells_the_moves_apart():
    def bears(facts):
        return playtest.bears_on(GAME, facts, 0)

    assert bears(meeting(INTERN, knight("scourge-of-knaves")))
    assert bears(meeting(INTERN, knight("suffer-beautifully")))
    assert not bears(meeting(INTERN, knight("bane-of-beasts"), knight("scourge-of-knaves")))
    assert not bears(quest(knight("trouble-is-my-trade")))
    rolled = play(quest(knight("pass-by-no-peril")), "ride", dice=(5,))
    assert (bears(rolled), bears(rolled._replace(standing=((3, INTERN),)))) == (False, True)


def test_each_challenge_counts_once_for_a_knight_whose_one_oath_is_about_the_way():
    now, player = fabletop.load("knights-oaths", oaths=1).start(3), fabletop.bot("easy", 3)
    now = now.play("swear words-before-swords").play("swear swords-before-words")
    while now.to_act:
        now = now.play(player.choose(now.view(now.to_act[0])), now.to_act[0])
    met = sum(move in ("face", "flee", "fell") for move in now.record().moves)
    assert playtest.counts(now.record())[CHOICES] == met / 2 > 2
    assert not playtest.limited(now.record())


def test_the_parts_are_the_oaths_sworn_and_the_items_used():
    record = random_game(GAME, 1)[-1].record()
    parts = list(playtest.parts(record))
    for seat, sworn in enumerate(record.final.facts.knights):
        oaths = [(kind, name) for by, kind, name in parts if by == seat and kind != "item"]
        names = [CARDS.oaths[id].name for id in sworn.oaths]
        assert oaths == list(zip(("core oath", "honour oath", "complex oath"), names, strict=True))
    used = [
        (it.seat, "item", CARDS.items[it.move.split()[1]].name)
        for it in record.steps
        if it.move[:4] == "use "
    ]
    assert [part for part in parts if part[1] == "item"] == used != []


def test_a_journey_that_the_season_ends_is_at_the_limit():
    assert playtest.limited(random_game(fabletop.load("knights-oaths", rounds=5), 1)[-1].record())


def test_the_heedless_knight_takes_the_best_odds_whatever_it_has_sworn():
    facts = meeting(INTERN, knight("never-ask-the-odds", "courtly-to-a-fault"))
    assert (choice("medium", facts), choice("heedless", facts)) == ("face", "fell")


def test_the_rusher_rides_past_the_honour_that_a_minder_stops_for():
    sworn = knight("never-ask-the-odds", "finish-what-they-began", "pass-by-no-peril", square=4)
    rolled = play(quest(sworn, standing=((6, INTERN),), vanished=(8,)), "ride", dice=(6,))
    assert (choice("medium", rolled), choice("rusher", rolled)) == ("go 2", "go 6")
