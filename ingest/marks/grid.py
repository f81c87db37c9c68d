"""Reading everything within one grid's frame."""

import cv2
import numpy as np

from ingest.lattice.model import Lattice
from ingest.marks.borders import read_borders
from ingest.marks.cells import KeyInCells, read_cells
from ingest.marks.crossings import read_dots, read_links
from ingest.marks.lines import find_holes, measure_lines
from ingest.marks.sheet import Sheet, redraw
from ingest.marks.tiles import GREY, Tiles, measure_tiles
from ingest.page import Page
from ingest.reading import Reading
from solvers.coordinates import place_name
from solvers.marks import Marks

_STRAY_BORDERS = 3  # fewer thick edges may be flaws of the print


def read_grid(page: Page, lattice: Lattice, marks: Marks, key: KeyInCells) -> Reading:
    sheet = redraw(page.image, lattice)
    reading = Reading(lattice.rows, lattice.cols, blurred=page.raster and _is_blurred(sheet))
    if marks.links:
        read_links(sheet, reading)
    if marks.dots:
        read_dots(sheet, reading, corners_only=marks.dots == "corners", keyed=key.dots)
    tiles = measure_tiles(sheet)
    if lattice.style != "letters":
        _read_lines(tiles, marks, reading)
    read_cells(tiles, marks, key, [char for char in page.chars if lattice.box.holds(char.box)], reading)
    return reading


def _is_blurred(sheet: Sheet) -> bool:
    """Whether the edges of the ink are soft, or the paper is not clean, as in a photo."""
    steepness = np.abs(cv2.Sobel(sheet.dark, cv2.CV_32F, 1, 0, ksize=1))
    smudged = np.count_nonzero((sheet.dark > 0.04) & (sheet.dark < GREY)) / sheet.dark.size
    return bool(np.percentile(steepness[::2], 99.5) < 0.42 or smudged > 0.12)


def _read_lines(tiles: Tiles, marks: Marks, reading: Reading) -> None:
    lines = measure_lines(tiles)
    ruled = tiles.sheet.lattice.style == "lines" and not reading.blurred
    holes = [cell for cell in find_holes(lines) if tiles.peak[cell] < GREY] if ruled else []
    for hole in holes:
        reading.add("symbol", hole, [("block", 1.0)])
        if "block" not in marks.symbols:
            reading.unexplained.append(place_name(hole))
        for turned, weight in enumerate(lines.weight):
            line, index = hole[::-1] if turned else hole
            weight[line : line + 2, index] = np.nan
    if marks.regions or marks.borders:
        read_borders(lines, reading, regions=marks.regions)
    elif not (marks.sides or marks.dots or reading.blurred):
        stray = Reading(reading.rows, reading.cols)
        read_borders(lines, stray, regions=False)
        # A shaded or clued cell may be outlined for show.
        plain = (tiles.fill == 0) & (tiles.peak < GREY)
        places = [mark.where for mark in stray.marks if not mark.doubtful and all(plain[c] for c in mark.cells)]
        reading.unexplained += places if len(places) >= _STRAY_BORDERS else []
