"""Lines through the cells: plain ones, thermometers with a bulb, and arrows from a circle."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from ingest.averages import median
from ingest.marks.across.discs import Disc, find_disc
from ingest.marks.across.joins import RING, Join, diagonal_joins, find_joins
from ingest.marks.across.sign_ink import find_sign_ink
from ingest.marks.ground import Ground
from ingest.marks.sheet import CELL, MARGIN, Area, grown, round_kernel
from ingest.marks.sighting import Sighting
from ingest.marks.tiles import BLACK, GREY, pieces_of
from ingest.page import Chars, Image
from solvers.boards.graph import groups
from solvers.puzzles.coordinates import Cell, edge, place_name
from solvers.puzzles.marks import Marks

_ARROWHEAD = 150  # pixels of ink; more is a digit
_ABOVE_TONE = 0.22  # ink so much darker than a grey line is printed over it

Onward = dict[Cell, list[Cell]]


def find_paths(ground: Ground, marks: Marks, _chars: Chars, left: Image | None) -> list[Sighting]:
    if bool(marks.paths or marks.guides) != (left is None):
        return []
    diagonals = diagonal_joins(ground) if marks.guides or left is not None else []
    taken = {join.ends for join in diagonals}
    joins = [join for join in find_joins(ground, outlined="thermometer" in marks.paths) if join.ends not in taken]
    if left is not None:
        joins = [join for join in joins if not _is_a_sign(ground, join)]
    cells = sorted({cell for join in joins for cell in join.ends})
    parts = map(set, groups(cells, [join.ends for join in joins]))
    drawings = [[join for join in joins if join.ends[0] in part] for part in parts]
    sightings = [_read(ground, marks, drawing) for drawing in drawings]
    return [*sightings, _read(ground, replace(marks, paths=()), diagonals)] if diagonals else sightings


def _is_a_sign(ground: Ground, join: Join) -> bool:
    """An arrow across an edge stops short of the cells' centres."""
    (row, col), (next_row, next_col) = join.ends
    blots = find_sign_ink(ground, ((row + next_row) / 2, (col + next_col) / 2))[1]
    return any(
        CELL / 2 < blot.size < CELL - 2 and min(blot.box.width, blot.box.height) > join.width + 3 for blot in blots
    )


def _read(ground: Ground, marks: Marks, joins: list[Join]) -> Sighting:
    """The paths that make up one connected drawing."""
    onward: Onward = defaultdict(list)
    for first, second in (join.ends for join in joins):
        onward[first].append(second)
        onward[second].append(first)
    width = median([join.width for join in joins])
    smallest = max(RING, width / 2 + 4)
    discs = {cell: disc for cell in sorted(onward) if (disc := find_disc(ground, cell, smallest))}
    kinds = {cell: _kind(ground, cell, disc, marks) for cell, disc in discs.items()}
    if joins[0].outlined and (bulb := _wider_end(ground, onward, width)):
        kinds = {bulb: "thermometer"}
    if marks.paths == ("line",) or (marks.guides and not marks.paths):  # its circles are marks of their own
        kinds = {}
    paths = [(kind, cells) for start, kind in kinds.items() for cells in _branches(onward, [start], kinds)]
    used = {edge(*pair) for _, cells in paths for pair in pairwise(cells)}
    paths += [("line", cells) for cells in _trails(onward, used)]
    area, claim = _claim(ground, joins, onward, {cell: discs[cell] for cell in kinds if cell in discs}, paths)
    sighting = Sighting([("path", tuple(cells), [(kind, 1.0)]) for kind, cells in paths], area, claim)
    sighting.expected = all(kind in marks.paths for kind, _ in paths)
    if not sighting.expected and marks.guides and all(_is_straight(cells) for _, cells in paths):
        sighting.marks, sighting.expected = [], True
    sighting.unclear = [place_name(cells[-1]) for kind, cells in paths if kind != "line" and cells[-1] in kinds]
    return sighting


def _kind(ground: Ground, cell: Cell, disc: Disc, marks: Marks) -> str:
    if len(kinds := [kind for kind in marks.paths if kind != "line"]) == 1:
        return kinds[0]
    return "arrow" if disc.tone < ground.tiles.fill[cell] + GREY else "thermometer"


