"""How bots play, and what the lab is told of their games."""

import pytest

import fabletop
from fabletop.games.fictional_wars import decks, playtest
from tests.games.fictional_wars.setups import CARDS, side, table


def test_every_card_turns_up_in_bot_play():
    unplayed = set(CARDS.all)
    for seed in range(60):
        genre = next((it for it, deck in CARDS.ready.items() if unplayed & set(deck)), None)
        if not genre:
            break
        state = fabletop.load("fictional-wars", deck1=genre, deck2=genre).start(seed)
        bot = fabletop.bot("medium", seed, effort=1)
        while state.to_act:
            move = bot.choose(state.view(state.to_act[0]))
            unplayed.discard(move.removeprefix("play "))
            state = state.play(move)
    assert not unplayed


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_finds_the_winning_blow(level):
    state = table(
        side("odyssey odyssey sinbad baskerville-hound strand-magazine moonstone"),
        side("flatland metroid", life=5),
    )
    bot = fabletop.bot(level, 1, effort=20)
    for _ in range(2):
        state = state.play(bot.choose(state.view(0)))
    assert state.outcome.winners == (0,)


def choices(state, seeds=1):
    return {fabletop.bot("medium", seed).choose(state.view(0)) for seed in range(seeds)}


def test_a_bot_challenges_the_leader_and_no_seat_for_its_number():
    sinbad = side("odyssey sinbad")
    assert choices(table(sinbad, side(life=12), side(life=18)), 10) == {"bout sinbad 3"}
    assert choices(table(sinbad, side(), side()), 10) == {"bout sinbad 2", "bout sinbad 3"}


@pytest.mark.parametrize(("life", "statistic"), [(5, "spiritual"), (25, "social")])
def test_a_bot_mends_only_when_it_needs_to(life, statistic):
    state = table(side("sonnets jane-eyre", life=life), side()).play("bout jane-eyre 2")
    assert choices(state) == {statistic}


def test_a_rivals_hand_and_decks_reach_no_view_and_no_bot():
    ours = side("odyssey sinbad", "puss-in-boots wizard-of-oz")
    one = table(ours, side("sonnets juliet", "hamlet first-folio"))
    other = table(
        ours, side("sonnets juliet", "hal odyssey", characters=("merlin",) * 9, sources=("flatland",) * 6)
    )
    for seat in (0, None):
        assert one.view(seat).to_json() == other.view(seat).to_json()
    assert one.view(1) != other.view(1)
    assert len({fabletop.bot("strong", 1, effort=20).choose(it.view(0)) for it in (one, other)}) == 1


def test_the_lab_is_told_each_seats_deck_lot_and_cards():
    own = decks.write(CARDS, CARDS.ready["comedy"]).replace("Puck", "HAL")
    state = (
        fabletop.load("fictional-wars", players=3, deck1="fantasy", list3=own).start(1).play("deck science")
    )
    first = state.facts.first
    source = next(it for it in state.facts.sides[first].hand if it in CARDS.sources)
    assert set(playtest.parts(state.play(f"play {source}").record())) == {
        (0, "deck", "Fantasy"),
        (1, "deck", "Science"),
        (2, "deck", "List 3"),
        *((seat, "lot", "Starts" if seat == first else "Follows") for seat in range(3)),
        (first, "Source", CARDS.all[source].name),
    }


def test_a_deck_is_not_scored_against_itself_and_the_last_round_is_a_limit():
    state = fabletop.load("fictional-wars", deck1="comedy", deck2="comedy", rounds=3).start(1)
    assert not playtest.limited(state.record())
    while state.to_act:
        state = state.play(state.moves()[-1])
    assert {kind for _, kind, _ in playtest.parts(state.record())} == {"lot"}
    assert playtest.limited(state.record())
    assert playtest.counts(state.record()) == {"Rounds": 3, "Bouts": 0}
