"""Checks a puzzle's marks against its genre, since a mark that no rule reads would be ignored in silence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from solvers.parts.registry import Genre
from solvers.puzzles.coordinates import Cell, Point, place_name
from solvers.puzzles.marks import Marks, Signs, Values
from solvers.puzzles.outcome import IncompletePuzzleError
from solvers.puzzles.puzzle import Clue, Puzzle
from solvers.puzzles.symbols import HEAD_START, Symbol

MAX_DIGITS = 9
_FIELDS = itemgetter("symbol", "values", "arrows", "sides", "fill", "pips")
_PARAMS = {
    "stars": "the number of stars",
    "fleet": "the fleet",
    "numbers": "the list of numbers",
    "letters": "the list of letters",
    "words": "the list of words",
    "password": "the password",
    "sums": "the list of sums",
}


def admit(genre: Genre, puzzle: Puzzle) -> Puzzle:
    """The puzzle with decorations dropped and each symbol under the name that the rules use."""
    marks = genre.marks.for_rows(puzzle.rows)
    genre = genre if marks is genre.marks else replace(genre, marks=marks)
    if not puzzle.rows or not puzzle.cols:
        raise IncompletePuzzleError("the grid has no cells")
    for name in marks.params:
        if puzzle.params.named(name) in (None, "", [], {}):
            raise IncompletePuzzleError(f"{_PARAMS.get(name, name)} is not given (params.{name})")
    if stray := next(_stray_marks(marks, puzzle), None):
        raise IncompletePuzzleError(f"{genre.name} has no {stray}")
    for side, lines in puzzle.outside.items():
        for values in filter(None, dict.fromkeys(map(tuple, lines))):
            if fault := _fault(genre, values, marks.outside):
                raise IncompletePuzzleError(f"outside.{side}, entry {lines.index([*values]) + 1} has {fault}")
    for cage in puzzle.cages:
        if cage.value and (fault := _fault(genre, [cage.value], marks.cages)):
            raise IncompletePuzzleError(f"the cage at {place_name(cage.cells[0])} has {fault}")
    # Hexagons have no rows and columns for clues to stand outside of.
    rim = marks.rim or (Signs(values=marks.outside, arrows=True) if puzzle.lattice == "hexagonal" else None)
    for place, clue in puzzle.rim.items():
        _check_sign(genre, place, clue, rim)
    for point, clue in puzzle.signs.items():
        _check_sign(genre, point, clue, marks.signs, hexagons=puzzle.lattice == "hexagonal")
    clues = _admit_cells(genre, puzzle.cells)
    if marks.in_every_cell and len(clues) < puzzle.rows * puzzle.cols:
        no_cells = {*puzzle.absent, *(place for places in puzzle.merged for place in sorted(places)[1:])}
        for cell in ((row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)):
            if cell not in clues and cell not in no_cells:
                raise IncompletePuzzleError(f"{place_name(cell)} is empty, and {genre.name} has no empty cells")
    return puzzle if clues is puzzle.cells else puzzle.model_copy(update={"cells": clues})


def _stray_marks(marks: Marks, puzzle: Puzzle) -> Iterator[str]:
    """The kinds of mark that the puzzle has and the genre does not."""
    if not marks.regions and not marks.borders:
        if len(set(" ".join(puzzle.regions).split())) > 1:
            yield "regions"
        if puzzle.borders:
            yield "thick borders"
    yield from (kind for kind in ("links", "dots", "cages") if getattr(puzzle, kind) and not getattr(marks, kind))
    yield from (f"{path.kind}s" for path in puzzle.paths if path.kind not in marks.paths)
    yield from (f"setting {name!r}" for name in puzzle.params.other if name not in marks.params + marks.optional_params)


def _check_sign(genre: Genre, point: Point, clue: Clue, expected: Signs | None, *, hexagons: bool = False) -> None:
    halves = min(sum(at % 1 != 0 for at in point), 1 if hexagons else 2)
    if (
        expected is None
        or halves != {"edges": 1, "corners": 2}.get(expected.on, halves)
        or clue.symbol not in (None, *expected.symbols, *(("white-circle",) if clue.values else ()))
        or (clue.arrows and not expected.arrows and clue.symbol != "less")
    ):
        raise IncompletePuzzleError(f"the mark at {place_name(point)} means nothing in {genre.name}")
    if clue.values and (fault := _fault(genre, clue.values, expected.values)):
        raise IncompletePuzzleError(f"{place_name(point)} has {fault}")


def _admit_cells(genre: Genre, cells: dict[Cell, Clue]) -> dict[Cell, Clue]:
    """In reading order. Gives the same mapping if there is nothing to change."""
    if (ordered := sorted(cells)) != list(cells):
        cells = {cell: cells[cell] for cell in ordered}
    kept: set[object] = set()  # a grid repeats a few clues, so each is checked once
    changed: dict[Cell, Clue | None] = {}
    for cell, fields in zip(ordered, map(vars, cells.values()), strict=True):
        symbol, values, arrows, sides, fill, pips = _FIELDS(fields)
        plain = not (arrows or sides or fill) and pips is None
        key = (symbol, *values) if plain else (symbol, tuple(values), tuple(arrows), tuple(sides), fill, pips)
        if key not in kept:
            meant = _admit_clue(genre, cell, cells[cell])
            if plain and not values and meant is None:
                changed[cell] = None
            elif meant == symbol:
                kept.add(key)
            else:
                changed[cell] = cells[cell].model_copy(update={"symbol": meant})
    return {cell: clue for cell, clue in (cells | changed).items() if clue is not None} if changed else cells


def _admit_clue(genre: Genre, cell: Cell, clue: Clue) -> Symbol | None:
    """Gives the symbol that is meant."""
    marks = genre.marks
    if clue.values and (fault := _fault(genre, clue.values, marks.values)):
        raise IncompletePuzzleError(f"{place_name(cell)} has {fault}")
    symbol = _meaning(marks, clue)
    if symbol and symbol not in marks.symbols and symbol not in HEAD_START:
        stray = f"the symbol {symbol}"
    elif clue.arrows and not marks.arrows:
        stray = "an arrow"
    elif clue.fill and not marks.fills and not (clue.values or clue.arrows):
        stray = "a tint"
    elif clue.pips is not None and not marks.pips:
        stray = "small dots"
    elif clue.sides.keys() - marks.sides:
        stray = "a number on that side"
    elif clue.values and marks.sides and (clue.sides or symbol in ("block", "cross")):
        stray = "a value in a divided cell"
    else:
        return symbol
    raise IncompletePuzzleError(f"{place_name(cell)} has {stray}, which means nothing in {genre.name}")


def _meaning(marks: Marks, clue: Clue) -> Symbol | None:
    if clue.symbol is None:
        return marks.symbols[0] if clue.sides and marks.sides else None  # a divided cell is never an open one
    if clue.symbol in marks.drawn_as:
        return marks.drawn_as[clue.symbol]
    if clue.symbol in ("block", "grey"):
        if (clue.values or clue.arrows) and not marks.sides and not marks.fills:
            return None  # the fill only sets the clue off
        if "grey" not in marks.symbols and "block" in marks.symbols:
            return "block"
    return clue.symbol


def _fault(genre: Genre, values: Sequence[str], expected: Values | None) -> str | None:
    """A number out of bounds passes: it is a clue, though an impossible one."""
    if expected is None or len(values) > expected.most:
        return f"more clues than {genre.name} has there"
    for value in values:
        bare = value[:-1] if value and value[-1] in expected.operators else value
        bare = bare.removeprefix("-") if expected.signed and len(bare) > 1 else bare
        well_formed = len(value) == 1 or ((bare.isdecimal() or (bare and expected.coded)) and len(bare) <= MAX_DIGITS)
        if not well_formed or bare.strip(expected.alphabet):
            return f"{value[:MAX_DIGITS]!r}, which is no clue in {genre.name}"
    return None
