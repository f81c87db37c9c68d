"""What solving a puzzle gives."""

from dataclasses import dataclass, field
from typing import Literal

from solvers.coordinates import Cell, Edge

Status = Literal["unique", "multiple", "no-solution", "unreadable", "unsupported", "timeout"]
Piece = Literal["star", "ship", "mine", "light", "tent", "black-circle", "white-circle"]


class IncompletePuzzleError(ValueError):
    """The marks do not make a puzzle of this genre, such as Battleships without a fleet. Says what is lacking."""


@dataclass
class Solution:
    """`grid` is the solution as the document gives it. The rest is the same solution as a puzzler draws it."""

    grid: list[list[str]]
    shaded: set[Cell] = field(default_factory=set)
    written: dict[Cell, str] = field(default_factory=dict)  # numbers or letters filled in
    pieces: dict[Cell, Piece] = field(default_factory=dict)
    walls: set[Edge] = field(default_factory=set)  # region borders or a loop on edges; a cell may be off the grid
    lines: set[Edge] = field(default_factory=set)  # segments between cell centres, diagonal ones too
    path: list[Cell] = field(default_factory=list)  # the cells of the only loop, snake or path, in order
    missing: list[str] = field(default_factory=list)  # listed words that are not in the grid, sorted


@dataclass
class Outcome:
    status: Literal["unique", "multiple", "no-solution", "timeout"]
    solutions: list[Solution] = field(default_factory=list)  # one if unique, two if multiple
