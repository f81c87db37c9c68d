from itertools import pairwise

import pytest

from solvers.answers.scheme import Scheme
from solvers.answers.spell import KeyMismatchError, same_answer, spell
from solvers.puzzles.outcome import Solution
from solvers.puzzles.puzzle import Clue, KeyMarks, Params, Puzzle

RING = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2), (0, 1)]  # anticlockwise
RING_LINES = {tuple(sorted(step)) for step in pairwise(RING + RING[:1])}
TAGS = {(0, 0): "A", (0, 2): "B", (1, 1): "C"}


def spelt(scheme, rows, key, cells=None, params=None, **drawn):
    grid = [row.split() if " " in row else list(row) for row in rows]
    puzzle = Puzzle(
        rows=len(grid), cols=len(grid[0]), key=KeyMarks(**key), cells=cells or {}, params=params or Params()
    )
    return spell(scheme, puzzle, Solution(grid, **drawn))


def test_rows_come_before_columns():
    assert spelt(Scheme(columns=True), ["12", "34"], {"rows": [2, 1], "columns": [2]}) == ["12", "34", "24"]


def test_dots_are_read_from_left_to_right_whatever_their_row():
    dots = {"cells": [(0, 1), (1, 0)]}
    assert spelt(Scheme(select="cells"), ["1 12", "10 4"], dots) == ["1012"]
    assert spelt(Scheme(select="cells", last_digit=True), ["1 12", "10 4"], dots) == ["02"]


def test_first_column():
    scheme = Scheme(select="first-column", of=["O"], last_digit=True, empty="-")
    assert spelt(scheme, ["XOXXXXXXXOX", "X" * 11, "X" * 10 + "O"], {"strip": True}) == ["2-1"]


def test_characters_can_trade_places():
    assert spelt(Scheme(rename={"O": "X", "X": "O"}), ["OOX"], {"rows": [1]}) == ["XXO"]


def test_cells_are_left_out():
    assert spelt(Scheme(skip=["."]), ["X.L"], {"rows": [1]}) == ["XL"]
    assert spelt(Scheme(skip_blocks=True), ["XXO"], {"rows": [1]}, {(0, 0): Clue(symbol="block")}) == ["XO"]


def test_runs():
    scheme = Scheme(spell="runs", of=["O"], empty="0")
    assert spelt(scheme, ["OOXOX", "XXXXX"], {"rows": [1, 2]}) == ["21", "0"]
    assert spelt(Scheme(spell="line-runs"), ["LIL", "LIL"], {"rows": [1]}, lines=RING_LINES) == ["2"]
    walls = {((0, 1), (0, 2)), ((0, 3), (0, 4))}
    assert spelt(Scheme(spell="region-runs"), ["22221"], {"rows": [1]}, walls=walls) == ["221"]


def test_changes_of_colour_and_a_count_over_the_whole_grid():
    rows = ["OOXO", "XXXX"]
    assert spelt(Scheme(spell="changes", of=["O"]), rows, {"rows": [1, 2]}) == ["2", "0"]
    assert spelt(Scheme(select="grid", spell="count", of=["X"]), rows, {}) == ["5"]


def test_dots_in_one_column_are_read_in_the_stated_order():
    dots = {"cells": [(1, 0), (0, 1), (0, 0)]}
    assert spelt(Scheme(select="cells", by_columns=True), ["12", "34"], dots) == ["132"]
    assert spelt(Scheme(select="cells", by_rows=True), ["12", "34"], dots) == ["123"]


def test_dominoes_lie_one_way_or_the_other():
    regions = [[(0, 0), (0, 1)], [(1, 0), (1, 1)], [(0, 2), (1, 2)]]
    scheme = Scheme(rename={"horizontal": "H", "vertical": "V"})
    assert spelt(scheme, ["222", "222"], {"rows": [1]}, regions=regions) == ["HHV"]


def test_hexagons_stand_in_lines_one_way_only():
    puzzle = Puzzle(lattice="hexagonal", rows=2, cols=2, absent=[(0, 0)])
    solution = Solution([[".", "1"], ["2", "3"]])
    assert spell(Scheme(select="every-row"), puzzle, solution) == ["1", "23"]
    with pytest.raises(KeyMismatchError, match="only in rows"):
        spell(Scheme(select="every-column"), puzzle, solution)


def test_a_shape_that_enters_a_row_twice_is_entered_once():
    scheme = Scheme(spell="shapes", skip=["."], empty="A")
    regions = [[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)], [(0, 4)]]
    assert spelt(scheme, ["U.U.X", "UUU..", "....."], {"rows": [1, 3]}, regions=regions) == ["UX", "A"]


