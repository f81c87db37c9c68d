"""A sentence beside "Standard rules apply" must plainly repeat a rule."""

import pytest

from solvers.parts.registry import find_genre
from solvers.wording.additions import all_left_overs
from solvers.wording.choosing import choose
from solvers.wording.knowledge import Context


@pytest.mark.parametrize(
    ("slug", "sentence"),
    [
        ("sudoku", "Each box is a magic square."),
        ("sudoku", "The top row equals the left column."),
        ("skyscrapers", "One building in each row is transparent."),
        ("masyu", "The loop leaves no cell out."),
        ("slitherlink", "The loop may use diagonals."),
    ],
)
def test_an_addition_is_left_over_and_names_no_modifier(slug, sentence):
    genre = find_genre(slug)
    choice = choose(genre, f"Standard {genre.name} rules apply. {sentence}", Context((6, 6)))
    assert (choice.genre, list(choice.left)) == (genre, [sentence])


@pytest.mark.parametrize(
    ("slug", "rules"),
    [
        ("sudoku", "Standard Sudoku rules apply. Good luck!"),
        ("sudoku", "Standard Sudoku rules apply. Use the digits 1 to 6."),
        ("sudoku", "Classic rules apply. No digit may repeat in a row, column or box."),
        ("tapa", "Standard Tapa rules apply. The letters beside the rows are only for the answer."),
        ("tapa", "Standard Tapa rules apply. Cells with clues cannot be shaded."),
        ("masyu", "Standard Masyu rules apply. The loop does not have to visit every cell."),
        ("masyu", "You must follow the following rules. The loop visits every pearl on its merry way."),
    ],
)
def test_a_reminder_or_a_remark_is_no_addition(slug, rules):
    assert all_left_overs(find_genre(slug), rules, Context((6, 6))) == {}
