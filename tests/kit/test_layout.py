import fabletop
from fabletop.kit.layout import Frame, abreast, in_rows
from fabletop.scene import Desk


def test_a_row_is_centred():
    assert [abreast(index, 4) for index in range(4)] == [-1.5, -0.5, 0.5, 1.5]


def test_a_short_last_row_is_centred_under_the_others():
    assert in_rows(5, 3) == [(-1, -0.5), (0, -0.5), (1, -0.5), (-0.5, 0.5), (0.5, 0.5)]


def test_a_shared_device_turns_the_table_only_where_there_are_secrets():
    def viewer(name, shared):
        return Frame(fabletop.load(name).start(1).view(1), Desk(shared=shared)).viewer

    assert (viewer("lafsk", False), viewer("lafsk", True), viewer("corners", True)) == (1, 0, 1)