def test_areas_are_measured_and_not_taken_from_the_symbols():
    walls = {((0, 1), (0, 2)), ((1, 1), (1, 2))}
    assert spelt(Scheme(select="cells", spell="areas"), ["221", "221"], {"cells": [(1, 0)]}, walls=walls) == ["4"]


def test_letters_and_areas_count_as_shading_where_the_paragraph_speaks_of_it():
    shaded = {(0, 0), (0, 1)}
    assert spelt(Scheme(spell="runs", of=["O"]), ["LTX"], {"rows": [1]}, shaded=shaded) == ["2"]
    assert spelt(Scheme(rename={"O": "1", "X": "0"}), ["225"], {"rows": [1]}, shaded=shaded) == ["110"]
    assert spelt(Scheme(rename={"X": "-"}), ["LTX"], {"rows": [1]}, shaded=shaded) == ["LT-"]


@pytest.mark.parametrize(
    ("course", "returns", "answer"),
    [("E", True, "ABCA"), ("S", False, "ACB"), ("clockwise", False, "ABC"), ("anticlockwise", True, "ACBA")],
)
def test_a_loop_is_read_from_its_start_in_the_named_direction(course, returns, answer):
    scheme = Scheme(select="path", start="A", course=course, returns=returns)
    assert spelt(scheme, ["LIL", "LIL"], {"tags": TAGS}, path=RING[2:] + RING[:2], lines=RING_LINES) == [answer]


def test_a_password_fixes_the_direction_of_its_path():
    scheme, password = Scheme(select="path"), Params(password="AB")
    assert spelt(scheme, ["165", "234"], {"tags": TAGS}, params=password, path=RING) == ["ACB"]


def test_nothing_marked_gives_nothing():
    assert spelt(Scheme(), ["12"], {}) == []
    assert spelt(Scheme(select="missing-words"), ["OX"], {}) == []
    assert spelt(Scheme(select="missing-words"), ["OX"], {}, missing=["ELM", "OAK"]) == ["ELM", "OAK"]


@pytest.mark.parametrize(
    ("scheme", "key", "message"),
    [
        (Scheme(), {"strip": True}, "needs arrows on rows, but the grid has a ring for each row"),
        (Scheme(), {"rows": [1], "columns": [1]}, "a column is marked"),
        (Scheme(select="cells"), {"cells": [(0, 0), (1, 0)]}, "share a column"),
        (Scheme(select="first-column", of=["I"]), {"strip": True}, "nothing to enter"),
        (Scheme(spell="runs", of=["O"], empty="0"), {"rows": [1]}, "does not have"),
        (Scheme(rename={"O": "1", "X": "0"}), {"rows": [1]}, "names no character"),
        (Scheme(select="path"), {"tags": TAGS}, "no one cell to start"),
        (Scheme(select="path", start="A", course="W"), {"tags": TAGS}, "direction"),
    ],
)
def test_marks_that_do_not_fit_the_scheme_give_no_answer(scheme, key, message):
    with pytest.raises(KeyMismatchError, match=message):
        spelt(scheme, ["LIL", "LXL"], key, path=RING, lines=RING_LINES)


@pytest.mark.parametrize(
    ("given", "strictly", "with_other_characters"),
    [
        (["oo x", "XOX"], True, True),
        (["110", "010"], False, True),
        (["OO-", "-O-"], False, True),
        (["110", "101"], False, False),
        (["111", "111"], False, False),
        (["XXO", "OXO"], False, False),
        (["OOXXOX"], False, False),
        (["OOX"], False, False),
    ],
)
def test_same_answer(given, strictly, with_other_characters):
    assert same_answer(Scheme(), ["OOX", "XOX"], given) is strictly
    assert same_answer(Scheme(other_characters=True), ["OOX", "XOX"], given) is with_other_characters


def test_look_alikes_are_forgiven_only_after_ocr():
    assert same_answer(Scheme(), ["OILX", "105"], ["0lLx", "lOS"], ocr=True)
    assert not same_answer(Scheme(), ["OILX"], ["0lLx"])
    assert not same_answer(Scheme(), ["OILX"], ["OLIX"], ocr=True)
    assert not same_answer(Scheme(), ["135"], ["185"], ocr=True)


def test_horizontal_and_vertical_strokes_are_kinds_of_cell():
    pieces = {(0, 0): "horizontal", (0, 1): "vertical"}
    for kind, string in [("horizontal", "10"), ("vertical", "01")]:
        assert spelt(Scheme(rename={kind: "1", "any": "0"}), ["HV"], {"rows": [1]}, pieces=pieces) == [string]
