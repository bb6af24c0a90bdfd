import sys

import numpy as np
import pytest
from numba import int64, typeof

from fabletop.kit.kernels import holding
from fabletop.kit.objects import OBJECT, picked


@holding
def _pick(items, places, count):
    return picked(items, places, count)


def pick(items, *places):
    places = np.array(places, np.int16)
    return _pick.compile((OBJECT, typeof(places), int64))(items, places, len(places))


def test_a_picked_tuple_holds_its_items_for_as_long_as_it_lives():
    items = first, second = object(), object()
    before = sys.getrefcount(second)
    chosen = pick(items, 1, 0, 1)
    assert sys.getrefcount(second) == before + 2
    assert (sys.getrefcount(chosen), pick(items)) == (2, ())
    assert chosen == (second, first, second)
    del chosen
    assert sys.getrefcount(second) == before


def test_a_place_beyond_the_items_is_an_error():
    with pytest.raises(IndexError):
        pick(("a", "b"), 0, 2)
