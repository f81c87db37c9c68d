"""Finding each puzzle's printed solution among a page's drawings, by size and clues. Captions play no part."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from ingest.lattice.geometry import Lattice, between
from ingest.page import Box, Page
from ingest.printed.compare import compare, numbered_path
from ingest.printed.finding import Finding
from ingest.printed.hexagons import drawing_of
from ingest.printed.placing import Outlines, with_hidden_dots
from ingest.printed.sketching import Sketches
from ingest.printed.values import Values
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.geometry import present_cells
from solvers.puzzles.outcome import Solution
from solvers.puzzles.puzzle import Puzzle

_ENOUGH_CLUES = 4  # to tell one puzzle from another
_SAME_CLUES = 0.85  # the share of them that must be read in the drawing; a misprint may have moved one
_OTHER_CLUES = 0.5
_SLIP = 0.08  # of the cells: a drawing that differs in no more is this puzzle's, even without its clues


@dataclass(frozen=True)
class Match:
    finding: Finding
    page: int
    box: Box


@dataclass
class Sought:
    """A solved puzzle, and the drawings that may be of it."""

    puzzle: Puzzle
    solution: Solution
    place: Box | None = None  # its own grid, if that is on the page searched
    matches: list[Match] = field(default_factory=list)

    @property
    def is_confirmed(self) -> bool:
        return any(match.finding.agrees for match in self.matches)

    @property
    def clues(self) -> dict[Cell, str]:
        """The plain numbers and letters that no shading covers."""
        return {
            cell: clue.values[0]
            for cell, clue in self.puzzle.cells.items()
            if len(clue.values) == 1 and clue.values[0].isalnum() and not clue.arrows
            if cell not in self.solution.shaded
        }


def fitted(lattice: Lattice, puzzle: Puzzle) -> Lattice | None:
    """The lattice if it is of the puzzle's size, without a ring of cells for what stands round the grid.

    Dots or crossings may be the middles of its cells.
    """
    if lattice.kind != puzzle.lattice:
        return None
    if comb := lattice.honeycomb:
        cells = set(present_cells(puzzle))
        return lattice if comb.flat_top == puzzle.flat_top and comb.cells == cells else None
    if (lattice.rows, lattice.cols) == (puzzle.rows + 2, puzzle.cols + 2):
        return replace(lattice, xs=lattice.xs[1:-1], ys=lattice.ys[1:-1])
    if (lattice.rows + 1, lattice.cols + 1) == (puzzle.rows, puzzle.cols) and (
        lattice.on_crossings or lattice.style == "dots"
    ):
        return Lattice(between(np.array(lattice.xs)), between(np.array(lattice.ys)), "letters", through_cells=True)
    return lattice if (lattice.rows, lattice.cols) == (puzzle.rows, puzzle.cols) else None


def search_page(page: Page, lattices: Sequence[Lattice], sought: Sequence[Sought], area: Box | None = None) -> None:
    """Try the grids that were found, and then the frames and loops that were not taken for grids."""
    outlines, found = Outlines(page.image, area), [*lattices, *chain.from_iterable(map(with_hidden_dots, lattices))]
    _try(page, sought, area, lambda one: filter(None, (fitted(lattice, one.puzzle) for lattice in found)))
    _try(page, sought, area, lambda one: outlines.lattices(one.puzzle, one.solution))


def search_closely(page: Page, sought: Sequence[Sought], area: Box | None = None) -> None:
    """The slow way, for what `search_page` leaves."""
    sketches = Sketches(page.image)
    _try(page, sought, area, lambda one: sketches.lattices(one.puzzle, one.solution))


def best_match(one: Sought, everyone: Sequence[Sought]) -> Match | None:
    """Agreement, else the fewest differences, else a doubt. A drawing that is another puzzle's is never faulted."""
    own = [match for match in one.matches if match.finding.agrees] or [
        match for match in one.matches if not any(box.holds(match.box) for box in _claimed(everyone, match.page))
    ]
    return min(own, key=lambda match: (match.finding.agrees is None, len(match.finding.differs)), default=None)


def _claimed(sought: Sequence[Sought], page: int) -> list[Box]:
    return [match.box for one in sought for match in one.matches if match.finding.agrees and match.page == page]


def _try(page: Page, sought: Sequence[Sought], area: Box | None, places: Callable[[Sought], Iterable[Lattice]]) -> None:
    drawings: dict[Lattice, Values] = {}
    for one in sought:
        if one.is_confirmed:
            continue
        # A puzzle that is printed twice has its one drawing twice.
        taken = _claimed([other for other in sought if other.is_confirmed and other.puzzle != one.puzzle], page.number)
        taken += [one.place] if one.place else []
        for lattice in places(one):
            if any(box.holds(lattice.box) for box in taken) or not _is_within(page, area, lattice):
                continue
            values = drawings.setdefault(lattice, Values(drawing_of(page, lattice)))
            if finding := _if_its_own(values, one):
                one.matches.append(Match(finding, page.number, lattice.box))
                if finding.agrees:
                    break


def _is_within(page: Page, area: Box | None, lattice: Lattice) -> bool:
    height, width = page.image.shape
    box = lattice.box.grown(-lattice.pitch / 2)
    on_page = box.left >= 0 and box.top >= 0 and box.right <= width and box.bottom <= height
    return on_page and (area is None or area.holds(box))


def _if_its_own(values: Values, one: Sought) -> Finding | None:
    """The finding, unless the drawing may be of another puzzle."""
    clues = one.clues

    def shown() -> float | None:
        """None where there are no clues to go by."""
        inked = sum(cell in values.tokens for cell in clues)
        return values.share_shown(clues) if inked >= max(_ENOUGH_CLUES, len(clues) / 2) else None

    # Values are slow to read, so the givens are asked first, unless a line may be drawn through them.
    struck = numbered_path(one.solution.given | one.solution.written)
    if one.solution.given and not struck and (share := shown()) is not None and share < _OTHER_CLUES:
        return None
    finding = compare(values, one.puzzle, one.solution)
    if finding.agrees:
        return finding
    if not finding.differs:
        return None if not one.solution.given or (shown() or 0) < _SAME_CLUES else finding
    share = shown()
    slipped = len(finding.differs) <= _SLIP * one.puzzle.rows * one.puzzle.cols
    own = slipped if share is None else share >= (_OTHER_CLUES if slipped else _SAME_CLUES)
    return finding if own else None
