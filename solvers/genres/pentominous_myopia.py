"""Pentominous (Myopia): arrows point at the nearest cells of other pentominoes."""

from dataclasses import replace

from solvers import wording
from solvers.genres.pentominous import KEY, MARKS, pentominoes
from solvers.grid import edge
from solvers.model import FALSE, Model
from solvers.puzzle import Puzzle
from solvers.registry import genre
from solvers.rules.sight import points_at_nearest, rays_from
from solvers.unknowns import Unknowns, as_tiles


@genre("Pentominous (Myopia)", marks=replace(MARKS, arrows=True), key=KEY, cues=[wording.PENTOMINO, wording.ARROW])
def pentominous_myopia(model: Model, puzzle: Puzzle) -> Unknowns:
    tiling = pentominoes(model)
    for cell, clue in puzzle.cells.items():
        if clue.arrows:
            foreign = {
                way: [-tiling.together(*edge(cell, other)) if other in tiling.covered else FALSE for other in ray[1:]]
                for way, ray in rays_from(model, cell).items()
            }
            points_at_nearest(model, foreign, clue.arrows)
    return as_tiles(model, tiling, empty=".")
