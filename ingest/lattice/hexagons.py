"""Hexagonal grids. One clear cell gives the axes, and the grid is the cells on them that the page draws."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from ingest.averages import median
from ingest.lattice.geometry import Honeycomb, Lattice
from ingest.lattice.holes import PALE, Hexagon
from ingest.lattice.sides import indices
from ingest.lattice.spots import INK, Marks
from ingest.lattice.strokes import FAINTEST
from ingest.page import Box, Image
from solvers.puzzles.coordinates import Cell
from solvers.puzzles.geometry import HEX_STEPS
from solvers.puzzles.puzzle import MAX_SIDE

FEWEST_CELLS = 7
FEWEST_CORNERS = 12
MOST_POINTS = 1500
_MOST_TRIES = 40
_ALONG = np.linspace(0.15, 0.85, 16)
_ENDS = [0, 1, -2, -1]


def hexagonal_lattices(grey: Image, hexagons: list[Hexagon], dots: Marks) -> Iterator[Lattice]:
    for seeds, dotted in ((hexagons[:MOST_POINTS], False), (_between_dots(dots.centres[:MOST_POINTS]), True)):
        for _ in range(_MOST_TRIES):
            if not seeds:
                break
            comb = _axes(seeds)
            cells = _drawn_cells(grey, comb, dotted=dotted)
            # Seeds of the next grid may have fallen nearly in step, and pulled the axes.
            if own := [seed for seed in seeds if tuple(map(round, comb.place(seed.centre))) in cells]:
                comb = _axes(own)
                cells = _drawn_cells(grey, comb, dotted=dotted)
            near = Box(*[seeds[0].centre.real, seeds[0].centre.imag] * 2).grown(0.3 * seeds[0].width)
            if len(cells) >= FEWEST_CELLS:
                lattice = _as_lattice(replace(comb, cells=frozenset(cells)))
                near = near.joined(lattice.box)
                yield replace(lattice, style="dots") if dotted else lattice
            seeds = [seed for seed in seeds if not near.holds(Box(*[seed.centre.real, seed.centre.imag] * 2))]


def _between_dots(dots: Image) -> list[Hexagon]:
    """A dot whose three nearest neighbours stand evenly round it is a corner, and opposite each lies a cell."""
    if len(dots) < FEWEST_CORNERS:
        return []
    points = dots[:, 0] + 1j * dots[:, 1]
    steps = points - points[:, None]
    steps = np.take_along_axis(steps, np.argpartition(np.abs(steps), (0, 3), axis=1)[:, 1:4], axis=1)
    side = np.abs(steps).mean(axis=1)
    even = (np.abs(steps.sum(axis=1)) < 0.2 * side) & (np.ptp(np.abs(steps), axis=1) < 0.2 * side) & (side > 8)
    seeds = []
    for point, three, long in zip(points[even], steps[even], 2 * side[even], strict=True):
        short, flat_top = long * np.sqrt(3) / 2, bool((three[0] ** 6).real > 0)
        width, height = (long, short) if flat_top else (short, long)
        seeds += [Hexagon(point - step, width, height, flat_top) for step in three]
    return seeds


def _axes(seeds: list[Hexagon]) -> Honeycomb:
    """The axes through the first seed, corrected by each ring of the like seeds round it in turn."""
    origin, width, height, flat_top = seeds[0]
    centres = np.array([seed.centre for seed in seeds if abs(seed.width / width - 1) < 0.2])
    apart = np.abs(centres - origin) / (height if flat_top else width)
    across, down = (0.75 * width + 0.5j * height, 1j * height) if flat_top else (width, 0.5 * width + 0.75j * height)
    # The thickness of the lines is not known, so the steps are scaled to the nearest seeds.
    steps = np.array([across, down, down - across, -across, -down, across - down])
    ratios = (centres[:, None] - origin) / steps
    scale = median(near.real) if len(near := ratios[np.abs(ratios - 1) < 0.2]) else 1.0
    comb = Honeycomb(origin, complex(across * scale), complex(down * scale), frozenset())
    for reach in (1.5, 2.5, 4, 7, 12, 25):
        places = np.array([comb.place(centre) for centre in centres])
        whole = np.rint(places)
        fits = (np.abs(places - whole).max(axis=1) < 0.15) & (apart < reach)
        terms = np.column_stack([np.ones(fits.sum()), whole[fits, 1], whole[fits, 0]])
        if np.linalg.matrix_rank(terms) == 3:
            fit = np.linalg.lstsq(terms, centres[fits], rcond=None)[0].tolist()
            comb = Honeycomb(fit[0], fit[1], fit[2], frozenset())
            if not ((apart >= reach) & (apart < reach + 1.2)).any():
                break
    return comb


def _drawn_cells(grey: Image, comb: Honeycomb, *, dotted: bool) -> set[Cell]:
    @cache
    def sides(cell: Cell) -> list[bool]:
        return (_dotted_sides if dotted else _ruled_sides)(grey, np.array(comb.corners(cell)))

    queue, seen, cells = [(0, 0)], {(0, 0)}, set()
    for cell in queue:
        if sum(sides(cell)) >= 4 and max(map(abs, cell)) < MAX_SIDE // 2:
            cells.add(cell)
            queue += [other for other in _neighbours(cell) if other not in seen]
            seen.update(_neighbours(cell))
    return _enclosed(cells, sides)


def _enclosed(cells: set[Cell], sides: Callable[[Cell], list[bool]]) -> set[Cell]:
    while leaking := {
        cell
        for cell in cells
        if any(not drawn and other not in cells for other, drawn in zip(_neighbours(cell), sides(cell), strict=True))
    }:
        cells -= leaking
    return cells


def _neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in HEX_STEPS]


def _darkest(grey: Image, points: Image) -> Image:
    """Along the last axis."""
    return np.asarray(grey[indices(points.imag, len(grey)), indices(points.real, grey.shape[1])].min(axis=-1), int)


def _ruled_sides(grey: Image, corners: Image) -> list[bool]:
    """A side is drawn if ink runs along it, with less beside it or with a filled cell there. Text is neither."""
    sides = np.roll(corners, -1) - corners
    reach = max(1.5, 0.09 * abs(sides[0]))
    along = corners[:, None] + sides[:, None] * _ALONG
    normal = (1j * sides / np.abs(sides))[:, None, None]
    across = normal * np.linspace(-reach, reach, 2 * round(reach) + 1)
    tones = np.array([_darkest(grey, along[..., None] + across + normal * reach * shift) for shift in (0, 2.6, -2.6)])
    line, inner, outer = tones < PALE
    line &= (tones[0] < INK) | (tones[0] < tones[1:].max(axis=0) - FAINTEST)  # not within the tint of a banner
    beside = np.minimum(inner.mean(axis=1), outer.mean(axis=1))
    covered = line.reshape(6, 4, -1).any(axis=2).sum(axis=1) >= 3  # a white circle may hide one end
    # A dot on a side hides its middle.
    dotted = line[:, _ENDS].all(axis=1) & ~(inner[:, _ENDS].any(axis=1) & outer[:, _ENDS].any(axis=1))
    return list(dotted | (covered & ((line.mean(axis=1) > beside + 0.3) | line.all(axis=1))))


def _dotted_sides(grey: Image, corners: Image) -> list[bool]:
    near = (np.arange(-2, 3)[:, None] + 1j * np.arange(-2, 3)).ravel()
    dots = _darkest(grey, corners[:, None] + near) < PALE
    return list(dots & np.roll(dots, -1))


def _as_lattice(comb: Honeycomb) -> Lattice:
    (top, left), (bottom, right) = np.min(list(comb.cells), axis=0).tolist(), np.max(list(comb.cells), axis=0).tolist()
    cells = frozenset((row - top, col - left) for row, col in comb.cells)
    comb = replace(comb, origin=comb.at(top, left), cells=cells)
    corners = np.array([comb.corners(cell) for cell in cells])
    xs = np.linspace(corners.real.min(), corners.real.max(), right - left + 2)
    ys = np.linspace(corners.imag.min(), corners.imag.max(), bottom - top + 2)
    return Lattice(tuple(xs.tolist()), tuple(ys.tolist()), honeycomb=comb)
