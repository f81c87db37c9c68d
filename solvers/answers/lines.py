"""The lines of cells that a scheme selects, each in the order in which it is read."""

from collections.abc import Sequence

from solvers.answers.scheme import KeyMismatchError, Scheme
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.geometry import first_cells
from solvers.puzzles.puzzle import KeyMarks, Puzzle

CellLine = list[Cell]

_MARK_NAMES = {
    "rows": "arrows on rows",
    "cells": "dotted cells",
    "first-column": "a ring for each row",
    "path": "small characters along the path",
}


def is_sequence(labels: Sequence[str | None]) -> bool:
    """Whether the labels of key marks are single letters, or several single digits, that follow one another."""
    codes = [ord(label.upper()[0]) for label in labels if label and len(label) == 1]
    if not codes or len(codes) != len(labels) or (len(codes) == 1 and chr(codes[0]).isdecimal()):
        return False
    return codes == list(range(codes[0], codes[0] + len(codes)))


def marked_lines(key: KeyMarks) -> list[str]:
    return [*(f"r{row}" for row in sorted(key.rows)), *(f"c{col}" for col in sorted(key.columns)), *key.diagonals]


def is_marked(scheme: Scheme, puzzle: Puzzle) -> bool:
    """Whether the page has the key marks that the scheme needs. Marks that do not fit it are an error."""
    key = puzzle.key
    lines = marked_lines(key)
    marks = {"rows": lines, "cells": key.cells, "first-column": key.strip, "path": key.tags}
    found = " and ".join(_MARK_NAMES[name] for name, present in marks.items() if present)
    if scheme.select not in marks:
        straight = {name for name in lines if name not in key.diagonals}
        # One arrow at the first row or column only shows where to start.
        allowed = {_counted_from_start(name, puzzle) for name in scheme.lines or ("r1", "c1")}
        if not straight <= allowed and len(straight) != (puzzle.rows if scheme.select == "every-row" else puzzle.cols):
            raise KeyMismatchError("the arrows mark other lines than the Answer paragraph asks for")
        return True
    if found and not marks[scheme.select]:
        raise KeyMismatchError(f"the answer needs {_MARK_NAMES[scheme.select]}, but the grid has {found}")
    if scheme.select == "rows" and lines:
        _check_arrows(scheme, key, lines)
    return bool(found)


def _check_arrows(scheme: Scheme, key: KeyMarks, lines: list[str]) -> None:
    if key.columns and not scheme.columns:
        raise KeyMismatchError("the answer needs rows only, but a column is marked")
    for axis in scheme.expects:
        if not getattr(key, axis):
            raise KeyMismatchError(f"the answer needs a marked {axis[:-1]}, but none is marked")
    if scheme.marked not in (None, len(lines)):
        raise KeyMismatchError(f"the answer needs {scheme.marked} marked lines, but the grid has {len(lines)}")
    if key.order and sorted(key.order) != sorted(lines):
        raise KeyMismatchError("key.order does not list the marked lines")


def select_lines(scheme: Scheme, puzzle: Puzzle) -> list[CellLine]:
    key = puzzle.key
    if scheme.select == "cells":
        return [_dotted_cells(scheme, key)]
    if scheme.select == "grid":
        return [[(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)]]
    if scheme.select == "rows":
        names = key.order or sorted(marked_lines(key), key=lambda name: scheme.columns_first and name[0] != "c")
    elif scheme.select == "named":
        names = scheme.lines
    elif scheme.select == "every-column":
        names = [f"c{col + 1}" for col in range(puzzle.cols)]
    else:
        names = [f"r{row + 1}" for row in range(puzzle.rows)]
    lines = []
    for name in names:
        line = _line(_counted_from_start(name, puzzle), puzzle)
        against = any(axis[0] == name[0] for axis in scheme.backwards) or (scheme.from_arrows and name in key.from_end)
        lines.append(line[::-1] if against else line)
    return lines


def _dotted_cells(scheme: Scheme, key: KeyMarks) -> CellLine:
    if scheme.by_rows:
        return sorted(key.cells)
    if scheme.by_columns:
        return sorted(key.cells, key=lambda cell: cell[::-1])
    if len({col for _, col in key.cells}) < len(key.cells):
        raise KeyMismatchError("two dots share a column, so they have no order from left to right")
    return sorted(key.cells, key=lambda cell: cell[1], reverse=bool(scheme.backwards))


def _counted_from_start(name: str, puzzle: Puzzle) -> str:
    if name[0] not in "rc":
        return name
    number, size = int(name[1:]), puzzle.rows if name[0] == "r" else puzzle.cols
    if abs(number) > size or (number == 0 and size % 2 == 0):
        raise KeyMismatchError("the Answer paragraph names a line that the grid does not have")
    return f"{name[0]}{number if number > 0 else size + 1 + number if number else (size + 1) // 2}"


def _line(name: str, puzzle: Puzzle) -> CellLine:
    rows, cols = range(puzzle.rows), range(puzzle.cols)
    if puzzle.lattice == "hexagonal" and name[0] != ("c" if puzzle.flat_top else "r"):
        raise KeyMismatchError(f"these hexagons stand only in {'columns' if puzzle.flat_top else 'rows'}")
    if name[0] == "r":
        line = [(int(name[1:]) - 1, col) for col in cols]
    elif name[0] == "c":
        line = [(row, int(name[1:]) - 1) for row in rows]
    elif len(rows) != len(cols):
        raise KeyMismatchError("the answer follows a diagonal, but the grid is not square")
    else:
        line = list(zip(rows[:: 1 if name[0] == "n" else -1], cols[:: 1 if name[1] == "w" else -1], strict=True))
    if puzzle.lattice == "hexagonal":
        line = [cell for cell in line if cell not in puzzle.absent]
    # A big cell is entered once, however many places of the line it fills.
    whole = first_cells(puzzle)
    cells = [whole.get(cell, cell) for cell in line]
    return [cell for index, cell in enumerate(cells) if index == 0 or cell != cells[index - 1]]
