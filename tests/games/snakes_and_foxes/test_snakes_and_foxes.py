from itertools import product
from random import Random

import pytest

import fabletop
from fabletop.core import BadOption, Deadline, IllegalMove, Thought
from fabletop.games.snakes_and_foxes import playtest, strategy
from fabletop.games.snakes_and_foxes.chase import (
    CHEATS,
    HONEST,
    WORDS,
    Chase,
    hunted,
    is_home,
    paces,
    rolls,
    runs,
    stride,
)
from fabletop.games.snakes_and_foxes.odds import GLORY, SETTLED, Odds, odds_of
from fabletop.games.snakes_and_foxes.solver import reachable
from fabletop.games.snakes_and_foxes.web import web_of
from fabletop.scene import Desk, draw

WEB = web_of(5)


def at(discs, dice, spoken="-", **options):
    """Discs as point,fox,snake; dice as pips,triangles,waves."""
    game = fabletop.load("snakes-and-foxes", discs=discs.count("/") + 1, **options)
    return game.start(1, f"{discs} 1 {dice} {spoken} 0")


def discs(state):
    return state.position.split()[0]


def honest(state):
    return {move for move in state.moves() if " " not in move}


def names(state):
    return [thing.name for thing in draw(state.view(0)).things() if thing.name]


def played(level, seed, **options):
    states, bot = (
        [fabletop.load("snakes-and-foxes", **options).start(seed)],
        fabletop.bot(level, seed, effort=1),
    )
    while (state := states[-1]).to_act:
        states.append(state.play(bot.choose(state.view(state.to_act[0]))))
    return states


def test_two_discs_start_at_the_hub_and_twenty_hunters_in_the_corners():
    state = fabletop.load("snakes-and-foxes").start(1)
    assert discs(state) == "hub,-,-/hub,-,-"
    assert names(state)[:4] == ["5 foxes by nw5", "5 foxes by se5", "5 snakes by ne5", "5 snakes by sw5"]


def test_the_sign_and_the_rhyme_open_the_game():
    state = fabletop.load("snakes-and-foxes").start(1)
    with pytest.raises(IllegalMove, match="trace the sign"):
        state.play("roll")
    state = state.play("sign").play("rhyme")
    assert "Courage to strengthen, fire to blind, music to dazzle, iron to bind" in state.events(0)[0].text
    assert state.moves() == ("roll",)


def test_six_fair_dice_are_thrown():
    start = at("hub,-,-", "roll")
    faces = [face for seed in range(300) for face in start.reseeded(seed).play("roll").facts.faces]
    assert len(faces) == 1800
    assert all(540 < faces.count(face) < 660 for face in ("pip", "triangle", "wave"))
    assert sum(chance for _, chance in rolls(6)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("point", "ends"),
    [
        ("n1", "hub ne1 n2"),
        ("n2", "n1 nw2 n3"),
        ("n3", "n2 ne3 n4"),
        ("n4", "n3 nw4 n5"),
        ("n5*", "n4 ne5 nw5"),
    ],
)
def test_spokes_and_rim_run_both_ways_and_the_inner_rings_one_way_in_turn(point, ends):
    assert honest(at(f"{point},-,-", "1,5,0")) == {point.rstrip("*"), *ends.split()}


def test_a_disc_cannot_pass_or_land_on_any_hunter():
    assert not {"n3", "n4"} & honest(at("n2,n3,-", "2,2,2"))
    assert not {"n3", "n4"} & honest(at("n2,-,-/s2,-,n3", "2,2,2"))


def test_a_disc_stops_on_first_reaching_the_rim():
    assert "ne5" not in honest(at("n4,-,-", "2,2,2"))
    assert "ne5" in honest(at("n4*,-,-", "2,2,2"))


def test_triangles_move_the_nearest_fox_and_waves_the_nearest_snake_by_the_shortest_way():
    assert discs(at("hub,-,-", "1,3,2").play("se1")) == "se1,se3,ne4"
    assert discs(at("hub,-,-", "1,1,4").play("sw1")) == "sw1,nw5,sw2"


def test_a_hunter_that_is_relieved_returns_to_its_stack():
    state = at("se3,nw4,-", "1,1,4")
    assert [it for it in names(state) if "foxes" in it] == ["4 foxes by nw5", "5 foxes by se5"]
    assert names(state.play("iron-snake se3"))[:2] == ["5 foxes by nw5", "4 foxes by se5"]


def test_being_landed_on_is_being_touched_and_all_lose_together():
    outcome = at("n2,n3,-/x", "0,1,5", players=2).play("n2").outcome
    assert (outcome.winners, outcome.payoffs) == ((), (-1, -1))


def test_the_other_disc_plays_on_alone():
    state = at("n2,n3,-/s1,-,-", "0,1,5", players=2).play("n2")
    assert (discs(state), state.to_act) == ("x/s1,-,-", (1,))


