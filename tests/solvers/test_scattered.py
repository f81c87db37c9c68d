"""The shortcuts for shaded cells that never touch lose no solution, on grids too large to list every shading."""

import math
import random
from itertools import combinations

import pytest

from solvers.parts.registry import find_genre
from solvers.parts.staging import stage
from solvers.solving.admission import admit
from solvers.solving.solve import find_solutions
from tests.solvers import brute as b

OPEN_CELLS = 7


def is_scattered(shaded, cells):
    return not b.touch(shaded, shaded) and b.whole(cells - shaded)


@pytest.mark.parametrize(("rows", "cols", "holes"), [(1, 11, 0), (2, 7, 0), (3, 8, 0), (7, 4, 0), (7, 8, 0), (6, 6, 3)])
def test_a_sound_shading_extends_in_just_the_ways_of_brute_force(rows, cols, holes):
    rng, genre = random.Random(rows), find_genre("heyawake")
    for _ in range(15):
        blocks = rng.sample(b.board(rows, cols), holes)
        cells, fixed = set(b.board(rows, cols)).difference(blocks), set()
        for cell in rng.sample(sorted(cells), len(cells)):
            fixed |= {cell} if is_scattered(fixed | {cell}, cells) else set()
        free = [cell for cell in sorted(cells) if cell in fixed or not b.touch({cell}, fixed)]
        open_ = rng.sample(free, min(OPEN_CELLS, len(free)))
        fixed.difference_update(open_)
        ways = (fixed.union(more) for count in range(OPEN_CELLS + 1) for more in combinations(open_, count))
        expected = {frozenset(shaded) for shaded in ways if is_scattered(shaded, cells)}

        puzzle = b.puzzle(rows, cols, b.symbols(dict.fromkeys(blocks, "block")), regions=["1 " * cols] * rows)
        play = stage(genre, admit(genre, puzzle), math.inf)
        play.model.require(*play.shaded.at(fixed), *(~play.shaded).at(cells.difference(fixed, open_)))
        assert {frozenset(each.shaded) for each in find_solutions(play, len(expected) + 1)} == expected
