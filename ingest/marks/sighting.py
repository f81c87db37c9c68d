"""What a detector gives back: ranked readings of one thing that it saw, and the ink that they would explain."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ingest.figures.kinds import Kind
from ingest.marks.sheet import CELL, Area
from ingest.page import Image
from solvers.puzzles.coordinates import Cell

Options = list[tuple[Any, float]]


@dataclass
class Sighting:
    marks: list[tuple[Kind, Any, Options]]  # none for a decoration
    area: Area  # of the sheet
    claim: Image  # a mask of that area
    under: Image | None = None  # what the area shows without it, if that is not just the bare grid
    expected: bool = True  # the genre has such marks
    unclear: list[str] = field(default_factory=list)  # places where a part of it could not be read


class CellInk:
    """The ink that the cells' marks claim, as masks of the grid without its margin."""

    def __init__(self, rows: int, cols: int) -> None:
        self.claimed = np.zeros((rows * CELL, cols * CELL), bool)  # it was read, or reported
        self.explained = self.claimed.copy()  # it is clearly a mark of the genre

    def claim(self, cell: Cell, mask: Image, *, explained: bool = False) -> None:
        tile = (slice(cell[0] * CELL, (cell[0] + 1) * CELL), slice(cell[1] * CELL, (cell[1] + 1) * CELL))
        for layer in (self.claimed, self.explained)[: 1 + explained]:
            layer[tile] |= mask
