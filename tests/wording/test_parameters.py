"""What the rules say of a puzzle's settings."""

import pytest

from solvers.wording.parameters import read_parameters


@pytest.mark.parametrize(
    ("rules", "name", "values"),  # for the example, the first puzzle and the second
    [
        (
            "Put no more than one star per cell. A row holds exactly two stars (one star in the example).",
            "stars",
            (1, 2, 2),
        ),
        ("Every row contains exactly 2 (1 in the example) stars.", "stars", (1, 2, 2)),
        ("Every row has two stars, or just one in the example.", "stars", (1, 2, 2)),
        ("Every row has 2 stars (3 in the second puzzle).", "stars", (2, 2, 3)),
        ("Every row has three stars. The example has one star in each row.", "stars", (1, 3, 3)),
        ("Every row has two stars (fewer in the example).", "stars", (None, 2, 2)),
        ("Every row has exactly N stars. Each cell holds at most one star.", "stars", (None, None, None)),
        ("Three words will not be found in the grid.", "missing", (3, 3, 3)),
        ("Find all but two of the words (one in the example).", "missing", (1, 2, 2)),
        ("Write the letters A to D (A to C in the example).", "letters", (list("ABC"), list("ABCD"), list("ABCD"))),
        ("Write the given letters (A, B and C in the example).", "letters", (list("ABC"), [], [])),
        ("Write the numbers from 1 to 3 (1-2 in the example).", "numbers", ([1, 2], [1, 2, 3], [1, 2, 3])),
        ("Write a number from 1 to 3 (1 to 2 in the first puzzle).", "numbers", ([1, 2, 3], [1, 2], [1, 2, 3])),
        ("Write the numbers 1 to N. For example, a clue of 3 may be 1, 2.", "numbers", ([], [], [])),
        ("The path repeats the given password (MAPLE in the example).", "password", ("MAPLE", None, None)),
        ("The path spells a word. (Example with password BIRCH)", "password", ("BIRCH", None, None)),
        ("Draw a snake, one cell wide and 45 cells long (11 in the example).", "total", (11, 45, 45)),
        ("Draw a snake of unknown length, one cell wide.", "total", (None, None, None)),
        ("Place exactly 20 mines (five in the example).", "total", (5, 20, 20)),
        ("There are two mines in each row.", "total", (None, None, None)),
    ],
)
def test_parameters(rules, name, values):
    cases = [(True, 0), (False, 0), (False, 1)]
    assert tuple(getattr(read_parameters(rules, [name], *case), name) for case in cases) == values


def test_only_the_wanted_parameters_are_read():
    assert read_parameters("Place exactly two stars and the digits 1 to 3.", ["stars", "fleet"], False).numbers == []