def test_a_hunter_touches_the_other_disc_in_passing_and_runs_on():
    assert discs(at("n1,n4,-/n3,-,-", "4,2,0").play("n1")) == "n1,n2,-/x"


def test_pips_move_the_hunters_from_the_turn_after_the_rim():
    assert discs(at("n4,-,-", "4,1,1").play("n5")) == "n5*,nw5,ne5"
    assert discs(at("n5*,nw5,ne5", "5,1,0").play("music n1")) == "n1*,nw2,ne3"
    assert discs(at("n5*,nw5,ne5", "4,1,1").play("n1")) == "x"


def test_a_disc_is_home_only_if_it_outlasts_that_turns_hunt():
    state = at("e3*,e5,ne4/s1,-,-", "3,2,1", players=2)
    assert discs(state.play("hub")) == "x/s1,-,-"
    outcome = state.play("fire hub").outcome
    assert (outcome.winners, outcome.reason) == ((0, 1), "home, by cheating")


def test_the_hub_is_no_goal_before_the_rim():
    assert at("n1,-,-", "4,1,1").play("hub").outcome is None


def test_the_game_is_lost_at_the_turn_limit():
    game = fabletop.load("snakes-and-foxes", discs=1, turns=10)
    assert game.start(1, "hub,-,- 1 6,0,0 - 9").play("hub").outcome.reason == "too long in the web"


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ("courage n2", "n2,nw3,ne4"),
        ("fire n1", "n1,-,-"),
        ("music n1", "n1,nw5,ne5"),
        ("iron-fox n1", "n1,-,ne4"),
        ("Iron snake N1", "n1,nw3,-"),
    ],
)
def test_each_word_breaks_one_rule(move, after):
    assert discs(at("hub,-,-", "1,3,2").play(move)) == after


def test_a_spoken_word_is_spent_for_both_discs():
    state = at("hub,-,-/hub,-,-", "1,3,2").play("iron-fox n1").play("roll")
    assert {move.partition(" ")[0] for move in state.moves() if " " in move} == {"courage", "fire", "music"}


@pytest.mark.parametrize(
    ("state", "move", "why"),
    [
        (("n2,-,-", "1,3,2"), "ne2", "it is 3 steps to ne2, and the disc has 1"),
        (("n2,n3,-", "2,2,2"), "n4", "A hunter bars"),
        (("n4,-,-", "2,2,2"), "ne5", "stops as soon as"),
        (("n2,-,-", "2,2,2", "fire"), "fire n2", "only once"),
        (("n2,-,-", "2,2,2"), "fire music n2", "at most one cheat"),
        (("n2,-,-", "roll"), "n3", "dice are thrown"),
    ],
)
def test_a_refusal_says_why(state, move, why):
    with pytest.raises(IllegalMove, match=why):
        at(*state).play(move)


def test_cheats_can_be_turned_off():
    with pytest.raises(IllegalMove, match="honestly"):
        at("n2,-,-", "2,2,2", cheats=False).play("fire n2")


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("hub", "five fields"),
        ("hub,-,- 1 roll - 0", "has 1 disc"),
        ("n9,-,-/x 1 roll - 0", "no point 'n9'"),
        ("n5,-,-/x 1 roll - 0", "reached the rim"),
        ("n2,n2,-/x 1 roll - 0", "stands on a disc"),
        ("n2,-,-/x 2 roll - 0", "out of the game"),
        ("n2,-,-/x 3 roll - 0", "no disc '3'"),
        ("n2,-,-/x 1 1,1,1 - 0", "3 dice"),
        ("n2,-,-/x 1 roll fire,fire 0", "once each"),
        ("n2,-,-/x 1 sign - 0", "before the sign"),
    ],
)
def test_an_impossible_position_is_refused_by_name(position, why):
    with pytest.raises(BadOption, match=why):
        fabletop.load("snakes-and-foxes").start(1, position)


def test_two_players_need_two_discs():
    with pytest.raises(BadOption, match="two discs"):
        fabletop.load("snakes-and-foxes", players=2, discs=1)


def test_no_honest_way_leads_home_from_the_rim_wherever_the_hunters_are():
    rim, places = filter(WEB.is_rim, WEB.points), (None, *WEB.points)
    starts = [Chase(*it, homeward=True) for it in product(rim, places, places) if it[0] not in it[1:]]
    found = reachable(WEB, 6, starts)
    assert any(WEB.ring(chase.at) == 1 for chase in found)
    assert not any(map(is_home, found))


def test_the_solver_finds_a_win_where_there_is_one():
    assert any(map(is_home, reachable(WEB, 2, [Chase(WEB.names.index("n1"), homeward=True)])))