def _wider_end(ground: Ground, onward: Onward, width: float) -> Cell | None:
    """The bulb of an outlined thermometer, which is open at its neck."""
    breadths = {}
    for cell, others in onward.items():
        if len(others) == 1:
            inked = ground.loose[ground.sheet.around(*cell)]
            across = inked[:, CELL // 2] if others[0][0] == cell[0] else inked[CELL // 2]
            breadths[cell] = int(np.ptp(np.flatnonzero(across))) if across.any() else 0
    widest = max(breadths, key=breadths.__getitem__, default=None)
    return widest if widest and breadths[widest] > width + 4 else None


def _next_cells(onward: Onward, before: Cell, cell: Cell) -> list[Cell]:
    """Where two lines cross, each goes straight on."""
    others = [other for other in onward[cell] if other != before]
    ahead = (2 * cell[0] - before[0], 2 * cell[1] - before[1])
    return [ahead] if len(others) >= 3 and len(others) % 2 and ahead in others else others


def _branches(onward: Onward, path: list[Cell], starts: dict[Cell, str]) -> list[list[Cell]]:
    done: list[list[Cell]] = []
    waiting = [[*path, other] for other in onward[path[0]]]
    while waiting and len(done) <= len(onward):  # a mesh has endless branches, and is no thermometer
        path = waiting.pop()
        ahead = [] if path[-1] in starts else [cell for cell in _next_cells(onward, *path[-2:]) if cell not in path]
        waiting += [[*path, cell] for cell in ahead]
        done += [] if ahead else [path]
    return sorted(done)


def _trails(onward: Onward, used: set[tuple[Cell, Cell]]) -> list[list[Cell]]:
    """The remaining joins as lines, from loose ends first."""
    trails = []
    for start in sorted(onward, key=lambda cell: (len(onward[cell]) != 1, len(onward[cell]) % 2 == 0, cell)):
        for second in sorted(onward[start]):
            trail, ahead = [start], [second]
            while ahead := [cell for cell in ahead if edge(trail[-1], cell) not in used]:
                used.add(edge(trail[-1], ahead[0]))
                trail.append(ahead[0])
                ahead = sorted(_next_cells(onward, *trail[-2:]), key=lambda cell: not _is_straight([*trail[-2:], cell]))
            if len(trail) > 1:
                trails.append(min(trail, trail[::-1]))
    return trails


def _is_straight(cells: list[Cell]) -> bool:
    return len({(after[0] - cell[0], after[1] - cell[1]) for cell, after in pairwise(cells)}) == 1


def _claim(
    ground: Ground, joins: list[Join], onward: Onward, discs: dict[Cell, Disc], paths: list[tuple[str, list[Cell]]]
) -> tuple[Area, Image]:
    (top, left), (bottom, right) = np.min(list(onward), axis=0).tolist(), np.max(list(onward), axis=0).tolist()
    area = (
        slice(MARGIN + top * CELL, MARGIN + (bottom + 1) * CELL),
        slice(MARGIN + left * CELL, MARGIN + (right + 1) * CELL),
    )
    ink, hidden = ground.ink[area], ground.hidden[area]
    width, tone = (median(measures) for measures in zip(*((j.width, j.tone) for j in joins), strict=True))

    def pixel(row: float, col: float) -> tuple[int, int]:
        return math.floor((col - left + 0.5) * CELL), math.floor((row - top + 0.5) * CELL)

    def tile(cell: Cell) -> Area:
        x, y = pixel(cell[0] - 0.5, cell[1] - 0.5)
        return slice(y, y + CELL), slice(x, x + CELL)

    drawn = np.zeros(ink.shape, np.uint8)
    for kind, cells in paths:
        points = [pixel(*cell) for cell in cells]
        if kind == "line" and _is_straight(cells):  # it may run on to the frame
            (x, y), (next_x, next_y) = points[:2]
            step = np.array([next_x - x, next_y - y]) // 2
            points = [tuple(points[0] - step), tuple(points[-1] + step)]
        cv2.polylines(drawn, [np.array(points, np.int32)], False, (1,), round(width) + 4)
    stroke = drawn > 0
    for cell, disc in discs.items():
        ring = disc.tone < ground.tiles.fill[cell] + GREY
        inside = disc.distance < disc.room - 0.5
        stroke[tile(cell)] = (stroke[tile(cell)] | (disc.distance < disc.radius + 3)) & ~(inside & ring)
    if tone < BLACK or joins[0].outlined:
        over = grown(ink > tone + _ABOVE_TONE, 1) & ~hidden
        pale = (ink > 0.5 * GREY) & ~hidden & ~over
        _, labels = cv2.connectedComponents(pale.view(np.uint8))
        attached = grown(np.isin(labels, labels[pale & stroke]), 1)
        return area, (stroke | attached) & ~over
    # Black on black: a digit shows under the line only where it comes out on both sides.
    others = ground.loose[area] & ~stroke
    for end in (cells[-1] for kind, cells in paths if kind == "arrow"):
        barbs = [piece for piece in pieces_of(others[tile(end)]) if (grown(piece.mask, 1) & stroke[tile(end)]).any()]
        if sum(piece.area for piece in barbs) < _ARROWHEAD:
            for piece in barbs:
                stroke[tile(end)] |= grown(piece.mask, 2)
    others &= ~stroke
    digits = cv2.morphologyEx(others.view(np.uint8), cv2.MORPH_CLOSE, round_kernel(round(width) + 9))
    bold = cv2.morphologyEx((ink > 0.5).view(np.uint8), cv2.MORPH_OPEN, round_kernel(round(width) + 2))
    return area, stroke & ~grown((digits > 0) | ((bold > 0) & grown(others, 6)), 1)
