"""Reading a hexagonal grid: its cells laid out as squares for the usual readers, and its sides where they are."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.averages import median, percentile
from ingest.figures.reading import Reading, either
from ingest.lattice.geometry import Honeycomb, Lattice
from ingest.lattice.sides import indices
from ingest.marks.cells import KeyInCells
from ingest.marks.grid import read_grid
from ingest.page import Box, Chars, Image, Page
from solvers.boards.graph import groups
from solvers.puzzles.coordinates import Cell, Edge, edge_name, place_name
from solvers.puzzles.geometry import HEX_STEPS
from solvers.puzzles.marks import Marks

_INSIDE = 0.8  # of a hexagon, clear of its lines
_THICKER = 1.6  # a border has so much more ink than a plain side
_OFF_CENTRE = np.r_[0, 0.03 * np.exp(1j * np.radians(np.arange(0, 360, 45)))]  # of a step: dots are placed by eye
_INKED = 0.3  # darker than the cell's ground


def read_hexagons(page: Page, lattice: Lattice, marks: Marks, key: KeyInCells) -> Reading:
    comb = lattice.honeycomb
    assert comb
    grounds = {cell: _ground(page.image, comb, cell) for cell in comb.cells}
    marked = _marked_sides(page.image, comb, grounds)
    sheet, squares = _as_squares(page, lattice, grounds, marked)
    in_cells = replace(marks, regions=False, borders=False, links=False, dots=None, signs=None, cages=None, paths=())
    reading = read_grid(sheet, squares, in_cells, key)
    reading.lattice, reading.flat_top, reading.boxes = "hexagonal", comb.flat_top, []
    reading.absent = [cell for cell in squares.cells if cell not in comb.cells]
    absent = set(map(place_name, reading.absent))
    reading.marks = [mark for mark in reading.marks if mark.where not in absent]
    reading.illegible = [place for place in reading.illegible if place not in absent]
    for edge, symbol in marked.items():
        if marks.signs and symbol in marks.signs.symbols and comb.cells.issuperset(edge):
            (top, left), (bottom, right) = edge
            reading.add("sign", ((top + bottom) / 2, (left + right) / 2), [(symbol, 1.0)])
        else:
            reading.unexplained.append(edge_name(edge))
    _read_sides(page.image, comb, {cell for cell in grounds if grounds[cell] > 100}, marks, reading)
    return reading


def _tones(image: Image, points: Image) -> Image:
    return np.asarray(image[indices(points.imag, len(image)), indices(points.real, image.shape[1])], float)


def _ground(image: Image, comb: Honeycomb, cell: Cell) -> int:
    middle = comb.at(*cell)
    return int(median(_tones(image, middle + np.outer(np.array(comb.corners(cell)) - middle, (0.6, 0.68, 0.76)))))


def _as_squares(
    page: Page, lattice: Lattice, grounds: dict[Cell, int], marked: dict[Edge, str]
) -> tuple[Page, Lattice]:
    side = round(lattice.pitch)
    sheet = np.full(((lattice.rows + 2) * side, (lattice.cols + 2) * side), 255, np.uint8)
    texts, boxes = [], []
    for (row, col), corners in lattice.polygons(grown=_INSIDE - 1).items():
        x, y = lattice.centre((row, col))
        corner = np.array([x, y]) - (side - 1) / 2
        inside = cv2.fillConvexPoly(np.zeros((side, side), np.uint8), np.rint(corners - corner).astype(np.int32), (1,))
        for edge in (edge for edge in marked if (row, col) in edge):
            middle = np.mean([lattice.centre(cell) for cell in edge], axis=0) - corner
            cv2.circle(inside, np.rint(middle).astype(int).tolist(), round(0.23 * side), (0,), -1)
        left, top = (col + 1) * side, (row + 1) * side
        tile = cv2.getRectSubPix(page.image, (side, side), (x, y))
        sheet[top : top + side, left : left + side] = np.where(inside, tile, grounds[row, col])
        for char in page.chars.within(Box(x, y, x, y).grown(0.42 * side)):
            texts.append(char.text)
            boxes.append(char.box.shifted(left - corner[0], top - corner[1]))
    xs, ys = (tuple((index + 1) * side - 0.5 for index in range(count + 1)) for count in (lattice.cols, lattice.rows))
    return Page(page.number, sheet, page.dpi, [], Chars(texts, boxes), page.raster), Lattice(xs, ys, "letters")


def _edges(comb: Honeycomb) -> list[Edge]:
    """The rim's too."""
    pairs = (((row, col), (row + down, col + right)) for row, col in comb.cells for down, right in HEX_STEPS)
    return sorted({(min(pair), max(pair)) for pair in pairs})


