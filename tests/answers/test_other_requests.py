"""Paragraphs that are a word or two away from a scheme, and ask for something else."""

import pytest

from solvers.answers.paragraph import interpret, understand
from solvers.parts.registry import find_genre

EACH = "For each marked row, enter the"


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        ("sudoku", "Enter three digits of each marked row."),
        ("sudoku", "Enter the digits in the odd columns of each marked row."),
        ("sudoku", "Enter every second digit of the marked rows."),
        ("sudoku", "Enter the digits of the first box of each marked row."),
        ("sudoku", "Enter all rows but the marked rows."),
        ("sudoku", "Enter either marked row."),
        ("sudoku", "Enter the marked rows, going to the arrow."),
        ("sudoku", "Enter the marked rows against the direction of the arrow."),
        ("sudoku", "Enter the sum of the digits in all marked rows as a single number."),
        ("sudoku", "Enter the digits on the main anti-diagonal."),
        ("sudoku", "Enter the digits off the main diagonal."),
        ("tapa", "Enter the number of shaded cells in the marked rows altogether."),
        ("tapa", "Enter the number of marked rows with shaded cells."),
        ("tapa", f"{EACH} number of shaded cells, squared."),
        ("tapa", f"{EACH} number of shaded blocks of length one."),
        ("tapa", f"{EACH} distinct lengths of the shaded blocks."),
        ("tapa", f"{EACH} number of shaded cells in the last column."),
        ("masyu", f"{EACH} number of cells besides the turns."),
        ("slitherlink", f"{EACH} number of digits inside the loop."),
        ("nurikabe", f"{EACH} number of numbered white cells."),
        ("fillomino", f"{EACH} number of single-cell regions."),
        ("sudoku", "Enter the marked row and the last column."),
        ("sudoku", "Enter the first marked row only."),
        ("sudoku", "Enter the digit at row 3, column 4."),
        ("sudoku", "Enter the marked rows, each followed by its sum."),
        ("sudoku", "Enter the marked rows without the digit 5."),
        ("skyscrapers", "For each row, enter the column of the tallest building."),
        ("tapa", f"{EACH} first cell of each shaded block."),
        ("tapa", f"{EACH} number of shaded cells in the whole grid."),
        ("lits", f"{EACH} number of L tetrominoes."),
        ("shikaku", f"{EACH} number of horizontal borders."),
        ("tents", f"{EACH} largest number of empty cells between two trees."),
        ("minesweeper", f"{EACH} number of cells without mines or numbers."),
    ],
)
def test_no_scheme_is_given_for_another_request(slug, text):
    assert not interpret(text, find_genre(slug)).understood


def test_cells_off_the_loop_are_those_not_on_it():
    assert understand(f"{EACH} number of cells off the loop.", find_genre("masyu")).of == ["not loop"]


@pytest.mark.parametrize("span", ["2-4", "2 to 4", "2 through 4"])
def test_a_span_of_rows_has_those_between(span):
    assert understand(f"Enter rows {span}.", find_genre("sudoku")).lines == ["r2", "r3", "r4"]


def test_a_labelled_column_may_follow_a_labelled_row():
    assert understand("Enter the contents of row A and column B.", find_genre("sudoku")).columns
