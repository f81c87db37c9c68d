"""Reading everything within one grid's frame."""

import numpy as np

from ingest.figures.reading import Reading
from ingest.lattice.geometry import Lattice
from ingest.marks.across.claims import Across
from ingest.marks.cells import KeyInCells
from ingest.marks.cells.reader import read_cells
from ingest.marks.ground import Ground
from ingest.marks.ruling.reader import read_ruling
from ingest.marks.ruling.tints import note_telling_tints, without_region_colours
from ingest.marks.sheet import Sheet, redraw, without_shadows
from ingest.marks.sighting import CellInk
from ingest.marks.tiles import GREY, Tiles, measure_tiles
from ingest.page import Page
from solvers.puzzles.marks import Marks


def read_grid(page: Page, lattice: Lattice, marks: Marks, key: KeyInCells) -> Reading:
    sheet = redraw(page.image, lattice, pale=_looks_for_tints(page, marks), noisy=page.raster)
    blurred = page.raster and _is_blurred(sheet, photo=page.photo)
    if page.photo and not marks.symbols and not marks.sides and (blurred or "grey" in marks.drawn_as):
        sheet = without_shadows(sheet)
    printed = measure_tiles(sheet)
    plain = without_region_colours(page, printed) if marks.regions else None
    across = Across(Ground(measure_tiles(plain) if plain else printed), marks, page.chars)
    across.find_expected(key_dots=key.dots)
    reading, tiles, ink = _read_the_rest(page, across, key, blurred=blurred)
    if blurred or page.photo:  # there is no telling a mark that the genre lacks from dirt
        if marks.arrows and marks.values and "other" not in marks.symbols and across.find_pointers(ink.explained):
            return _read_the_rest(page, across, key, blurred=blurred)[0]
        return reading
    if across.find_foreign(ink.explained):
        reading, tiles, ink = _read_the_rest(page, across, key, blurred=blurred)
    note_telling_tints(printed if plain else tiles, marks, reading)
    reading.stray += across.stray(ink.claimed)
    if not page.raster:  # then there is no dirt
        reading.stray += [mark.where for mark in reading.marks if mark.kind == "value" and mark.best is None]
    return reading


def _read_the_rest(page: Page, across: Across, key: KeyInCells, *, blurred: bool) -> tuple[Reading, Tiles, CellInk]:
    """What was found across the cells, and then the grid's lines and cells in the ink that this leaves."""
    tiles, marks = measure_tiles(across.rest()) if across.sightings else across.ground.tiles, across.marks
    reading = Reading(tiles.fill.shape[0], tiles.fill.shape[1], blurred=blurred)
    across.record(reading)
    outlined = read_ruling(page, tiles, marks, reading)
    ink = read_cells(tiles, marks, key, page.chars, reading)
    for cell, chance in outlined.items():
        reading.add("symbol", cell, [(marks.drawn_as.get("white-square", "white-square"), chance), (None, 1 - chance)])
    return reading, tiles, ink


def _looks_for_tints(page: Page, marks: Marks) -> bool:
    """Elsewhere the palest of tints is decoration, or a shadow."""
    if page.raster:
        return not page.photo and "grey" in marks.symbols and "other" not in marks.symbols
    return bool({"grey", "grey-circle"} & set(marks.symbols) or marks.arrows or marks.paths)


def _is_blurred(sheet: Sheet, *, photo: bool) -> bool:
    """Whether the edges of the ink are soft, or the paper is not clean, as in a photo."""
    dark = sheet.dark[16:-16, 16:-16]
    changes = [dark[::2, 2:] - dark[::2, :-2]]
    if photo:  # a shaking hand blurs one way only
        changes.append(dark[3::2] - dark[1:-2:2])
    steep = min(np.count_nonzero(np.abs(change) >= (0.52 if photo else 0.42)) / change.size for change in changes)
    smudged = np.count_nonzero((dark > 0.04) & (dark < GREY)) / dark.size
    return bool(steep < 0.005 or smudged > 0.12)