def _marked_sides(image: Image, comb: Honeycomb, grounds: dict[Cell, int]) -> dict[Edge, str]:
    """Dots on the sides, and as `other` whatever stands on a corner."""
    marked = {}
    turns = np.exp(1j * np.radians(np.arange(0, 360, 30)))
    for edge in _edges(comb):
        first, second = (comb.at(*cell) for cell in edge)
        ground = min(grounds.get(cell, 255) for cell in edge)
        step, middle = second - first, (first + second) / 2
        for centre, on_side in ((middle, True), (middle + 1j * step / 12**0.5, False)):
            centres = centre + step * _OFF_CENTRE
            radii = np.outer(turns * step, np.arange(0.075, 0.2, 0.012))
            rays = _tones(image, centres[:, None, None] + radii) < (1 - _INKED) * ground
            # A ring or disc has ink at about one distance all round. Lines have it in a few directions only.
            ringed = np.any(np.all(rays[..., :-2] | rays[..., 1:-1] | rays[..., 2:], axis=1), axis=1)
            if ringed.any() and ground > 100:
                core = median(_tones(image, centres[ringed].mean() + 0.04 * step * turns))
                marked[edge] = ("black-circle" if core < 100 else "white-circle") if on_side else "other"
                break
    return marked


def _read_sides(image: Image, comb: Honeycomb, light: set[Cell], marks: Marks, reading: Reading) -> None:
    weights, traces = {}, {}
    for edge in (edge for edge in _edges(comb) if light.issuperset(edge)):
        first, second = (comb.at(*cell) for cell in edge)
        step = second - first
        across = np.linspace(-0.11, 0.11, 15)
        tones = _tones(image, (first + second) / 2 + step * (across + 1j * np.linspace(-0.2, 0.2, 21)[:, None]))
        ground = np.where(across < 0, median(tones[:, 0]), median(tones[:, -1]))
        ink = np.clip(1 - tones / np.maximum(ground, 1), 0, 1)
        # The lighter stretches, since a dashed line has gaps and a clue may touch a line.
        weights[edge], traces[edge] = percentile(ink.sum(axis=1), 30) + 0.3, float(ink[:, 4:-4].max())
    if not weights:
        return
    ruled = median(list(traces.values())) > 0.15
    missing = [edge for edge, trace in traces.items() if trace < 0.08] if ruled else []
    drawn = [weight for edge, weight in weights.items() if edge not in missing]
    thin, thick = np.percentile(drawn, (8, 97)).tolist()
    if (marks.regions or marks.borders) and missing and thick < _THICKER * thin:
        thin, missing = 0.3, []  # the regions are drawn by their outlines alone
    reading.merged = [sorted(part) for part in groups(sorted(comb.cells), missing) if len(part) > 1]
    for cells in reading.merged:
        # The marks of a big cell belong in its first cell.
        for mark in (mark for mark in reading.marks if mark.at in cells):
            mark.at = cells[0]
    if thick < _THICKER * thin:
        return
    for edge, weight in weights.items():
        options = either(True, (weight - thin) / (thick - thin), 0.35, 0.55)
        if marks.regions or marks.borders:
            reading.add("border", edge, options)
        elif options[0] == (True, 1.0):
            reading.stray.append(edge_name(edge))
