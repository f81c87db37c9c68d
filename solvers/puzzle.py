"""The canonical puzzle: the marks that are printed, whatever the genre and however they were drawn."""

from typing import Literal, Self

from pydantic import Field, model_validator

from solvers.coordinates import Direction, NamedCell, NamedEdge, NamedPoint, Side, edge_name, place_name
from solvers.record import Sparse

MAX_SIDE = 100

Symbol = Literal[
    "block",  # a black cell, a Kakuro's clue cell, or a hole in the grid
    "grey",
    "white-circle",
    "black-circle",  # also a ship of one cell
    "wavy-circle",
    "white-diamond",
    "black-diamond",
    "rounded-square",
    "square",  # also the middle of a ship
    "ship-top",  # the ship goes on downwards
    "ship-bottom",
    "ship-left",
    "ship-right",
    "water",
    "cross",
    "star",
    "tree",
    "other",  # ink that is none of these
]


class Clue(Sparse):
    """What one cell holds."""

    symbol: Symbol | None = None
    values: list[str] = Field([], description="Numbers, letters or `?`. Several are sorted.")
    arrows: list[Direction] = []
    sides: dict[Direction, int] = Field({}, description="Numbers that look one way: a Kakuro's across sum is `E`.")

    @property
    def number(self) -> int | None:
        """The cell's only value, if that is a number."""
        return int(self.values[0]) if len(self.values) == 1 and self.values[0].isdecimal() else None


class Params(Sparse):
    """What stands beside the grid or in the rules."""

    stars: int | None = Field(None, description="Stars in each row and column.")
    fleet: list[int] = Field([], description="Ship lengths, longest first.")
    numbers: list[int] = Field([], description="The numbers that may be placed.")
    letters: list[str] = Field([], description="The letters that may be placed.")
    words: list[str] = Field([], description="Words or numbers to locate, sorted.")
    missing: int | None = Field(None, description="How many of the words are not in the grid.")
    password: str | None = None
    sums: dict[str, int] = Field({}, description="Words and the sum of their letters.")
    total: int | None = Field(None, description="A snake's length, or the number of mines.")
    shapes: list[list[str]] = Field([], description="Pieces to place, each as rows of `#` and `.`.")


class KeyMarks(Sparse):
    """The marks that say what to submit. They are not clues."""

    rows: list[int] = Field([], description="Designated rows, counted from 1.")
    columns: list[int] = Field([], description="Designated columns, counted from 1.")
    cells: list[NamedCell] = Field([], description="Dotted or circled cells, from left to right.")
    tags: dict[NamedCell, str] = Field({}, description="Small digits or letters that a path passes.")
    strip: bool = Field(False, description="A column of rings asks for one character a row.")


class Puzzle(Sparse):
    lattice: Literal["square", "hexagonal"] = "square"
    rows: int = Field(ge=0, le=MAX_SIDE)
    cols: int = Field(ge=0, le=MAX_SIDE)
    cells: dict[NamedCell, Clue] = {}
    regions: list[str] = Field([], description="One string a row: each cell's region number, with spaces between.")
    borders: list[NamedEdge] = Field([], description="Thick edges, other than those between two regions.")
    links: list[NamedEdge] = Field([], description="Lines that join two cells.")
    dots: list[NamedPoint] = Field([], description="Dots on corners, edges or centres.")
    outside: dict[Side, list[list[str]]] = Field(
        {}, description="For each row or column of a side, its clues from top to bottom or left to right."
    )
    params: Params = Field(default_factory=Params)
    key: KeyMarks = Field(default_factory=KeyMarks)

    @model_validator(mode="after")
    def _fits_its_grid(self) -> Self:
        size = f"the {self.rows}x{self.cols} grid"
        edges = [*self.borders, *self.links]
        for row, col in [*self.cells, *self.key.cells, *self.key.tags, *self.dots, *(c for e in edges for c in e)]:
            if not (-0.5 <= row < self.rows and -0.5 <= col < self.cols):
                raise ValueError(f"{place_name((row, col))} is outside {size}")
        for first, second in edges:
            if (second[0] - first[0], second[1] - first[1]) not in ((0, 1), (1, 0)):
                raise ValueError(f"{edge_name((first, second))} must name two neighbours, the upper or left one first")
        if self.regions and [len(row.split()) for row in self.regions] != [self.cols] * self.rows:
            raise ValueError(f"regions must have {self.rows} rows of {self.cols} numbers")
        for side, lines in self.outside.items():
            wanted = self.cols if side in ("top", "bottom") else self.rows
            if len(lines) != wanted:
                raise ValueError(f"outside.{side} must have {wanted} entries, [] where there is no clue")
        for name, marked, limit in (("rows", self.key.rows, self.rows), ("columns", self.key.columns, self.cols)):
            if not all(1 <= line <= limit for line in marked):
                raise ValueError(f"key.{name} names a line outside {size}")
        return self