def test_a_decoy_lets_a_disc_do_nothing_that_it_could_not_do_alone():
    """Every honest turn of a game with two discs is a turn that the solver tries for one."""
    rng, turns = Random(1), 0
    for seed in range(60):
        for state in played(rng.choice(("easy", "random")), seed, cheats=False):
            table = state.facts
            for move in state.moves() if table.stage == "run" else ():
                after, end, turns = state.play(move).facts, WEB.names.index(move), turns + 1
                chase, mover, other = table.discs[table.mover].chase, table.mover, 1 - table.mover
                assert end in runs(WEB, chase, stride(table.roll, HONEST))
                alone = hunted(WEB, chase, end, paces(table.roll, chase.homeward, HONEST))
                assert alone == (None if after.discs[mover].touched else after.discs[mover].chase)
                assert after.discs[other].chase == table.discs[other].chase
    assert turns > 1000


def test_the_odds_agree_with_the_rules_one_turn_ahead():
    odds, words = odds_of(WEB, 6), frozenset(WORDS)
    for text in ("hub,-,-", "n3,nw4,n2", "e5*,se5,ne4", "s2*,s4,sw3"):
        chase, ahead = at(text, "roll").facts.discs[0].chase, 0
        for roll, chance in rolls(6):
            ends = [
                (hunted(WEB, chase, end, paces(roll, chase.homeward, cheat)), words - {CHEATS.get(cheat)})
                for cheat in (HONEST, *CHEATS)
                for end in runs(WEB, chase, stride(roll, cheat))
            ]
            ahead += chance * max((odds.hope(*end) for end in ends if end[0]), default=0)
        assert odds.hope(chase, words) == pytest.approx(ahead, rel=SETTLED)


def test_a_bot_out_of_time_rushes_and_takes_up_the_odds_where_it_left_them(monkeypatch):
    class Brief:
        """It passes after the first look."""

        looks = 0

        @property
        def passed(self):
            self.looks += 1
            return self.looks > 1

    def choose(level, deadline):
        return strategy.choose(view, Thought(level, Random(1), deadline))

    view = at("hub,-,-", "3,1,2", "courage,music,iron", rings=3).view(0)
    odds = Odds(web_of(3), 6)
    monkeypatch.setattr(strategy, "odds_of", lambda *_: odds)
    rushed, hurried = choose("easy", Deadline()), 0
    while (move := choose("strong", Brief())) == rushed and hurried < 10_000:
        hurried += 1
    # The clock is read after each throw of each pass over each of the four tables.
    assert 4 * 2 * len(rolls(6)) < hurried < 10_000
    assert move == choose("strong", Deadline())
    assert odds.ready(frozenset({"fire"}), Deadline.after(-1))


def test_the_lab_counts_the_discs_that_held_the_rim_and_the_words_spoken():
    state = at("n4,-,-/hub,-,-", "1,3,2")
    assert list(playtest.counts(state.play("fire n4").record()).values()) == [1, 0, 1]
    assert list(playtest.counts(state.play("fire n5").record()).values()) == [1, 1, 1]


def test_the_lab_knows_the_last_turn_for_a_move_limit():
    game = fabletop.load("snakes-and-foxes", discs=1, turns=10)
    last = game.start(1, "n4,-,- 1 1,3,2 - 9")
    assert playtest.limited(last.play("fire n4").record())
    assert not playtest.limited(last.play("n4").record())


def test_it_feels_winnable_and_with_the_cheats_is():
    assert odds_of(WEB, 6).hope(Chase(), frozenset()) > GLORY / 2
    fair = [played("strong", seed, cheats=False) for seed in range(60)]
    assert sum(any(WEB.is_rim(it.at) for state in game for it in state.facts.discs) for game in fair) >= 20
    assert not any(game[-1].outcome.winners for game in fair)
    assert 25 <= sum(bool(played("strong", seed)[-1].outcome.winners) for seed in range(100)) <= 50


def test_the_hunters_are_seen_to_close_in_step_by_step():
    shown = [event.view for event in at("hub,-,-", "1,3,2").play("n1").events(0)]
    hunters = [[it for it in draw(view).things() if (it.name or "").startswith("A fox")] for view in shown]
    assert hunters[0] == []
    assert len({(pose.x, pose.y) for pose in hunters[1][0].motion.poses if pose.scale == 1}) == 4


def test_choosing_a_word_shows_what_it_would_change():
    view = at("e3*,e5,ne4", "3,2,1").view(0)
    assert "hub, where it would be touched" in [it.name for it in draw(view).things()]
    assert "hub, safe for now" in [it.name for it in draw(view, Desk(chosen=("fire",))).things()]


def test_a_disc_left_alone_loses_its_courage():
    assert "courage n2" in at("hub,-,-/s1,-,-", "1,3,2").moves(0)
    with pytest.raises(fabletop.IllegalMove, match="Courage was lost"):
        at("hub,-,-/x", "1,3,2").play("courage n2")
