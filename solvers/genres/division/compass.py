"""Compass: one region for each compass, whose numbers count its cells in each direction."""

from collections.abc import Mapping

from solvers.answers.defaults import REGION_WIDTHS
from solvers.boards.board import AXES
from solvers.kit import Layer, Marks, Model, Play, Values, clue_rule, exactly, genre
from solvers.puzzles.coordinates import HEADINGS, Cell, Heading
from solvers.puzzles.marks import area
from solvers.rules.bundles import DIVIDE
from solvers.rules.territories import divided_among, territory


def _lies(cell: Cell, way: Heading, compass: Cell) -> bool:
    down, right = HEADINGS[way]
    return (cell[0] - compass[0]) * down + (cell[1] - compass[1]) * right > 0


@clue_rule(
    "Each number of a compass counts the cells of its region that lie further in that direction than the compass.",
    "The number at the top counts the cells above the clue, regardless of their horizontal position or column.",
    "The other numbers work the same way for the cells to the right, below and to the left.",
    "A clue has four parts. A direction without a number may have any count.",
    "A cell may count for two directions.",
    "A missing number stands for any count.",
)
def counts_that_way(model: Model, arm: tuple[Cell, Heading], count: int, regions: Mapping[Cell, Layer]) -> None:
    compass, way = arm
    exactly(model, [literal for cell, literal in regions[compass].items() if _lies(cell, way, compass)], count)


def _reach(p: Play, compass: Cell, free: set[Cell], known: Mapping[tuple[Cell, Heading], int]) -> set[Cell]:
    """The cells to which some way leads that passes no count."""
    reach = free | {compass}
    for (at, way), count in known.items():
        if at == compass:
            spent, queue = {compass: 0}, [compass]
            for cell in queue:
                for other in p.board.beside(cell):
                    cost = spent[cell] + _lies(other, way, compass)
                    if other in reach and cost < spent.get(other, count + 1):
                        spent[other] = cost
                        queue.append(other)
            reach = set(spent)
    return reach


def _regions(p: Play, compasses: list[Cell], known: Mapping[tuple[Cell, Heading], int]) -> dict[Cell, Layer]:
    """Setters often count nearly every cell, which a solver cannot see unless the rest are counted for it."""
    free = set(p.board.cells).difference(compasses)
    counted, ways = {}, {}
    for at in compasses:
        counted[at], ways[at] = max(
            (sum(known.get((at, way), 0) for way in axis), [way for way in axis if (at, way) in known]) for axis in AXES
        )
    spare = len(free) - sum(counted.values())
    regions, uncounted = {}, []
    for at in compasses:
        rest = {cell for cell in free if not any(_lies(cell, way, at) for way in ways[at])}
        reach = _reach(p, at, free if spare else free - rest, known)
        regions[at] = region = territory(p.model, at, reach, most=1 + counted[at] + spare)
        uncounted += [literal for cell, literal in region.items() if cell in rest]
    exactly(p.model, uncounted, spare)
    return regions


@genre(
    "Compass",
    also=["Kompass"],
    marks=Marks(symbols=("cross", "block"), sides=("N", "E", "S", "W"), side_values=Values(high=area)),
    key=REGION_WIDTHS,
)
def compass(p: Play) -> None:
    compasses, known = p.marked("cross"), p.certain(p.given.sides)
    p.need(compasses, "the grid has no compass")
    p.need(all(hint.at[0] in compasses for hint in p.given.sides), "a black cell cannot hold a compass")
    regions = _regions(p, compasses, known)
    p.rule(
        DIVIDE.saying("Divide the grid into regions that each hold exactly one compass.", "One region for each clue.")
    )
    p.dividing(divided_among(p.model, list(regions.values())))
    p.each(p.given.sides, counts_that_way(regions))
