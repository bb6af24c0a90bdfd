from itertools import combinations
from math import atan2, tau

import pytest

import fabletop
from fabletop.kit.card_table import CardTable, fan
from fabletop.scene import Desk


def table(game, seat, desk, **options):
    return CardTable(fabletop.load(game, **options).start(1).view(seat), desk)


@pytest.mark.parametrize("shape", ["wide", "tall"])
@pytest.mark.parametrize("players", range(2, 9))
def test_seats_go_clockwise_from_the_viewer_and_each_has_its_own_room(shape, players):
    laid = table("pairs", 1, Desk(shape), players=players)
    places = [*laid.places[1:], laid.places[0]]
    bearings = [atan2(laid.x - place.x, place.y - laid.y) % tau for place in places]
    assert places[0].side == "bottom"
    assert bearings == sorted(bearings)
    for place in places:
        assert abs(place.x - laid.x) + place.w / 2 < laid.width / 2
        assert abs(place.y - laid.y) + place.h / 2 < laid.height / 2
    for one, other in combinations(places, 2):
        across, down = (one.w + other.w) / 2 - 0.01, (one.h + other.h) / 2 - 0.01
        assert abs(one.x - other.x) >= across or abs(one.y - other.y) >= down


def test_a_shared_table_turns_round_only_for_hidden_hands():
    assert table("pairs", 2, Desk(shared=True)).viewer == 0
    assert table("corners", 2, Desk(shared=True)).viewer == 2


def test_a_fan_closes_up_to_keep_within_its_span():
    assert [pose.x for pose in fan(3, 100, 0, span=300, step=50)] == [50, 100, 150]
    crowded = fan(17, 100, 0, span=160, step=50)
    assert (crowded[0].x, crowded[-1].x) == pytest.approx((20, 180))
