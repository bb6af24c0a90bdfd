import pytest

from fabletop.core import BadOption, who
from fabletop.kit.lists import folded, lines, table, tidied, yes_or_no

CLEAN = 'Name,Beard\nÅsa,no\n"Ivo, the Red",yes\n'


def cells(text):
    listing = table(text, ("name",))
    return [[cell.lower() for cell in row.cells] for row in (listing.header, *listing.rows)]


@pytest.mark.parametrize(
    "text",
    [
        "Name;Beard\nÅsa;no\nIvo, the Red;yes",
        "NAME\tBEARD\r\nÅsa\tno\r\nIvo, the Red\tyes\r\n",
        "\ufeffsep=;\nName;Beard;;\n;;;\nÅsa;no;;\n\nIvo, the Red;yes;;\n",
        "My court, second draft\n\n" + CLEAN,
        "Name\n" + CLEAN,
        f"```csv\n{CLEAN}```",
        'Name , Beard\rA\u030asa , no\r "Ivo, the Red" , yes',
        ',Name,Beard\n0,Åsa,no\n1,"Ivo, the Red",yes\n',
        'Name,Beard\nÅsa,no\n# the men\nName,Beard\n"Ivo,\nthe Red",yes\n',
        "| Name | Beard |\n|---|---|\n| Åsa | no |\n| Ivo, the Red | yes |",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    assert cells(text) == [["name", "beard"], ["åsa", "no"], ["ivo, the red", "yes"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Beard\n\nIvo, the Red,yes", "Row 3: 'yes' is under no heading"),
        ('Name,Beard\nÅsa,no\n"Ivo,yes\nOlga,no', "Row 3: a quotation mark"),
        ("Title\nName,Beard,BEARD\nIvo,yes,no", "Row 2: two columns"),
        ("Name\nIvo\nÅsa\tOlga", "Row 3: .* one item or several"),
    ],
)
def test_what_is_ambiguous_names_its_row(text, message):
    with pytest.raises(BadOption, match=message):
        cells(text)


@pytest.mark.parametrize(
    "text",
    [
        'cat\n"ready, steady"\nowl\nbee',
        'Our clues\n\n- cat\n"ready, steady"\n3. owl\n\nbee\n',
        "# Friday\ncat;;\nready, steady;;\n;;\n;;\nowl;;\n;;\nbee;;",
    ],
)
def test_a_plain_list_is_an_item_to_a_row(text):
    assert [row.cells for row in lines(text, ("clues",))] == [
        ("cat",),
        ("ready, steady",),
        ("owl",),
        ("bee",),
    ]


def test_a_row_that_may_be_a_title_is_not_guessed_at():
    with pytest.raises(BadOption, match="Row 1: 'Friday night' stands apart"):
        lines("Friday night\n\ncat\nowl\nbee", ())


def test_yes_and_no_have_many_spellings():
    assert {yes_or_no(it) for it in ("Yes", "Y", "TRUE", "1", "x", "✔️", "Ja", "Sí", "WAHR")} == {True}
    assert {yes_or_no(it) for it in ("No", "n", "False", "0", "–", "Nein", "FAUX")} == {False}
    assert {yes_or_no(it) for it in ("", "maybe", "2")} == {None}


def test_players_text_cannot_pose_as_a_seat_or_steer_a_terminal():
    assert tidied(f"<b>{who(0)} Ivo\x1b\u202e\n</b>") == "<b> Ivo </b>"
    assert folded("Bird’s  NÉST!") == "birds nest"
