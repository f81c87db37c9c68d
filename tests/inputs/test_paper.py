"""Photos and scans of paper that is written on, curled, crowded or badly printed."""

import cv2
import numpy as np
import pytest
from PIL import Image

import gpingest
from scripts.drawing.camera import photographed
from tests.geometry.drawings import Sheet
from tests.inputs.screens import Look, Screen
from tests.pictures import needs_tesseract

pytestmark = needs_tesseract


def printed(puzzle, **look):
    return Screen(puzzle, Look(**{"pitch": 56, "margin": 40, "thin": 1.5, "bold": 4, "frame": 4} | look), boxes=(3, 3))


def photo(picture, **harm):
    channels = cv2.split(np.array(picture.convert("RGB")))
    harm = {"angle": 3, "tilt": 0.02, "shade": 0.3, "margin": 0} | harm
    return Image.fromarray(np.dstack([photographed(channel, 1, **harm) for channel in channels]))


def solved(picture):
    [entry] = gpingest.solve(picture, genre="sudoku").puzzles
    return entry


def assert_as_printed(picture, sudoku):
    entry = solved(picture)
    assert (entry.status, entry.puzzle.cells) == ("unique", sudoku.cells), entry.reason
    return entry


def empty_cells(puzzle):
    return [(row, col) for row in range(9) for col in range(9) if (row, col) not in puzzle.cells]


@pytest.mark.parametrize("ink", ["#26349b", "#909090", "black"], ids=["ballpoint", "pencil", "black pen"])
def test_a_solvers_entries_are_set_aside(sudoku, ink):
    page = printed(sudoku)
    for row, col in empty_cells(sudoku)[:7]:
        page.stroke([(row + 0.17, col + 0.3), (row + 0.14, col + 0.72), (row + 0.8, col + 0.4)], 2, ink)  # a 7
    entry = assert_as_printed(photo(page.picture), sudoku)
    assert any("set aside" in warning for warning in entry.warnings)


def test_a_stray_stroke_beside_a_clue(sudoku):
    page, (row, col) = printed(sudoku), min(sudoku.cells)
    page.stroke([(row + 0.35, col + 0.78), (row + 0.5, col + 0.82), (row + 0.65, col + 0.78)], 2)
    assert_as_printed(photo(page.picture), sudoku)


def test_clues_that_are_all_in_colour_raise_no_warning(sudoku):
    page = printed(sudoku.model_copy(update={"cells": {}}))
    for (row, col), clue in sudoku.cells.items():
        page.write((row + 0.5, col + 0.5), clue.values[0], "#a02020")
    assert not assert_as_printed(photo(page.picture), sudoku).warnings


def test_clues_too_pale_to_read_are_not_blamed(sudoku):
    pale = sorted(sudoku.cells)[::3]
    page = printed(sudoku.model_copy(update={"cells": {c: v for c, v in sudoku.cells.items() if c not in pale}}))
    assert solved(page.picture).status == "multiple"
    for row, col in pale:
        page.write((row + 0.5, col + 0.5), sudoku.cells[row, col].values[0], "#eeeeee")
    assert solved(page.picture).status == "unreadable"


def test_a_photo_that_is_read_first_and_solved_later_is_not_blamed(sudoku):
    loose = sudoku.model_copy(update={"cells": dict(sorted(sudoku.cells.items())[::2])})
    booklet = gpingest.read(photo(printed(loose).picture), genre="sudoku")
    [entry] = gpingest.solve(booklet).puzzles
    assert entry.status == "unreadable" and "several solutions as read" in entry.reason
    booklet.puzzles[0].puzzle.cells.popitem()
    assert gpingest.solve(booklet).puzzles[0].status == "multiple"


def test_a_dithered_scan_is_read_but_never_blamed(sudoku):
    assert_as_printed(printed(sudoku, paper="#f4f4f4").picture.convert("L").convert("1"), sudoku)
    loose = sudoku.model_copy(update={"cells": dict(sorted(sudoku.cells.items())[:12])})
    assert solved(printed(loose, paper="#f4f4f4").picture.convert("L").convert("1")).status == "unreadable"


def test_a_page_that_curls_away(sudoku):
    flat = np.array(printed(sudoku, margin=90).picture.convert("L"))
    steps = np.arange(len(flat))
    lean = np.clip(2.2 * steps / len(flat) - 1, 0, None)
    sources = np.interp(steps, np.cumsum(np.cos(lean)), steps)
    farther = 1 + np.interp(sources, steps, np.cumsum(np.sin(lean))) / 1400
    rows = (steps[:, None] - len(flat) / 2) * farther + len(flat) / 2
    maps = (np.broadcast_to(part, flat.shape).astype(np.float32) for part in (sources, rows))
    assert_as_printed(photo(Image.fromarray(cv2.remap(flat, *maps, cv2.INTER_LINEAR, borderValue=255))), sudoku)


def test_sideways_text_and_a_cut_grid_hard_against_the_puzzle(sudoku):
    grid, text = printed(sudoku, margin=2).picture, Sheet(500, 130)
    text.prose(0, 0, 6, size=15, letters=70)
    page = Image.new("RGBA", (grid.width + 220, grid.height + 190), "white")
    page.paste(grid, (50, 50))
    page.paste(grid, (50, 54 + grid.height))
    page.paste(text.picture.rotate(-90, expand=True), (54 + grid.width, 50))
    assert_as_printed(photo(page, angle=1), sudoku)
